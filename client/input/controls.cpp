#include "client/input/controls.hpp"

#include "client/input/action_mapper.hpp"
#include "client/input/gamepads.hpp"
#include "client/input/rebind_capture.hpp"
#include "client/input/spread_control.hpp"
#include "client/input/touch_input.hpp"

namespace buckshot::input {
namespace {

/// How far ahead a stick's target lies, in world units: about where the pellets fall.
constexpr float stick_reach = 180;
/// How long the aim stays after a stick or finger lets go, so that flick-then-fire goes where it was meant.
constexpr Duration aim_lingers = 300ms;
/// How far the mouse must move, in window points, to take over from another device. Desks get bumped.
constexpr float mouse_nudge = 8;

/// Neither a laptop's touchpad nor SDL's imitation of a finger by the mouse.
bool on_screen(const SDL_TouchFingerEvent& event) {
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

struct Controls::State {
    Presses presses;
    Pads pads;
    Fingers fingers;
    Capturer capturer;
    ChokeDial dial;

    Vec2 window = rules::standard_view;
    Device device = Device::keyboard;
    bool touch_seen = false;
    bool interrupted = false;
    std::optional<Vec2> pointer;
    Vec2 ahead{stick_reach, 0}; ///< From the player to the target.
    std::optional<Instant> aimed_at;

    bool on_edge(Edge edge) {
        const bool captured = capturer.take(edge);
        if (!captured) {
            presses.apply(edge);
        }
        return captured;
    }

    bool on_key(const SDL_KeyboardEvent& event) {
        const Edge edge{key(event.keysym.scancode), event.type == SDL_KEYDOWN};
        if (event.repeat != 0) {
            // The key that began a capture may still be down.
            return capturer.waiting() || capturer.take(edge);
        }
        if (edge.down) {
            device = Device::keyboard;
        }
        const bool enter =
            event.keysym.scancode == SDL_SCANCODE_RETURN || event.keysym.scancode == SDL_SCANCODE_KP_ENTER;
        if (edge.down && enter && (event.keysym.mod & KMOD_ALT) != 0) {
            presses.perform(Action::full_screen);
            return false;
        }
        return on_edge(edge);
    }

    void on_motion(const SDL_MouseMotionEvent& event) {
        const Vec2 position = point(event.x, event.y);
        if (event.which == SDL_TOUCH_MOUSEID) {
            return;
        }
        if (pointer && distance(position, *pointer) > mouse_nudge) {
            device = Device::keyboard;
        }
        if (!pointer || device == Device::keyboard) {
            pointer = position;
        }
    }

    bool on_click(const SDL_MouseButtonEvent& event) {
        if (event.which == SDL_TOUCH_MOUSEID) {
            return capturer.waiting();
        }
        device = Device::keyboard;
        pointer = point(event.x, event.y);
        return on_edge({mouse(event.button), event.type == SDL_MOUSEBUTTONDOWN});
    }

    /// Each notch is a press and a release.
    bool on_wheel(const SDL_MouseWheelEvent& event) {
        constexpr int most_notches = widest_choke;
        const int notches = std::clamp(event.y, -most_notches, most_notches);
        const Control way = notches > 0 ? wheel_up : wheel_down;
        const bool captured = capturer.waiting();
        for (int notch = 0; notch < std::abs(notches); ++notch) {
            device = Device::keyboard;
            on_edge({way, true});
            on_edge({way, false});
        }
        return captured;
    }

    bool on_finger(const SDL_TouchFingerEvent& event) {
        if (!on_screen(event)) {
            return false;
        }
        device = Device::touch;
        touch_seen = true;
        if (presses.context() != Context::play) {
            return event.type == SDL_FINGERMOTION ? capturer.waiting()
                                                  : capturer.take_touch(event.type == SDL_FINGERDOWN);
        }
        if (const std::optional<Action> action = fingers.handle(event, window)) {
            presses.perform(*action);
        }
        return false;
    }

    bool on_pad_event(const SDL_Event& event) {
        const PadNews news = pads.handle(event);
        if (news.switched) {
            presses.release_pad();
        }
        if (news.unplugged && device == Device::gamepad) {
            interrupted = true;
            device = Device::keyboard;
            capturer.cancel();
        }
        if (news.used) {
            device = Device::gamepad;
        }
        presses.lean(pads.move());
        if (capturer.waiting()) {
            presses.silence();
        }
        return news.edge && on_edge(*news.edge);
    }

    /// Moves the presses that the simulation answers to from the frame's actions into its intent.
    void use_abilities(Frame& frame, Instant now) {
        const auto take = [&](Action action) { return static_cast<int>(std::erase(frame.actions, action)); };
        const auto held = [&](Action action) {
            return static_cast<int>(presses.holds(action) || fingers.state(window).button_held == action);
        };
        frame.intent.dodge = take(Action::dodge) > 0;
        frame.intent.ghost = take(Action::ghost) > 0;
        frame.intent.swap = take(Action::swap) > 0;
        dial.turn(now, take(Action::widen) - take(Action::narrow),
                  held(Action::widen) - held(Action::narrow));
        if (!fingers.abilities.choke) {
            dial = {};
        }
        frame.intent.choke = dial.choke();
    }

    void lose_focus() {
        presses.release_all();
        pads.release();
        fingers.release();
        capturer.cancel();
        interrupted = true;
    }

    /// From the player to where the device in use points, if it points.
    std::optional<Vec2> pointing(Vec2 player, const ToWorld& to_world) {
        const std::optional<Vec2> finger = fingers.take_aim();
        if (device == Device::gamepad) {
            return pads.aim() != Vec2{} ? std::optional(normalized(pads.aim()) * stick_reach) : std::nullopt;
        }
        const std::optional<Vec2> place = device == Device::touch ? finger : pointer;
        return place ? std::optional(to_world(*place) - player) : std::nullopt;
    }

    void turn(Instant now, std::optional<Vec2> offset, Vec2 move) {
        if (offset && *offset != Vec2{}) {
            ahead = *offset;
            aimed_at = now;
        } else if (!offset && move != Vec2{} && (!aimed_at || now - *aimed_at >= aim_lingers)) {
            ahead = normalized(move) * stick_reach;
        }
    }
};

Controls::Controls() : state_(std::make_unique<State>()) {}

Controls::~Controls() = default;

void Controls::set_bindings(const Bindings& bindings) {
    state_->presses.bindings = bindings;
}

void Controls::set_window_size(Vec2 size) {
    state_->window = {std::max(size.x, 1.0F), std::max(size.y, 1.0F)};
}

void Controls::set_abilities(Abilities abilities) {
    state_->fingers.abilities = abilities;
}

void Controls::set_context(Context context) {
    if (context != state_->presses.context()) {
        state_->presses.set_context(context);
        state_->fingers.release();
        state_->capturer.cancel();
    }
}

bool Controls::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return state_->on_key(event.key);
    case SDL_MOUSEMOTION: state_->on_motion(event.motion); return capturing();
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return state_->on_click(event.button);
    case SDL_MOUSEWHEEL: return state_->on_wheel(event.wheel);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return state_->on_finger(event.tfinger);
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            state_->lose_focus();
        }
        return false;
    default: return state_->on_pad_event(event);
    }
}

Frame Controls::frame(Instant now, Vec2 player, const ToWorld& to_world) {
    State& state = *state_;
    Frame frame{.interrupted = std::exchange(state.interrupted, false),
                .capture = state.capturer.take_result(now)};
    state.presses.fill(frame, now);
    state.use_abilities(frame, now);
    if (state.presses.context() == Context::play) {
        const TouchState fingers = touch();
        frame.intent.move = limited(frame.intent.move + state.pads.move() + fingers.tilt, 1);
        frame.intent.fire |= fingers.shot_held;
        state.turn(now, state.pointing(player, to_world), frame.intent.move);
    }
    frame.intent.aim = Angle::toward(state.ahead);
    frame.target = player + state.ahead;
    return frame;
}

void Controls::rumble(const View& view, float strength) {
    const std::optional<Rumble> rumble = rumble_for(view);
    if (rumble && device() == Device::gamepad) {
        state_->pads.rumble(*rumble, strength);
    }
}

void Controls::begin_capture(Action action, Slot slot) {
    state_->presses.silence();
    state_->capturer.begin(action, slot);
}

bool Controls::capturing() const {
    return state_->capturer.waiting();
}

Device Controls::device() const {
    return state_->device;
}

TouchState Controls::touch() const {
    TouchState touch = state_->fingers.state(state_->window);
    touch.seen = state_->touch_seen;
    return touch;
}

std::string Controls::label(Control control) const {
    return control_label(control, state_->pads.family());
}

std::string Controls::prompt(Action action) const {
    if (device() == Device::touch) {
        const auto* button = std::ranges::find(touch_buttons, action, &TouchButton::action);
        if (button != touch_buttons.end()) {
            return std::string(button->caption);
        }
        return action == Action::fire ? "TAP" : "";
    }
    for (const Slot slot : slots) {
        const Control control = state_->presses.bindings.at(action, slot);
        if (control != Control{} && on_pad(control) == (device() == Device::gamepad)) {
            return label(control);
        }
    }
    return "";
}

std::string Controls::prompt(MenuCommand command) const {
    if (device() == Device::touch) {
        return command == MenuCommand::confirm ? "TAP" : "";
    }
    return label(usual_control(command, device() == Device::gamepad));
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
