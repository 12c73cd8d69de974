#pragma once

#include "client/input/gamepads.hpp"
#include "client/input/player_input.hpp"
#include "client/input/rebind_capture.hpp"
#include "client/input/touch_input.hpp"

namespace buckshot::input {

/// Sends each of SDL's input events to the local player whose device it came from. It is the inside of
/// `Controls`, which reads and sets its public members.
class EventRouter {
public:
    EventRouter();

    /// Returns true if a capture consumed the event.
    bool handle(const SDL_Event& event);
    InputFrames take_frames(Instant now, const PerLocalPlayer<Vec2>& positions, const ToWorld& to_world);
    /// Lets go of whatever the player holds on a pad that is no longer theirs.
    void put_down_pad(LocalIndex player);

    [[nodiscard]] bool pad_in_hand(LocalIndex player) const {
        return player > 0 || device == InputDevice::gamepad;
    }
    [[nodiscard]] NonPadActivity non_pad_activity() const;

    [[nodiscard]] bool has_pointer() const { return pointer_.has_value(); }
    [[nodiscard]] std::optional<Action> pointed_card() const;

    PerLocalPlayer<PlayerInput> players;
    Gamepads pads;
    PadAssignment assignment;
    TouchInput fingers;
    RebindCapture rebind;
    CardAreas card_areas;

    Vec2 window = tuning::standard_view;
    InputDevice device = InputDevice::keyboard; ///< Player 0's.
    LocalIndex latest_player = 0;
    bool joining_allowed = true;
    bool touch_seen = false;

private:
    void note_non_pad_activity();
    void use_non_pad(InputDevice used);
    /// Whether the player is in play, and so has no part in a capture that another player has begun.
    [[nodiscard]] bool fights_on(LocalIndex player) const;
    bool on_button(ButtonEvent change, LocalIndex player = 0);
    bool on_key(const SDL_KeyboardEvent& event);
    void on_motion(const SDL_MouseMotionEvent& event);
    bool on_click(const SDL_MouseButtonEvent& event);
    /// Each notch is a press and a release.
    bool on_wheel(const SDL_MouseWheelEvent& event);
    bool on_finger(const SDL_TouchFingerEvent& event);
    bool on_pad_event(const PadEvent& event);
    bool apply_pad_event(const PadEvent& event, LocalIndex player, bool takes_place);
    void on_unplugged(LocalIndex player);
    void lose_focus();
    AnalogInput analog_input(LocalIndex player, Vec2 position, const ToWorld& to_world);

    std::optional<Vec2> pointer_;
    Instant clicks_shoot_until_ = Instant::min();
    // Player 0's use of the keyboard, the mouse and the touch screen.
    bool non_pad_used_ = false;
    Instant last_frame_;
    Instant busy_until_ = Instant::min();
    Instant walking_until_ = Instant::min();
};

} // namespace buckshot::input
