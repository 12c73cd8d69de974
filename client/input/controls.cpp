#include "client/input/controls.hpp"

#include "client/input/event_router.hpp"
#include "client/input/handling/assists.hpp"
#include "client/input/handling/lobbing.hpp"

namespace buckshot::input {

Controls::Controls() : router_(std::make_unique<EventRouter>()) {}

Controls::~Controls() = default;

void Controls::set_bindings(const Bindings& bindings) {
    for (PlayerInput& player : router_->players) {
        player.actions.bindings = bindings;
    }
}

void Controls::set_handling(const Handling& handling) {
    handling_ = handling;
    router_->pads.set_dead_zones(handling.move_dead_zone, handling.aim_dead_zone);
    for (PlayerInput& player : router_->players) {
        player.actions.set_fire_mode(handling.fire_mode);
    }
}

void Controls::set_touch_scale(TouchScale scale) {
    if (scale.min_target > 0 && !router_->touch_seen) {
        router_->touch_seen = true;
        router_->device = InputDevice::touch;
    }
    router_->fingers.set_scale(scale);
}

void Controls::set_window_size(Vec2 size) {
    router_->window = {std::max(size.x, 1.0F), std::max(size.y, 1.0F)};
}

const Bindings& Controls::bindings() const {
    return router_->players[0].actions.bindings;
}

void Controls::set_abilities(Abilities abilities, LocalIndex player) {
    router_->players[player].abilities = abilities;
}

void Controls::set_card_areas(const CardAreas& areas) {
    router_->card_areas = areas;
}

std::optional<Action> Controls::pointed_card() const {
    return router_->pointed_card();
}

void Controls::set_carrying(bool carrying, LocalIndex player) {
    router_->players[player].actions.set_carrying(carrying);
}

void Controls::set_context(Context context, LocalIndex player) {
    ActionMapper& actions = router_->players[player].actions;
    if (context == actions.context()) {
        return;
    }
    actions.set_context(context);
    if (player == 0) {
        router_->fingers.release();
        router_->rebind.cancel();
    }
}

void Controls::set_joining_allowed(bool allowed) {
    router_->joining_allowed = allowed;
}

void Controls::reserve_places(std::size_t count) {
    router_->assignment.reserve(count);
}

void Controls::release(LocalIndex player) {
    router_->assignment.release(player);
    router_->put_down_pad(player);
    if (player > 0) {
        router_->players[player].actions.release_all();
    }
}

bool Controls::has_player(LocalIndex player) const {
    return router_->assignment.has_player(player);
}

bool Controls::has_pad(LocalIndex player) const {
    return router_->assignment.pad_of(player).has_value();
}

bool Controls::unplugged(LocalIndex player) const {
    return router_->assignment.waiting(player) && !router_->assignment.alone();
}

LocalIndex Controls::latest_player() const {
    return router_->latest_player;
}

bool Controls::handle(const SDL_Event& event) {
    return router_->handle(event);
}

InputFrames Controls::frames(Instant now, const PerLocalPlayer<Vec2>& positions, const ToWorld& to_world) {
    return router_->take_frames(now, positions, to_world);
}

Intent Controls::assisted(Intent intent, const View& view, LocalIndex player) {
    const LocalPlayerView* const local = view.local_at(player);
    const PlayerView* const self = local != nullptr ? view.find(local->id) : nullptr;
    if (self == nullptr) {
        return intent;
    }
    PlayerInput& hands = router_->players[player];
    // In a cocoon, or with a keg, the fire control does something else.
    const bool has_gun = self->life_state == LifeState::alive && !self->carrying;
    if (hands.actions.context() != Context::play || unplugged(player)) {
        intent.fire = intent.fire || (has_gun && hands.trigger.keeps_charge(*self));
        return intent;
    }
    const bool has_mouse = device(player) == InputDevice::keyboard;
    if (!has_mouse) {
        intent.aim = assisted_aim(view, intent.aim, handling_.aim_assist, player);
    }
    if (can_lob(*local)) {
        intent.reach = has_mouse && router_->has_pointer()
                           ? hands.aim_distance()
                           : reach_to_target(view, intent.aim, hands.aim_distance(), player);
    }
    const bool automatic = auto_fires(intent, view, *local);
    if (!has_gun) {
        intent.fire = intent.fire || automatic;
        return intent;
    }
    const TriggerWish wish{.by_hand = intent.fire && !hands.actions.keeps_firing(),
                           .by_itself = automatic || hands.actions.keeps_firing(),
                           .reload = intent.reload,
                           .tops_up = handling_.auto_fire || device(player) == InputDevice::touch};
    hands.trigger.apply(intent, wish, *self, local->stats, view.tick);
    return intent;
}

bool Controls::auto_fires(const Intent& intent, const View& view, const LocalPlayerView& local) const {
    if (!handling_.auto_fire || might_throw_keg(view, local.index)) {
        return false;
    }
    return local.stats.trigger == Trigger::lobbed
               ? lob_would_hit(view, intent.aim, intent.reach, local.index)
               : aims_at_target(view, intent.aim, intent.choke, local.index);
}

void Controls::rumble(const View& view, float strength) {
    for (const LocalPlayerView& player : view.local_players) {
        const std::optional<Rumble> rumble = rumble_for(view, player.id);
        const std::optional<PadId> pad = router_->assignment.pad_of(player.index);
        if (rumble && pad && router_->pad_in_hand(player.index)) {
            router_->pads.rumble(*pad, *rumble, strength);
        }
    }
}

void Controls::begin_capture(Action action, BindingSlot slot) {
    for (PlayerInput& player : router_->players) {
        player.actions.suppress_held();
    }
    router_->rebind.begin(action, slot);
}

bool Controls::capturing() const {
    return router_->rebind.waiting();
}

InputDevice Controls::device(LocalIndex player) const {
    return player == 0 ? router_->device : InputDevice::gamepad;
}

TouchState Controls::touch() const {
    TouchState touch = router_->fingers.state(router_->window);
    touch.seen = router_->touch_seen;
    return touch;
}

std::string Controls::label(Control control, LocalIndex player) const {
    const std::optional<PadId> pad = router_->assignment.pad_of(player);
    return control_label(control, pad ? router_->pads.family(*pad) : PadFamily::xbox);
}

std::string Controls::prompt(Action action, LocalIndex player) const {
    if (device(player) == InputDevice::touch) {
        const auto button = std::ranges::find(touch_buttons, action, &TouchButton::action);
        if (button != touch_buttons.end()) {
            return std::string(button->caption);
        }
        return action == Action::fire ? "TAP" : "";
    }
    const bool cannot_borrow = is_card_action(action) && router_->players[player].actions.walks_by_dpad();
    for (const BindingSlot slot : slots) {
        const Control control =
            cannot_borrow ? bindings().at(action, slot) : bindings().shown_at(action, slot);
        if (control != Control{} && on_pad(control) == (device(player) == InputDevice::gamepad)) {
            return label(control, player);
        }
    }
    return "";
}

std::string Controls::prompt(UiCommand command, LocalIndex player) const {
    if (device(player) == InputDevice::touch) {
        return command == UiCommand::confirm ? "TAP" : "";
    }
    return label(fixed_menu_control(command, device(player) == InputDevice::gamepad), player);
}

std::string Controls::spread_prompt(LocalIndex player) const {
    const std::string narrow = prompt(Action::narrow, player);
    const std::string widen = prompt(Action::widen, player);
    if (std::ranges::is_permutation(std::array{narrow, widen},
                                    std::array{label(wheel_up), label(wheel_down)})) {
        return "WHEEL";
    }
    return narrow + (narrow.empty() || widen.empty() ? "" : "/") + widen;
}

std::string Controls::join_prompt() const {
    const std::optional<PadId> pad = router_->assignment.pad_that_could_join(router_->non_pad_activity());
    return pad && router_->joining_allowed ? control_label(pause_button, router_->pads.family(*pad)) : "";
}

} // namespace buckshot::input
