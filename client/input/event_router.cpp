#include "client/input/event_router.hpp"

#include "client/input/layout_keys.hpp"

namespace buckshot::input {
namespace {

/// For this long after the first player's last key, click or touch in play, a press on a pad must be someone
/// else's. It takes longer than this to put down a mouse and pick up a pad.
constexpr Duration non_pad_busy_time = 1s;
/// For this long after a click that shot, the next click is a shot too, even on a card.
constexpr Duration shooting_spree_time = 500ms;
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

EventRouter::EventRouter() {
    for (const PadId pad : pads.ids()) {
        assignment.plug_in(pad, pads.identity(pad));
    }
}

bool EventRouter::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return on_key(event.key);
    case SDL_MOUSEMOTION: on_motion(event.motion); return rebind.waiting();
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return on_click(event.button);
    case SDL_MOUSEWHEEL: return on_wheel(event.wheel);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return on_finger(event.tfinger);
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event.window.event == SDL_WINDOWEVENT_HIDDEN || event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
            lose_focus();
        }
        return false;
    default: break;
    }
    const std::optional<PadEvent> pad_event = pads.handle(event, [this](PadId pad) {
        const std::optional<LocalIndex> owner = assignment.owner_of(pad);
        return owner && pad_in_hand(*owner);
    });
    return pad_event && on_pad_event(*pad_event);
}

InputFrames EventRouter::take_frames(Instant now, const PerLocalPlayer<Vec2>& positions,
                                     const ToWorld& to_world) {
    last_frame_ = now;
    note_non_pad_activity();
    InputFrames frames;
    for (LocalIndex player = 0; player < max_local_players; ++player) {
        if (assignment.has_player(player)) {
            frames[player] = players[player].take_frame(now, positions[player],
                                                        analog_input(player, positions[player], to_world));
        }
    }
    frames[0].capture = rebind.take_result(now);
    return frames;
}

NonPadActivity EventRouter::non_pad_activity() const {
    return {.ever_used = non_pad_used_,
            .in_play = players[0].actions.context() == Context::play,
            .busy = last_frame_ < busy_until_,
            .walking = last_frame_ < walking_until_};
}

std::optional<Action> EventRouter::pointed_card() const {
    const bool points = pointer_ && device == InputDevice::keyboard &&
                        players[0].actions.context() == Context::play && last_frame_ >= clicks_shoot_until_;
    return points ? card_areas.action_at(*pointer_) : std::nullopt;
}

void EventRouter::note_non_pad_activity() {
    const ActionMapper& actions = players[0].actions;
    if (actions.context() != Context::play) {
        busy_until_ = walking_until_ = Instant::min();
        return;
    }
    const TouchState touch = fingers.state(window);
    const bool walking = actions.holds_movement_key() || touch.tilt != Vec2{};
    if (walking) {
        walking_until_ = last_frame_ + non_pad_busy_time;
        assignment.stop_waiting_for_first_pad();
    }
    if (walking || actions.holds_key() || touch.shot_held) {
        busy_until_ = last_frame_ + non_pad_busy_time;
    }
}

void EventRouter::use_non_pad(InputDevice used) {
    device = used;
    latest_player = 0;
    non_pad_used_ = true;
    // Someone alone may click through the pause menu on their way to another pad.
    if (!assignment.alone()) {
        assignment.stop_waiting_for_first_pad();
    }
}

bool EventRouter::fights_on(LocalIndex player) const {
    return !assignment.alone() && players[player].actions.context() == Context::play;
}

bool EventRouter::on_button(ButtonEvent change, LocalIndex player) {
    const bool captured = !fights_on(player) && rebind.consume(change);
    if (!captured) {
        players[player].actions.apply(change);
        note_non_pad_activity();
    }
    return captured;
}

bool EventRouter::on_key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode code = key_of(event.keysym);
    const ButtonEvent change{key(code), event.type == SDL_KEYDOWN};
    if (event.repeat != 0) {
        // The key that began a capture may still be down.
        return rebind.waiting() || rebind.consume(change);
    }
    if (change.down) {
        use_non_pad(InputDevice::keyboard);
    }
    const bool enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    if (change.down && enter && (event.keysym.mod & KMOD_ALT) != 0) {
        players[0].actions.perform(Action::full_screen);
        return false;
    }
    return on_button(change);
}

void EventRouter::on_motion(const SDL_MouseMotionEvent& event) {
    const Vec2 position = point(event.x, event.y);
    if (event.which == SDL_TOUCH_MOUSEID) {
        return;
    }
    if (pointer_ && distance(position, *pointer_) > mouse_takeover_distance) {
        device = InputDevice::keyboard;
        latest_player = 0;
    }
    if (!pointer_ || device == InputDevice::keyboard) {
        pointer_ = position;
    }
}

bool EventRouter::on_click(const SDL_MouseButtonEvent& event) {
    if (event.which == SDL_TOUCH_MOUSEID) {
        return rebind.waiting();
    }
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        use_non_pad(InputDevice::keyboard);
    }
    pointer_ = point(event.x, event.y);
    if (event.button == SDL_BUTTON_LEFT) {
        const std::optional<Action> card = pointed_card();
        if (card && event.type == SDL_MOUSEBUTTONDOWN) {
            players[0].actions.perform(*card);
            return false;
        }
        if (!card) {
            clicks_shoot_until_ =
                event.type == SDL_MOUSEBUTTONDOWN ? Instant::max() : last_frame_ + shooting_spree_time;
        }
    }
    return on_button({mouse(event.button), event.type == SDL_MOUSEBUTTONDOWN});
}

bool EventRouter::on_wheel(const SDL_MouseWheelEvent& event) {
    constexpr int max_notches = max_choke;
    const int notches = std::clamp(event.y, -max_notches, max_notches);
    const Control wheel = notches > 0 ? wheel_up : wheel_down;
    const bool captured = rebind.waiting();
    for (int notch = 0; notch < std::abs(notches); ++notch) {
        use_non_pad(InputDevice::keyboard);
        on_button({wheel, true});
        on_button({wheel, false});
    }
    return captured;
}

bool EventRouter::on_finger(const SDL_TouchFingerEvent& event) {
    if (!is_from_touch_screen(event)) {
        return false;
    }
    use_non_pad(InputDevice::touch);
    touch_seen = true;
    ActionMapper& actions = players[0].actions;
    if (actions.context() != Context::play) {
        return event.type == SDL_FINGERMOTION ? rebind.waiting()
                                              : rebind.consume_touch(event.type == SDL_FINGERDOWN);
    }
    const std::optional<Action> action = fingers.handle(event, window, players[0].abilities);
    const bool tapped = action == Action::fire && event.type == SDL_FINGERUP; // And not on the SHOT button.
    if (const std::optional<Action> card = card_areas.action_at({event.x * window.x, event.y * window.y});
        tapped && card && last_frame_ >= clicks_shoot_until_) {
        actions.perform(*card);
    } else if (tapped) {
        clicks_shoot_until_ = last_frame_ + shooting_spree_time;
        actions.fire_once();
    } else if (action) {
        actions.perform(*action);
    }
    return false;
}

bool EventRouter::on_pad_event(const PadEvent& event) {
    const std::optional<LocalIndex> before = assignment.owner_of(event.pad);
    const std::optional<PadId> first_pad = assignment.pad_of(0);
    PerLocalPlayer<bool> present{};
    for (LocalIndex player = 0; player < max_local_players; ++player) {
        present[player] = assignment.has_player(player);
    }
    if (event.plugged_in) {
        assignment.plug_in(event.pad, pads.identity(event.pad));
    } else if (event.unplugged) {
        assignment.unplug(event.pad);
    } else if (event.use) {
        assignment.use(event.pad, *event.use, non_pad_activity(), joining_allowed && !rebind.waiting());
    }
    if (event.unplugged && before) {
        on_unplugged(*before);
    } else if (first_pad && first_pad != assignment.pad_of(0)) {
        put_down_pad(0);
    }
    const std::optional<LocalIndex> owner = assignment.owner_of(event.pad);
    if (!owner || event.plugged_in) {
        return false;
    }
    players[*owner].joined |= !present[*owner];
    // The press that takes a place among others does nothing else.
    return apply_pad_event(event, *owner, owner != before && !assignment.alone());
}

bool EventRouter::apply_pad_event(const PadEvent& event, LocalIndex player, bool takes_place) {
    ActionMapper& actions = players[player].actions;
    if (event.use) {
        device = player == 0 ? InputDevice::gamepad : device;
        latest_player = player;
    }
    actions.set_menu_stick(pads.move(event.pad, pad_in_hand(player)));
    if ((rebind.waiting() && !fights_on(player)) || takes_place) {
        actions.suppress_held();
    }
    return event.button_event && !takes_place && on_button(*event.button_event, player);
}

void EventRouter::on_unplugged(LocalIndex player) {
    if (pad_in_hand(player)) {
        players[player].interrupted = true;
        rebind.cancel();
    }
    put_down_pad(player);
}

void EventRouter::put_down_pad(LocalIndex player) {
    players[player].actions.release_pad();
    if (player == 0 && device == InputDevice::gamepad) {
        device = InputDevice::keyboard;
    }
    latest_player = latest_player == player ? 0 : latest_player;
}

void EventRouter::lose_focus() {
    for (PlayerInput& player : players) {
        player.actions.release_all();
    }
    clicks_shoot_until_ = Instant::min();
    pads.release();
    fingers.release();
    rebind.cancel();
    players[0].interrupted = true;
}

AnalogInput EventRouter::analog_input(LocalIndex player, Vec2 position, const ToWorld& to_world) {
    AnalogInput analog;
    if (const std::optional<PadId> pad = assignment.pad_of(player)) {
        analog.move = pads.move(*pad, pad_in_hand(player));
        if (pad_in_hand(player) && pads.aim(*pad) != Vec2{}) {
            analog.aim_offset = normalized(pads.aim(*pad)) * PlayerInput::stick_aim_distance;
        }
    }
    if (player > 0 || players[0].actions.context() != Context::play) {
        return analog;
    }
    const TouchState touch = fingers.state(window);
    analog.move += touch.tilt;
    analog.shot_held = touch.shot_held;
    analog.button_held = touch.button_held;
    const std::optional<Vec2> finger = fingers.take_aim();
    if (const std::optional<Vec2> pointed = device == InputDevice::touch ? finger : pointer_;
        pointed && !pad_in_hand(0)) {
        analog.aim_offset = to_world(*pointed) - position;
    }
    return analog;
}

} // namespace buckshot::input
