#pragma once

#include "common/math/vec2.hpp"

namespace buckshot::input {

/// Tilts up to `inner` count for nothing, and those from `outer` are full, since few sticks reach 1
/// in every direction. The zone is round, so it bends no direction.
struct DeadZone {
    float inner = 0;
    float outer = 1;

    [[nodiscard]] Vec2 apply(Vec2 tilt) const {
        return normalized(tilt) * std::clamp((length(tilt) - inner) / (outer - inner), 0.0F, 1.0F);
    }
};

} // namespace buckshot::input
