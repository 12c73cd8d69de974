#pragma once

#include "common/math/vec2.hpp"

#include <cmath>
#include <optional>
#include <string>

namespace buckshot::render {

/// What to press, on the device in use. The HUD leaves out one that is empty.
struct KeyCaps {
    std::string dodge;
    std::string ghost;
    std::string swap;
    std::string spread;
};

struct RenderOptions {
    float shake = 1; ///< 0 to 1. At 0 nothing shakes.
    float flash = 1; ///< 0 to 1: how bright muzzle flashes, hit flashes and the flash of a bite are.
    /// Whether the camera centres on the midpoint of the player and the pointer.
    bool camera_lead = false;
    /// Where the pointer or aiming finger is, in screen pixels. Without one, the crosshair and the
    /// camera's lead lie a fixed way along the player's aim.
    std::optional<Vec2> pointer;
    int choke = 0; ///< As in the player's intent.
    KeyCaps keys;
    bool shopping = false; ///< The market covers the screen, and shows the player's kit itself.

    /// How bright a flash is that has to show even with flashes turned off, such as that of a hit.
    [[nodiscard]] float needed_flash() const { return std::lerp(0.3F, 1.0F, flash); }
};

} // namespace buckshot::render
