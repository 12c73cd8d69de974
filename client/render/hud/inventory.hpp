#pragma once

#include "client/gfx/font.hpp"
#include "client/gfx/icons.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The parts of the HUD that show what a player has. Lives, coins, upgrades and effect timers go down the
/// left edge; abilities and their keys go at the right. Each appears only in a run that has it.
class InventoryHud {
public:
    /// Draws below the canvas's first `top` rows. `canvas` and `font` must outlive this object.
    InventoryHud(Canvas& canvas, const Font& font, int top)
        : canvas_(&canvas), font_(&font), icons_(canvas), top_(top) {}

    /// `player` is the local player's position on the canvas. A narrow canvas has no room beside `boss_area`,
    /// so there the upgrades give way to it, and the timers go under it.
    void draw(const RenderContext& context, Point player, Rect boss_area = {}) const;

private:
    struct Timer {
        Icon icon;
        Ticks left = 0;
        Ticks total = 1;
        Color color;
    };

    struct Ability {
        Icon icon;
        std::string_view key;
        float spent = 0; ///< The fraction of the ability's tile that is darkened.
        int count = 0;   ///< Shown unless it is 0.
    };

    // These functions draw from `at` down, and return the height that they used.

    [[nodiscard]] int draw_lives_and_coins(const RenderContext& context, Point at) const;
    [[nodiscard]] int draw_upgrades(const PlayerStatus& status, Point at) const;
    [[nodiscard]] int draw_timer(const Timer& timer, RenderTime now, Point at) const;

    void draw_abilities(const RenderContext& context) const;
    /// Draws a tile that ends at `top_right`, and returns the width that it used.
    [[nodiscard]] int draw_ability(const Ability& ability, Point top_right) const;

    Canvas* canvas_;
    const Font* font_;
    Icons icons_;
    int top_;
};

} // namespace buckshot::render
