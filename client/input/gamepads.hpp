#pragma once

#include "client/input/control_names.hpp"
#include "client/input/controls.hpp"
#include "client/input/rumble.hpp"
#include "client/input/stick.hpp"

#include <SDL_events.h>

#include <map>
#include <memory>

namespace buckshot::input {

/// The result of handling one SDL gamepad event.
struct PadEvent {
    std::optional<ButtonEvent> button_event;
    bool used = false;     ///< A press, or a firm push of a stick or trigger.
    bool switched = false; ///< The pad in use changed or is gone, so its held buttons must be released.
    bool unplugged = false;
};

/// The gamepads that are plugged in. Only the most recently used one gives input. Worn sticks and
/// triggers rest well away from zero, so a light push counts only on the device that the player is using.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    void set_dead_zones(float move, float aim);
    /// `in_hand` says whether a pad is the device that the player last used.
    PadEvent handle(const SDL_Event& event, bool in_hand);
    /// Treats sticks and triggers as being at rest until they next move.
    void release();

    /// The left and right sticks. Each is zero within its dead zone, and at most length 1.
    [[nodiscard]] Vec2 move(bool in_hand) const;
    [[nodiscard]] Vec2 aim() const;
    [[nodiscard]] PadFamily family() const;

    void rumble(Rumble rumble, float strength);

private:
    struct Stick {
        Vec2 tilt;
        bool pushed = false; ///< Held further out than a worn stick rests.

        /// Returns whether this has made it `pushed`.
        bool set_axis(bool vertical, float value, DeadZone zone);
    };

    struct Pad {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle;
        Stick left;
        Stick right;
        std::array<bool, SDL_CONTROLLER_AXIS_MAX> pulled{};

        PadEvent set_trigger(SDL_GameControllerAxis axis, float depth, bool in_hand);
    };

    PadEvent set_axis(Pad& pad, SDL_GameControllerAxis axis, float value, bool in_hand) const;
    void open(int device_index);
    PadEvent close(SDL_JoystickID id);
    /// Switches to pad `id` if the event is `used`. Returns an empty event if `id` is not the pad in use.
    PadEvent filter_by_pad(SDL_JoystickID id, PadEvent pad_event);
    [[nodiscard]] const Pad* in_use() const;

    bool started_;
    DeadZone move_zone_;
    DeadZone aim_zone_;
    std::map<SDL_JoystickID, Pad> pads_;
    std::optional<SDL_JoystickID> in_use_;
};

} // namespace buckshot::input
