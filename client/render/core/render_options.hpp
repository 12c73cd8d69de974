#pragma once

#include "client/gfx/canvas.hpp"
#include "common/game/defs/local_players.hpp"

#include <cmath>
#include <optional>
#include <string>

namespace buckshot::render {

/// Button labels for the input device in use. The HUD omits empty labels.
struct KeyCaps {
    std::string dodge;
    std::string ghost;
    std::string swap;
    std::string spread;
    std::string skill;
};

/// What the HUD shows of one local player's device.
struct DeviceOptions {
    int choke = 0; ///< The multi-shot spread setting, as in `Intent::choke`.
    KeyCaps keys;
    bool unplugged = false; ///< The player has no device just now, and their place is being held.
};

struct RenderOptions {
    float shake = 1; ///< 0 to 1. At 0 nothing shakes.
    float flash = 1; ///< 0 to 1: the brightness of muzzle, hit and damage flashes.
    /// Whether the camera centres on the midpoint of the player and the pointer.
    bool camera_lead = false;
    /// The position of the first player's pointer or aiming finger, in screen pixels. Without one, the
    /// crosshair and the camera lead are a fixed distance along the player's aim.
    std::optional<Vec2> pointer;
    PerLocalPlayer<DeviceOptions> devices;
    /// The part of the text canvas's bottom edge that a phone's touch controls leave free.
    std::optional<gfx::Rect> text_strip;
    bool on_range = false;      ///< The view is of the range, where the mode's own hints do not apply.
    bool high_contrast = false; ///< Dims the scenery and outlines threats.
    bool shopping = false;      ///< The market covers the screen, and shows the player's inventory itself.

    /// The brightness of a flash that must stay visible with flashes turned off, such as a hit flash.
    [[nodiscard]] float essential_flash() const { return std::lerp(0.3F, 1.0F, flash); }
};

} // namespace buckshot::render
