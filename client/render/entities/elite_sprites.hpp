#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The outline of an elite, and its health bar.
inline constexpr Color elite_color = Color::hex(0xFFDC48);

/// What marks a monster as an elite: a crown, and for each trait a badge and something that it wears.
class EliteSprites {
public:
    /// Draws what goes behind an elite whose `body` is about to be drawn at `at`.
    void draw_behind(Bitmap& target, const EntityView& elite, const Bitmap& body, Point at,
                     RenderTime now) const;
    /// Draws what goes in front of it.
    void draw_in_front(Bitmap& target, const EntityView& elite, Point at, RenderTime now) const;

    /// `trait` must be one of `elite_traits`.
    [[nodiscard]] const Bitmap& badge(EntityFlag trait) const;
    /// One of the two pictures of what a trait adds to a monster.
    [[nodiscard]] const Bitmap& worn(EntityFlag trait, std::size_t frame) const;

private:
    /// Draws those of a shielding elite's circling gems that are nearer than it is, or else the others.
    void draw_gems(Bitmap& target, const EntityView& elite, Point at, RenderTime now, bool near) const;

    SpriteSheet trait_art_{"elite_traits", static_cast<int>(elite_traits.size())};
    SpriteSheet crown_art_{"crown", 1};
};

} // namespace buckshot::render
