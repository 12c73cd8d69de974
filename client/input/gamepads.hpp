#pragma once

#include "client/input/control_names.hpp"
#include "client/input/controls.hpp"
#include "client/input/rumble.hpp"

#include <SDL_events.h>

#include <map>
#include <memory>

namespace buckshot::input {

/// The result of handling one SDL gamepad event.
struct PadEvent {
    std::optional<ButtonEvent> button_event;
    bool used = false;     ///< A press, or a stick leaving its dead zone.
    bool switched = false; ///< The pad in use changed or is gone, so its held buttons must be released.
    bool unplugged = false;
};

/// The gamepads that are plugged in. Only the most recently used one gives input.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    PadEvent handle(const SDL_Event& event);
    /// Treats sticks and triggers as being at rest until they next move.
    void release();

    /// The left and right sticks. Each is zero within its dead zone, and at most length 1.
    [[nodiscard]] Vec2 move() const;
    [[nodiscard]] Vec2 aim() const;
    [[nodiscard]] PadFamily family() const;

    void rumble(Rumble rumble, float strength);

private:
    struct Pad {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle;
        std::array<float, SDL_CONTROLLER_AXIS_MAX> axes{};
        std::array<bool, SDL_CONTROLLER_AXIS_MAX> pulled{};

        [[nodiscard]] Vec2 move() const;
        [[nodiscard]] Vec2 aim() const;
        PadEvent set_axis(SDL_GameControllerAxis axis, float value);
    };

    void open(int device_index);
    PadEvent close(SDL_JoystickID id);
    /// Switches to pad `id` if the event is `used`. Returns an empty event if `id` is not the pad in use.
    PadEvent filter_by_pad(SDL_JoystickID id, PadEvent pad_event);
    [[nodiscard]] const Pad* in_use() const;

    bool started_;
    std::map<SDL_JoystickID, Pad> pads_;
    std::optional<SDL_JoystickID> in_use_;
};

} // namespace buckshot::input
