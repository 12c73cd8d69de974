#include "client/render/framing/zoom.hpp"

#include "client/gfx/animation.hpp"

#include <cmath>

namespace buckshot::render {
namespace {

/// Stepping out waits this long, for the server to send the monsters that it will bring into view.
constexpr Seconds zoom_out_delay = 200ms;
constexpr Seconds zoom_in_delay = 1200ms;
constexpr Seconds zoom_out_time = 550ms;
constexpr Seconds zoom_in_time = 750ms;

} // namespace

void Zoom::jump_to(Fit fit) {
    *this = {};
    wants_wide_ = fit == Fit::too_large;
    progress_ = wants_wide_ ? 1 : 0;
}

void Zoom::update(Fit fit, Seconds elapsed) {
    roomy_for_ = fit == Fit::roomy ? roomy_for_ + elapsed : Seconds{};
    wanted_for_ = wants_wide_ ? wanted_for_ + elapsed : Seconds{};
    wants_wide_ = fit == Fit::too_large || (wants_wide_ && roomy_for_ < zoom_in_delay);
    if (!wants_wide_) {
        progress_ = std::max(progress_ - elapsed / zoom_in_time, 0.0F);
    } else if (wanted_for_ >= zoom_out_delay || progress_ > 0) {
        progress_ = std::min(progress_ + elapsed / zoom_out_time, 1.0F);
    }
}

float Zoom::scale(float normal, float wide) const {
    // Equal ratios in equal times look like a steady zoom.
    return progress_ < 1 ? normal * std::pow(wide / normal, gfx::ease_in_out(progress_)) : wide;
}

} // namespace buckshot::render
