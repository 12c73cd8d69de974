#include "client/input/gamepads.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::input {
namespace {

/// The tilt from which a stick counts as fully pushed.
constexpr float full_tilt = 0.9F;
/// A stick or trigger that goes this far was moved on purpose.
constexpr float firm_push = 0.5F;
/// How far a stick must come back from a firm push before it can make another.
constexpr float push_hysteresis = 0.15F;
/// Hysteresis: a trigger releases below its press threshold, so a trembling finger presses it only once.
constexpr float trigger_press_threshold = 0.3F;
constexpr float trigger_release_threshold = 0.2F;

} // namespace

bool Gamepads::Stick::set_axis(bool vertical, float value, DeadZone zone) {
    (vertical ? tilt.y : tilt.x) = value;
    const float threshold = std::max(firm_push, zone.inner + push_hysteresis);
    const bool was_pushed = std::exchange(pushed, length(tilt) > threshold - (pushed ? push_hysteresis : 0));
    return pushed && !was_pushed;
}

PadEvent Gamepads::Pad::set_trigger(SDL_GameControllerAxis axis, float depth, bool in_hand) {
    bool& was_down = pulled[static_cast<std::size_t>(axis)];
    const float press_threshold = in_hand ? trigger_press_threshold : firm_push;
    const bool down = depth > (was_down ? trigger_release_threshold : press_threshold);
    const bool changed = std::exchange(was_down, down) != down;
    return changed ? PadEvent{.button_event = ButtonEvent{trigger(axis), down}, .used = down} : PadEvent{};
}

PadEvent Gamepads::set_axis(Pad& pad, SDL_GameControllerAxis axis, float value, bool in_hand) const {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
    case SDL_CONTROLLER_AXIS_LEFTY:
        return {.used = pad.left.set_axis(axis == SDL_CONTROLLER_AXIS_LEFTY, value, move_zone_)};
    case SDL_CONTROLLER_AXIS_RIGHTX:
    case SDL_CONTROLLER_AXIS_RIGHTY:
        return {.used = pad.right.set_axis(axis == SDL_CONTROLLER_AXIS_RIGHTY, value, aim_zone_)};
    default: return pad.set_trigger(axis, value, in_hand);
    }
}

Gamepads::Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
    set_dead_zones(Handling{}.move_dead_zone, Handling{}.aim_dead_zone);
    for (int index = 0; started_ && index < SDL_NumJoysticks(); ++index) {
        open(index);
    }
}

Gamepads::~Gamepads() {
    pads_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Gamepads::set_dead_zones(float move, float aim) {
    move_zone_ = {move, full_tilt};
    aim_zone_ = {aim, full_tilt};
}

PadEvent Gamepads::handle(const SDL_Event& event, bool in_hand) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: open(event.cdevice.which); return {};
    case SDL_CONTROLLERDEVICEREMOVED: return close(event.cdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const ButtonEvent change{{ControlType::pad_button, event.cbutton.button},
                                 event.type == SDL_CONTROLLERBUTTONDOWN};
        return filter_by_pad(event.cbutton.which, {.button_event = change, .used = change.down});
    }
    case SDL_CONTROLLERAXISMOTION: {
        const auto pad = pads_.find(event.caxis.which);
        if (pad == pads_.end() || event.caxis.axis >= SDL_CONTROLLER_AXIS_MAX) {
            return {};
        }
        const float value = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        const auto axis = static_cast<SDL_GameControllerAxis>(event.caxis.axis);
        return filter_by_pad(pad->first,
                             set_axis(pad->second, axis, value, in_hand && in_use_ == pad->first));
    }
    default: return {};
    }
}

void Gamepads::release() {
    for (auto& [id, pad] : pads_) {
        pad.left = pad.right = {};
        pad.pulled = {};
    }
}

Vec2 Gamepads::move(bool in_hand) const {
    const Pad* const pad = in_use();
    return pad != nullptr && (in_hand || pad->left.pushed) ? move_zone_.apply(pad->left.tilt) : Vec2{};
}

Vec2 Gamepads::aim() const {
    return in_use() != nullptr ? aim_zone_.apply(in_use()->right.tilt) : Vec2{};
}

PadFamily Gamepads::family() const {
    return in_use() != nullptr ? family_of(SDL_GameControllerGetType(in_use()->handle.get()))
                               : PadFamily::xbox;
}

void Gamepads::rumble(Rumble rumble, float strength) {
    if (in_use() == nullptr || strength <= 0) {
        return;
    }
    const auto level = [strength](float motor) {
        return static_cast<Uint16>(std::min(motor * strength, 1.0F) * SDL_MAX_UINT16);
    };
    SDL_GameControllerRumble(in_use()->handle.get(), level(rumble.heavy), level(rumble.light),
                             static_cast<Uint32>(rumble.length.count()));
}

void Gamepads::open(int device_index) {
    Pad pad{{SDL_GameControllerOpen(device_index), SDL_GameControllerClose}};
    if (pad.handle) {
        const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad.handle.get()));
        pads_.try_emplace(id, std::move(pad));
    }
}

PadEvent Gamepads::close(SDL_JoystickID id) {
    pads_.erase(id);
    if (in_use_ != id) {
        return {};
    }
    in_use_.reset();
    return {.switched = true, .unplugged = true};
}

PadEvent Gamepads::filter_by_pad(SDL_JoystickID id, PadEvent pad_event) {
    if (pad_event.used && in_use_ != id) {
        in_use_ = id;
        pad_event.switched = true;
    }
    return in_use_ == id ? pad_event : PadEvent{};
}

const Gamepads::Pad* Gamepads::in_use() const {
    const auto found = in_use_ ? pads_.find(*in_use_) : pads_.end();
    return found == pads_.end() ? nullptr : &found->second;
}

} // namespace buckshot::input
