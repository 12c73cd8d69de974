#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {

/// Draws the barrier around the world, such as a wall or a thicket, and the endless country beyond it.
/// It lies under everything that moves.
class WorldEdge {
public:
    /// How far the barrier reaches into the world, in art pixels. A player's body stops just there.
    static constexpr int overhang = 7;

    explicit WorldEdge(const Biome& biome);

    /// Covers the part of `target` that is outside the world, and the overhang.
    void draw(Bitmap& target) const;

private:
    void draw_beyond(Bitmap& target, Rect area) const;
    void draw_barrier(Bitmap& target) const;

    SpriteSheet barrier_art_;
    SpriteSheet beyond_art_;
};

} // namespace buckshot::render
