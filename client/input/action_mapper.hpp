#pragma once

#include "client/input/control_names.hpp"
#include "client/input/menu_keys.hpp"

namespace buckshot::input {

/// Maps key and button presses from any device to game actions and menu commands.
class ActionMapper {
public:
    Bindings bindings;

    void set_fire_mode(FireMode mode);
    /// See `Controls::set_carrying`.
    void set_carrying(bool carrying) { carrying_ = carrying; }
    /// While a Choice waits, the D-pad answers it, unless the player walks with the D-pad.
    void set_choice_waiting(bool waiting) { choice_waiting_ = waiting; }
    [[nodiscard]] bool walks_by_dpad() const { return walks_by_dpad_; }
    /// Whether the last frame's fire was meant to go on and on: it was toggled, or a finger was on SHOT.
    [[nodiscard]] bool keeps_firing() const { return keeps_firing_; }
    [[nodiscard]] Context context() const { return context_; }
    void set_context(Context context);

    void apply(ButtonEvent change);
    /// Triggers an action directly, for input that has no binding, such as a tap.
    void perform(Action action);
    /// Fires one shot, whatever the fire mode.
    void fire_once() { fire_.pressed = true; }
    /// Sets the tilt of the left stick, which also navigates menus.
    void set_menu_stick(Vec2 tilt);
    /// Ignores the controls that are held until they are pressed again, except for moving the player.
    void suppress_held();
    void release_pad();
    void release_all();

    /// Fills in the frame's actions and menu commands, and all of its intent but the aim. `shot_held` is
    /// whether a finger is on the SHOT button.
    void fill(InputFrame& frame, Instant now, bool shot_held);
    [[nodiscard]] bool holds(Action action, bool include_stale = false) const;
    /// Whether a key or a mouse button is down, and whether one that moves the player is.
    [[nodiscard]] bool holds_key() const;
    [[nodiscard]] bool holds_movement_key() const;

private:
    struct Held {
        Control control;
        bool stale = false; ///< Pressed in another context than the fight, or before `suppress_held`.
    };

    /// Extends a press to a minimum duration, however short it was.
    struct Latch {
        bool pressed = false;
        std::optional<Instant> until;

        bool on(Instant now);
    };

    [[nodiscard]] bool is_gameplay_control(Control control) const;
    /// The card action that has borrowed `control` just now, if any.
    [[nodiscard]] std::optional<Action> borrower_of(Control control) const;
    void press_in_menu(Control control);
    [[nodiscard]] std::optional<UiCommand> command_of(Control control) const;

    Context context_ = Context::menu;
    std::vector<Held> held_;
    std::vector<Action> actions_;
    FireMode fire_mode_ = FireMode::hold;
    bool fire_toggled_on_ = false;
    bool carrying_ = false;
    bool keeps_firing_ = false;
    bool choice_waiting_ = false;
    bool walks_by_dpad_ = false; ///< Since the left stick was last pushed.
    Latch fire_;
    Latch reload_;
    MenuQueue menu_;
    std::optional<UiCommand> menu_stick_;
    std::optional<Control> paused_by_; ///< The control that opened the pause menu, while that is open.
};

} // namespace buckshot::input
