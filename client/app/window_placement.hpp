#pragma once

#include "client/gfx/canvas.hpp"
#include "client/profile/settings.hpp"
#include "common/base/time.hpp"

namespace buckshot::app {

/// Where a window is.
struct WindowPlacement {
    int monitor = 1; ///< Counted from 1.
    profile::WindowPlace place;

    bool operator==(const WindowPlacement&) const = default;
};

/// `rect`, shrunk and moved as little as it takes to lie within `area`.
gfx::Rect fit_within(gfx::Rect rect, gfx::Rect area);

/// Copies the window's placement to the settings when the player has changed it. One that the game chose,
/// as when the stored monitor is not plugged in, is not copied.
class PlacementRecorder {
public:
    /// Call it every frame. `placement` is empty while the window is full-screen or hidden.
    void update(Instant now, const std::optional<WindowPlacement>& placement, profile::Settings& settings);

private:
    std::optional<WindowPlacement> latest_;
    Instant latest_since_;
    std::optional<WindowPlacement> settled_;
};

} // namespace buckshot::app
