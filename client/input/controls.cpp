#include "client/input/controls.hpp"

#include "client/input/action_mapper.hpp"
#include "client/input/gamepads.hpp"
#include "client/input/handling/assists.hpp"
#include "client/input/layout_keys.hpp"
#include "client/input/rebind_capture.hpp"
#include "client/input/spread_control.hpp"
#include "client/input/touch_input.hpp"

namespace buckshot::input {
namespace {

/// Distance from the player to the target when aiming with a stick, in world units: about a pellet's range.
constexpr float stick_aim_distance = 180;
/// How long the aim is kept after a stick or finger is released, so that a shot just after a flick uses it.
constexpr Duration aim_hold_time = 300ms;
/// How far the mouse must move, in window points, to take over from another device. Filters out bumps.
constexpr float mouse_takeover_distance = 8;

/// Whether the event is from a touch screen, and not from a touchpad or synthesised by SDL from the mouse.
bool is_from_touch_screen(const SDL_TouchFingerEvent& event) {
    // Asking SDL about a device that it does not list makes it reset them all, or crash.
    for (int index = 0; index < SDL_GetNumTouchDevices(); ++index) {
        if (SDL_GetTouchDevice(index) == event.touchId &&
            SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) {
            return false;
        }
    }
    return event.touchId != SDL_MOUSE_TOUCHID;
}

Vec2 point(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

struct Controls::Impl {
    ActionMapper actions;
    Gamepads pads;
    TouchInput fingers;
    RebindCapture rebind;
    SpreadControl spread;
    Abilities abilities;
    Handling handling;

    Vec2 window = tuning::standard_view;
    InputDevice device = InputDevice::keyboard;
    bool touch_seen = false;
    bool interrupted = false;
    std::optional<Vec2> pointer;
    Vec2 aim_offset{stick_aim_distance, 0}; ///< From the player to the target.
    std::optional<Instant> aimed_at;

    [[nodiscard]] bool pad_in_hand() const { return device == InputDevice::gamepad; }

    bool on_button(ButtonEvent change) {
        const bool captured = rebind.consume(change);
        if (!captured) {
            actions.apply(change);
        }
        return captured;
    }

    bool on_key(const SDL_KeyboardEvent& event) {
        const SDL_Scancode code = key_of(event.keysym);
        const ButtonEvent change{key(code), event.type == SDL_KEYDOWN};
        if (event.repeat != 0) {
            // The key that began a capture may still be down.
            return rebind.waiting() || rebind.consume(change);
        }
        if (change.down) {
            device = InputDevice::keyboard;
        }
        const bool enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
        if (change.down && enter && (event.keysym.mod & KMOD_ALT) != 0) {
            actions.perform(Action::full_screen);
            return false;
        }
        return on_button(change);
    }

    void on_motion(const SDL_MouseMotionEvent& event) {
        const Vec2 position = point(event.x, event.y);
        if (event.which == SDL_TOUCH_MOUSEID) {
            return;
        }
        if (pointer && distance(position, *pointer) > mouse_takeover_distance) {
            device = InputDevice::keyboard;
        }
        if (!pointer || device == InputDevice::keyboard) {
            pointer = position;
        }
    }

    bool on_click(const SDL_MouseButtonEvent& event) {
        if (event.which == SDL_TOUCH_MOUSEID) {
            return rebind.waiting();
        }
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            device = InputDevice::keyboard;
        }
        pointer = point(event.x, event.y);
        return on_button({mouse(event.button), event.type == SDL_MOUSEBUTTONDOWN});
    }

    /// Each notch is a press and a release.
    bool on_wheel(const SDL_MouseWheelEvent& event) {
        constexpr int max_notches = max_choke;
        const int notches = std::clamp(event.y, -max_notches, max_notches);
        const Control wheel = notches > 0 ? wheel_up : wheel_down;
        const bool captured = rebind.waiting();
        for (int notch = 0; notch < std::abs(notches); ++notch) {
            device = InputDevice::keyboard;
            on_button({wheel, true});
            on_button({wheel, false});
        }
        return captured;
    }

    bool on_finger(const SDL_TouchFingerEvent& event) {
        if (!is_from_touch_screen(event)) {
            return false;
        }
        device = InputDevice::touch;
        touch_seen = true;
        if (actions.context() != Context::play) {
            return event.type == SDL_FINGERMOTION ? rebind.waiting()
                                                  : rebind.consume_touch(event.type == SDL_FINGERDOWN);
        }
        const std::optional<Action> action = fingers.handle(event, window, abilities);
        if (action == Action::fire && event.type == SDL_FINGERUP) {
            actions.fire_once(); // A tap on the ground, and not on the SHOT button.
        } else if (action) {
            actions.perform(*action);
        }
        return false;
    }

    bool on_pad_event(const SDL_Event& event) {
        const PadEvent pad_event = pads.handle(event, pad_in_hand());
        if (pad_event.switched) {
            actions.release_pad();
        }
        if (pad_event.unplugged && device == InputDevice::gamepad) {
            interrupted = true;
            device = InputDevice::keyboard;
            rebind.cancel();
        }
        if (pad_event.used) {
            device = InputDevice::gamepad;
        }
        actions.set_menu_stick(pads.move(pad_in_hand()));
        if (rebind.waiting()) {
            actions.suppress_held();
        }
        return pad_event.button_event && on_button(*pad_event.button_event);
    }

    /// Moves ability presses, which the simulation handles, from `frame.actions` into `frame.intent`.
    void use_abilities(InputFrame& frame, Instant now) {
        const auto take = [&](Action action) { return static_cast<int>(std::erase(frame.actions, action)); };
        const auto held = [&](Action action) {
            return static_cast<int>(actions.holds(action) || fingers.state(window).button_held == action);
        };
        frame.intent.dodge = take(Action::dodge) > 0;
        frame.intent.ghost = take(Action::ghost) > 0;
        frame.intent.swap = take(Action::swap) > 0;
        spread.update(now, take(Action::widen) - take(Action::narrow),
                      held(Action::widen) - held(Action::narrow));
        if (!abilities.choke) {
            spread = {};
        }
        frame.intent.choke = spread.choke();
    }

    void lose_focus() {
        actions.release_all();
        pads.release();
        fingers.release();
        rebind.cancel();
        interrupted = true;
    }

    /// The offset from the player to where the device in use points, or nothing if it is not aiming.
    std::optional<Vec2> pointed_offset(Vec2 player, const ToWorld& to_world) {
        const std::optional<Vec2> finger = fingers.take_aim();
        if (device == InputDevice::gamepad) {
            return pads.aim() != Vec2{} ? std::optional(normalized(pads.aim()) * stick_aim_distance)
                                        : std::nullopt;
        }
        const std::optional<Vec2> position = device == InputDevice::touch ? finger : pointer;
        return position ? std::optional(to_world(*position) - player) : std::nullopt;
    }

    void update_aim(Instant now, std::optional<Vec2> offset, Vec2 move) {
        if (offset && *offset != Vec2{}) {
            aim_offset = *offset;
            aimed_at = now;
        } else if (!offset && move != Vec2{} && (!aimed_at || now - *aimed_at >= aim_hold_time)) {
            aim_offset = normalized(move) * stick_aim_distance;
        }
    }
};

Controls::Controls() : impl_(std::make_unique<Impl>()) {}

Controls::~Controls() = default;

void Controls::set_bindings(const Bindings& bindings) {
    impl_->actions.bindings = bindings;
}

void Controls::set_handling(const Handling& handling) {
    impl_->handling = handling;
    impl_->pads.set_dead_zones(handling.move_dead_zone, handling.aim_dead_zone);
    impl_->actions.set_fire_mode(handling.fire_mode);
}

void Controls::set_touch_scale(TouchScale scale) {
    if (scale.min_target > 0 && !impl_->touch_seen) {
        impl_->touch_seen = true;
        impl_->device = InputDevice::touch;
    }
    impl_->fingers.set_scale(scale);
}

void Controls::set_window_size(Vec2 size) {
    impl_->window = {std::max(size.x, 1.0F), std::max(size.y, 1.0F)};
}

const Bindings& Controls::bindings() const {
    return impl_->actions.bindings;
}

void Controls::set_abilities(Abilities abilities) {
    impl_->abilities = abilities;
}

void Controls::set_context(Context context) {
    if (context != impl_->actions.context()) {
        impl_->actions.set_context(context);
        impl_->fingers.release();
        impl_->rebind.cancel();
    }
}

bool Controls::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return impl_->on_key(event.key);
    case SDL_MOUSEMOTION: impl_->on_motion(event.motion); return capturing();
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return impl_->on_click(event.button);
    case SDL_MOUSEWHEEL: return impl_->on_wheel(event.wheel);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return impl_->on_finger(event.tfinger);
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event.window.event == SDL_WINDOWEVENT_HIDDEN || event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
            impl_->lose_focus();
        }
        return false;
    default: return impl_->on_pad_event(event);
    }
}

InputFrame Controls::frame(Instant now, Vec2 player, const ToWorld& to_world) {
    Impl& state = *impl_;
    InputFrame frame{.interrupted = std::exchange(state.interrupted, false),
                     .capture = state.rebind.take_result(now)};
    const TouchState fingers = touch();
    state.actions.fill(frame, now, fingers.shot_held);
    state.use_abilities(frame, now);
    if (state.actions.context() == Context::play) {
        frame.intent.move =
            clamp_length(frame.intent.move + state.pads.move(state.pad_in_hand()) + fingers.tilt, 1);
        state.update_aim(now, state.pointed_offset(player, to_world), frame.intent.move);
    }
    frame.intent.aim = Angle::toward(state.aim_offset);
    frame.target = player + state.aim_offset;
    return frame;
}

Intent Controls::assisted(Intent intent, const View& view) const {
    if (impl_->actions.context() != Context::play) {
        return intent;
    }
    if (device() != InputDevice::keyboard) {
        intent.aim = assisted_aim(view, intent.aim, impl_->handling.aim_assist);
    }
    intent.fire =
        intent.fire || (impl_->handling.auto_fire && aims_at_target(view, intent.aim, intent.choke));
    return intent;
}

void Controls::rumble(const View& view, float strength) {
    const std::optional<Rumble> rumble = rumble_for(view);
    if (rumble && device() == InputDevice::gamepad) {
        impl_->pads.rumble(*rumble, strength);
    }
}

void Controls::begin_capture(Action action, BindingSlot slot) {
    impl_->actions.suppress_held();
    impl_->rebind.begin(action, slot);
}

bool Controls::capturing() const {
    return impl_->rebind.waiting();
}

InputDevice Controls::device(LocalIndex) const {
    return impl_->device;
}

TouchState Controls::touch() const {
    TouchState touch = impl_->fingers.state(impl_->window);
    touch.seen = impl_->touch_seen;
    return touch;
}

std::string Controls::label(Control control) const {
    return control_label(control, impl_->pads.family());
}

std::string Controls::prompt(Action action, LocalIndex) const {
    if (device() == InputDevice::touch) {
        const auto button = std::ranges::find(touch_buttons, action, &TouchButton::action);
        if (button != touch_buttons.end()) {
            return std::string(button->caption);
        }
        return action == Action::fire ? "TAP" : "";
    }
    for (const BindingSlot slot : slots) {
        const Control control = impl_->actions.bindings.shown_at(action, slot);
        if (control != Control{} && on_pad(control) == (device() == InputDevice::gamepad)) {
            return label(control);
        }
    }
    return "";
}

std::string Controls::prompt(UiCommand command, LocalIndex) const {
    if (device() == InputDevice::touch) {
        return command == UiCommand::confirm ? "TAP" : "";
    }
    return label(fixed_menu_control(command, device() == InputDevice::gamepad));
}

std::string Controls::spread_prompt() const {
    const std::string narrow = prompt(Action::narrow);
    const std::string widen = prompt(Action::widen);
    if (std::ranges::is_permutation(std::array{narrow, widen},
                                    std::array{label(wheel_up), label(wheel_down)})) {
        return "WHEEL";
    }
    return narrow + (narrow.empty() || widen.empty() ? "" : "/") + widen;
}

} // namespace buckshot::input
