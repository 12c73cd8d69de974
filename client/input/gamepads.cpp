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

std::optional<PadUse> push_if(bool pushed) {
    return pushed ? std::optional(PadUse::push) : std::nullopt;
}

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
    return changed ? PadEvent{.button_event = ButtonEvent{trigger(axis), down}, .use = push_if(down)}
                   : PadEvent{};
}

PadEvent Gamepads::set_axis(Pad& pad, SDL_GameControllerAxis axis, float value, bool in_hand) const {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
    case SDL_CONTROLLER_AXIS_LEFTY:
        return {.use = push_if(pad.left.set_axis(axis == SDL_CONTROLLER_AXIS_LEFTY, value, move_zone_))};
    case SDL_CONTROLLER_AXIS_RIGHTX:
    case SDL_CONTROLLER_AXIS_RIGHTY:
        return {.use = push_if(pad.right.set_axis(axis == SDL_CONTROLLER_AXIS_RIGHTY, value, aim_zone_))};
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

std::optional<PadEvent> Gamepads::handle(const SDL_Event& event, const std::function<bool(PadId)>& in_hand) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (const std::optional<PadId> pad = open(event.cdevice.which)) {
            return PadEvent{.pad = *pad, .plugged_in = true};
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_.erase(event.cdevice.which) > 0) {
            return PadEvent{.pad = event.cdevice.which, .unplugged = true};
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (pads_.contains(event.cbutton.which)) {
            const ButtonEvent change{{ControlType::pad_button, event.cbutton.button},
                                     event.type == SDL_CONTROLLERBUTTONDOWN};
            const PadUse use = change.control == pause_button ? PadUse::start : PadUse::button;
            return PadEvent{event.cbutton.which, change, change.down ? std::optional(use) : std::nullopt};
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const auto pad = pads_.find(event.caxis.which);
            pad != pads_.end() && event.caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
            const float value = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
            const auto axis = static_cast<SDL_GameControllerAxis>(event.caxis.axis);
            PadEvent moved = set_axis(pad->second, axis, value, in_hand(pad->first));
            moved.pad = pad->first;
            return moved;
        }
        break;
    default: break;
    }
    return std::nullopt;
}

void Gamepads::release() {
    for (auto& [id, pad] : pads_) {
        pad.left = pad.right = {};
        pad.pulled = {};
    }
}

std::vector<PadId> Gamepads::ids() const {
    std::vector<PadId> ids;
    ids.reserve(pads_.size());
    for (const auto& [id, pad] : pads_) {
        ids.push_back(id);
    }
    return ids;
}

Vec2 Gamepads::move(PadId pad, bool in_hand) const {
    const Stick& stick = pads_.at(pad).left;
    return in_hand || stick.pushed ? move_zone_.apply(stick.tilt) : Vec2{};
}

Vec2 Gamepads::aim(PadId pad) const {
    return aim_zone_.apply(pads_.at(pad).right.tilt);
}

PadFamily Gamepads::family(PadId pad) const {
    return family_of(SDL_GameControllerGetType(pads_.at(pad).handle.get()));
}

std::string Gamepads::identity(PadId pad) const {
    SDL_Joystick* const joystick = SDL_GameControllerGetJoystick(pads_.at(pad).handle.get());
    constexpr int guid_length = 32;
    std::array<char, guid_length + 1> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid_length + 1);
    const char* const serial = SDL_JoystickGetSerial(joystick);
    return std::string(guid.data()) + (serial != nullptr ? serial : "");
}

void Gamepads::rumble(PadId pad, Rumble rumble, float strength) {
    if (strength <= 0) {
        return;
    }
    const auto level = [strength](float motor) {
        return static_cast<Uint16>(std::min(motor * strength, 1.0F) * SDL_MAX_UINT16);
    };
    SDL_GameControllerRumble(pads_.at(pad).handle.get(), level(rumble.heavy), level(rumble.light),
                             static_cast<Uint32>(rumble.length.count()));
}

std::optional<PadId> Gamepads::open(int device_index) {
    Pad pad{{SDL_GameControllerOpen(device_index), SDL_GameControllerClose}};
    if (!pad.handle) {
        return std::nullopt;
    }
    const PadId id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad.handle.get()));
    pads_.try_emplace(id, std::move(pad));
    return id;
}

} // namespace buckshot::input
