#include "client/input/gamepads.hpp"

#include "client/input/stick.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::input {
namespace {

constexpr DeadZone move_zone{0.2F, 0.9F};
/// Wider, so that a stick springing back past its centre does not turn the player round.
constexpr DeadZone aim_zone{0.35F, 0.9F};
/// Hysteresis: a trigger releases below its press threshold, so a trembling finger presses it only once.
constexpr float trigger_press_threshold = 0.3F;
constexpr float trigger_release_threshold = 0.2F;

} // namespace

Vec2 Gamepads::Pad::move() const {
    return move_zone.apply({axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]});
}

Vec2 Gamepads::Pad::aim() const {
    return aim_zone.apply({axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]});
}

PadEvent Gamepads::Pad::set_axis(SDL_GameControllerAxis axis, float value) {
    const auto index = static_cast<std::size_t>(axis);
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const bool down = value > (pulled[index] ? trigger_release_threshold : trigger_press_threshold);
        const bool changed = std::exchange(pulled[index], down) != down;
        return changed ? PadEvent{.button_event = ButtonEvent{trigger(axis), down}, .used = down}
                       : PadEvent{};
    }
    const auto sticks_tilted = [this] { return (move() != Vec2{} ? 1 : 0) + (aim() != Vec2{} ? 1 : 0); };
    const int before = sticks_tilted();
    axes[index] = value;
    return {.used = sticks_tilted() > before};
}

Gamepads::Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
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

PadEvent Gamepads::handle(const SDL_Event& event) {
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
        return filter_by_pad(
            pad->first, pad->second.set_axis(static_cast<SDL_GameControllerAxis>(event.caxis.axis), value));
    }
    default: return {};
    }
}

void Gamepads::release() {
    for (auto& [id, pad] : pads_) {
        pad.axes = {};
        pad.pulled = {};
    }
}

Vec2 Gamepads::move() const {
    return in_use() != nullptr ? in_use()->move() : Vec2{};
}

Vec2 Gamepads::aim() const {
    return in_use() != nullptr ? in_use()->aim() : Vec2{};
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
