#pragma once

#include "client/gfx/font.hpp"
#include "client/gfx/icons.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The parts of the HUD that tell what a player has. Down the left edge go lives, coins, upgrades and
/// the timers of what wears off; at the right, the abilities with their keys. Each shows only in a run
/// that has it.
class InventoryHud {
public:
    /// Keeps below the canvas's first `top` rows. `canvas` and `font` must outlive it.
    InventoryHud(Canvas& canvas, const Font& font, int top)
        : canvas_(&canvas), font_(&font), icons_(canvas), top_(top) {}

    /// The player stands on the canvas's pixel `player`.
    void draw(const RenderContext& context, Point player) const;

private:
    struct Timer {
        Icon icon;
        Ticks left = 0;
        Ticks whole = 1;
        Color color;
    };

    struct Ability {
        Icon icon;
        std::string_view key;
        float spent = 0; ///< The share of its tile that is dark.
        int count = 0;   ///< Shown unless it is 0.
    };

    // These draw from `at` down, and return the height that they took.

    [[nodiscard]] int draw_lives_and_coins(const RenderContext& context, Point at) const;
    [[nodiscard]] int draw_upgrades(const PlayerStatus& status, Point at) const;
    [[nodiscard]] int draw_timer(const Timer& timer, RenderTime now, Point at) const;

    void draw_abilities(const RenderContext& context) const;
    /// Draws up to the x of `right`, and returns the width that it took.
    [[nodiscard]] int draw_ability(const Ability& ability, int right) const;

    Canvas* canvas_;
    const Font* font_;
    Icons icons_;
    int top_;
};

} // namespace buckshot::render
