#pragma once

#include "client/gfx/font.hpp"
#include "client/gfx/icons.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The parts of the HUD that tell what a player has. Down the left edge go lives, coins, upgrades and
/// the timers of what wears off; at the right, the abilities with their keys. Each shows only in a run
/// that has it.
class Kit {
public:
    /// Keeps below the canvas's first `top` rows. `canvas` and `font` must outlive it.
    Kit(Canvas& canvas, const Font& font, int top)
        : canvas_(&canvas), font_(&font), icons_(canvas), top_(top) {}

    /// The player stands on the canvas's pixel `player`.
    void draw(const Moment& moment, Point player) const;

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

    [[nodiscard]] int draw_purse(const Moment& moment, Point at) const;
    [[nodiscard]] int draw_build(const Gear& gear, Point at) const;
    [[nodiscard]] int draw_timer(const Timer& timer, SceneTime now, Point at) const;

    void draw_abilities(const Moment& moment) const;
    /// Draws up to the x of `right`, and returns the width that it took.
    [[nodiscard]] int draw_ability(const Ability& ability, int right) const;

    Canvas* canvas_;
    const Font* font_;
    Icons icons_;
    int top_;
};

} // namespace buckshot::render
