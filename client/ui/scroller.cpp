#include "client/ui/scroller.hpp"

#include <cmath>
#include <utility>

namespace buckshot::ui {
namespace {

/// How far a press may slide and still be a tap.
constexpr int tap_slop = 6;
constexpr int wheel_step = 24;
constexpr Seconds coast_half_life = 180ms;
/// Coasting stops below this speed, in pixels a second.
constexpr float min_coast_speed = 40;

} // namespace

void Scroller::set_extent(Rect viewport, int content_height) {
    viewport_ = viewport;
    max_offset_ = std::max(0, content_height - viewport.h);
    move_by(0);
}

void Scroller::update(const MenuInput& input) {
    const Seconds elapsed = std::min<Seconds>(input.now - std::exchange(last_update_, input.now), 100ms);
    if (input.wheel != 0) {
        scroll_to(offset() - input.wheel * wheel_step);
    }
    if (input.pointer.held || input.pointer.released) {
        follow_pointer(input, elapsed);
        return;
    }
    gesture_ = Gesture::none;
    speed_ = std::abs(speed_) < min_coast_speed ? 0 : speed_ * std::exp2(-elapsed / coast_half_life);
    move_by(speed_ * elapsed.count());
}

void Scroller::scroll_to(int offset) {
    offset_ = static_cast<float>(std::clamp(offset, 0, max_offset_));
    speed_ = 0;
}

int Scroller::offset_showing(Rect rect) const {
    const int below = std::max(0, rect.bottom() - viewport_.bottom());
    return std::clamp(offset() + std::min(below, rect.y - viewport_.y), 0, max_offset_);
}

void Scroller::follow_pointer(const MenuInput& input, Seconds elapsed) {
    const Pointer& pointer = input.pointer;
    if (pointer.pressed) {
        // A press on content that is still coasting only stops it.
        const Gesture inside = std::abs(speed_) >= min_coast_speed ? Gesture::scroll : Gesture::undecided;
        gesture_ = max_offset_ > 0 && viewport_.contains(pointer.at) ? inside : Gesture::none;
        pointer_y_ = pointer.at.y;
        speed_ = 0;
    }
    const Point slid = pointer.at - pointer.origin;
    if (undecided() && std::max(std::abs(slid.x), std::abs(slid.y)) > tap_slop) {
        gesture_ = std::abs(slid.y) >= std::abs(slid.x) ? Gesture::scroll : Gesture::none;
    }
    if (!dragging()) {
        return;
    }
    const auto distance = static_cast<float>(std::exchange(pointer_y_, pointer.at.y) - pointer.at.y);
    if (elapsed > 0s && input.device == InputDevice::touch) {
        speed_ = std::lerp(speed_, distance / elapsed.count(), 0.4F);
    }
    move_by(distance);
}

void Scroller::move_by(float distance) {
    const float wanted = offset_ + distance;
    offset_ = std::clamp(wanted, 0.0F, static_cast<float>(max_offset_));
    speed_ = offset_ == wanted ? speed_ : 0;
}

} // namespace buckshot::ui
