#pragma once

#include "client/render/core/using_gfx.hpp"
#include "common/math/random.hpp"

#include <array>

namespace buckshot::render {

/// A billowing ball of fire that swells, cools from the outside into smoke, and thins away.
struct Fireball {
    Vec2 centre;
    float radius = 0;             ///< It stays within this, in world units.
    Seed seed = 0;                ///< Picks its shape.
    std::array<Color, 4> fire{};  ///< From the hottest to the coolest.
    std::array<Color, 3> smoke{}; ///< From the lit side to the shadows.

    /// `age` goes from 0 to 1.
    void draw(Bitmap& target, float age) const;
};

} // namespace buckshot::render
