#pragma once

#include "client/input/control_names.hpp"
#include "client/input/controls.hpp"
#include "client/input/pads/pad_assignment.hpp"
#include "client/input/pads/rumble.hpp"
#include "client/input/pads/stick.hpp"

#include <SDL_events.h>

#include <map>
#include <memory>

namespace buckshot::input {

/// The result of handling one SDL gamepad event.
struct PadEvent {
    PadId pad = 0;
    std::optional<ButtonEvent> button_event;
    std::optional<PadUse> use;
    bool plugged_in = false;
    bool unplugged = false;
};

/// The gamepads that are plugged in. Worn sticks and triggers rest well away from zero, so a light push
/// counts only on a pad that is in someone's hands.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    void set_dead_zones(float move, float aim);
    /// Empty unless the event is about a gamepad.
    std::optional<PadEvent> handle(const SDL_Event& event, const std::function<bool(PadId)>& in_hand);
    /// Treats sticks and triggers as being at rest until they next move.
    void release();

    [[nodiscard]] std::vector<PadId> ids() const;

    // Each of these needs a pad that is plugged in.

    /// The left and right sticks. Each is zero within its dead zone, and at most length 1.
    [[nodiscard]] Vec2 move(PadId pad, bool in_hand) const;
    [[nodiscard]] Vec2 aim(PadId pad) const;
    [[nodiscard]] PadFamily family(PadId pad) const;
    /// The pad's model, with its serial number if it has one.
    [[nodiscard]] std::string identity(PadId pad) const;
    void rumble(PadId pad, Rumble rumble, float strength);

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
    std::optional<PadId> open(int device_index);

    bool started_;
    DeadZone move_zone_;
    DeadZone aim_zone_;
    std::map<PadId, Pad> pads_;
};

} // namespace buckshot::input
