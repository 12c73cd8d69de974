#pragma once

#include "common/math/vec2.hpp"

#include <optional>

namespace buckshot::render {

struct LookOptions {
    float shake = 1; ///< 0 to 1. At 0 nothing shakes.
    float flash = 1; ///< 0 to 1: how bright muzzle flashes, hit flashes and the flash of a bite are.
    /// Whether the camera centres on the midpoint of the player and the pointer.
    bool camera_lead = false;
    /// Where the pointer or aiming finger is, in screen pixels. Without one, the crosshair and the
    /// camera's lead lie a fixed way along the player's aim.
    std::optional<Vec2> pointer;
};

} // namespace buckshot::render
