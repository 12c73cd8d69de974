#include "client/app/window_placement.hpp"

#include <utility>

namespace buckshot::app {
namespace {

/// A window manager reports a window's size, position and state one by one, so what lasts less than this may
/// be half of a change.
constexpr Duration settling_time = 250ms;

} // namespace

gfx::Rect fit_within(gfx::Rect rect, gfx::Rect area) {
    const int width = std::min(rect.w, area.w);
    const int height = std::min(rect.h, area.h);
    return {std::clamp(rect.x, area.x, area.right() - width),
            std::clamp(rect.y, area.y, area.bottom() - height), width, height};
}

void PlacementRecorder::update(Instant now, const std::optional<WindowPlacement>& placement,
                               profile::Settings& settings) {
    if (std::exchange(latest_, placement) != placement) {
        latest_since_ = now;
    }
    if (!placement || now - latest_since_ < settling_time) {
        return;
    }
    const WindowPlacement before = std::exchange(settled_, placement).value_or(*placement);
    if (before == *placement) {
        return;
    }
    settings.monitor = placement->monitor;
    // A maximised window keeps the place to go back to.
    profile::WindowPlace place =
        placement->place.maximized ? settings.window.value_or(before.place) : placement->place;
    place.maximized = placement->place.maximized;
    settings.window = place;
}

} // namespace buckshot::app
