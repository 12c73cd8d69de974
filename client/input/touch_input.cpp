#include "client/input/touch_input.hpp"

#include "client/input/pads/stick.hpp"

namespace buckshot::input {
namespace {

constexpr std::size_t max_fingers = 10;
constexpr Uint32 longest_tap_ms = 300;
/// How far a tap may slide, as a fraction of the window's shorter side.
constexpr float max_tap_slide = 0.04F;
/// How far outside a control a thumb may land, as a fraction of the control's side.
constexpr float thumb_hit_margin = 0.3F;
/// The same margin for the ability buttons, which are too close together for a larger one.
constexpr float button_hit_margin = 0.11F;
constexpr DeadZone stick_zone{0.12F, 0.6F};

float side(const Aabb& square) {
    return square.max.x - square.min.x;
}

bool hits(const Aabb& control, Vec2 position, float hit_margin = thumb_hit_margin) {
    return control.expanded(side(control) * hit_margin).contains(position);
}

} // namespace

std::optional<Action> TouchInput::handle(const SDL_TouchFingerEvent& event, Vec2 window,
                                         Abilities abilities) {
    const Vec2 position{event.x * window.x, event.y * window.y};
    const std::pair id{event.touchId, event.fingerId};
    if (event.type == SDL_FINGERDOWN) {
        // A finger whose release was never reported must not hold its control for ever.
        std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == id; });
        return on_finger_down({id, FingerRole::aim, position, position, event.timestamp}, window, abilities);
    }
    const auto finger = std::ranges::find(fingers_, id, &Finger::id);
    if (finger == fingers_.end()) {
        return std::nullopt;
    }
    finger->position = position;
    finger->dragged |= distance(position, finger->start) > max_tap_slide * std::min(window.x, window.y);
    if (event.type != SDL_FINGERUP) {
        return std::nullopt;
    }
    const bool tapped = finger->role == FingerRole::aim && !finger->dragged &&
                        event.timestamp - finger->down_ms <= longest_tap_ms;
    fingers_.erase(finger);
    if (!tapped) {
        return std::nullopt;
    }
    tap_ = position;
    return Action::fire;
}

std::optional<Action> TouchInput::on_finger_down(Finger finger, Vec2 window, Abilities abilities) {
    const TouchLayout layout = touch_layout(window, scale_);
    if (hits(layout.pause, finger.position)) {
        return Action::pause;
    }
    if (fingers_.size() == max_fingers) {
        return std::nullopt;
    }
    const auto button = std::ranges::find_if(touch_buttons, [&](const TouchButton& it) {
        return abilities.*it.ability && hits(it.rect(window, scale_), finger.position, button_hit_margin);
    });
    if (button != touch_buttons.end()) {
        finger.role = FingerRole::button;
        finger.button = button->action;
    } else if (hits(layout.shot, finger.position)) {
        finger.role = FingerRole::shot;
    } else if (hits(layout.stick, finger.position) && latest(FingerRole::stick) == nullptr) {
        finger.role = FingerRole::stick;
    }
    fingers_.push_back(finger);
    return finger.role == FingerRole::shot ? std::optional(Action::fire) : finger.button;
}

void TouchInput::release() {
    fingers_.clear();
    tap_.reset();
}

TouchState TouchInput::state(Vec2 window) const {
    TouchState state{.shot_held = latest(FingerRole::shot) != nullptr};
    if (const Finger* thumb = latest(FingerRole::stick)) {
        const Aabb frame = touch_layout(window, scale_).stick;
        state.stick_held = true;
        state.tilt = stick_zone.apply((thumb->position - frame.centre()) / (side(frame) / 2));
    }
    if (const Finger* finger = latest(FingerRole::button)) {
        state.button_held = finger->button;
    }
    return state;
}

std::optional<Vec2> TouchInput::take_aim() {
    const Finger* finger = latest(FingerRole::aim);
    return !tap_ && finger != nullptr ? finger->position : std::exchange(tap_, std::nullopt);
}

const TouchInput::Finger* TouchInput::latest(FingerRole role) const {
    const auto found = std::ranges::find(fingers_.rbegin(), fingers_.rend(), role, &Finger::role);
    return found == fingers_.rend() ? nullptr : &*found;
}

} // namespace buckshot::input
