#pragma once

#include "common/math/vec2.hpp"

namespace buckshot::input {

/// A radial dead zone, which preserves the stick's direction. Tilts up to `inner` become 0. Tilts from
/// `outer` become 1, since few sticks reach 1 in every direction.
struct DeadZone {
    float inner = 0;
    float outer = 1;

    [[nodiscard]] Vec2 apply(Vec2 tilt) const {
        return normalized(tilt) * std::clamp((length(tilt) - inner) / (outer - inner), 0.0F, 1.0F);
    }
};

} // namespace buckshot::input
