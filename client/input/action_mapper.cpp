#include "client/input/action_mapper.hpp"

#include <utility>

namespace buckshot::input {
namespace {

/// A fire or reload press lasts at least this long. That is enough for a tick to sample it at any frame
/// rate, and for a click just before the gun is ready to count, but far too short to fire twice.
constexpr Duration min_press_duration = 80ms;

bool is_function_key(Control control) {
    return control.type == ControlType::key && control.code >= SDL_SCANCODE_F1 &&
           control.code <= SDL_SCANCODE_F12;
}

} // namespace

bool ActionMapper::Latch::on(Instant now) {
    if (std::exchange(pressed, false)) {
        until = now + min_press_duration;
    }
    return until && now < *until;
}

void ActionMapper::set_context(Context context) {
    const auto is_in_fight = [](Context each) { return each == Context::play || each == Context::cards; };
    const bool keeps_fire = is_in_fight(context_) && is_in_fight(context);
    context_ = context;
    if (is_in_fight(context) || context == Context::market) {
        paused_by_.reset();
    }
    if (keeps_fire) {
        fire_ = reload_ = {};
        menu_ = {};
    } else {
        suppress_held();
    }
}

void ActionMapper::set_fire_mode(FireMode mode) {
    fire_mode_ = mode;
    fire_toggled_on_ &= mode == FireMode::toggle;
}

void ActionMapper::suppress_held() {
    for (Held& held : held_) {
        held.stale = true;
    }
    fire_ = reload_ = {};
    fire_toggled_on_ = false;
    menu_ = {};
}

void ActionMapper::apply(ButtonEvent change) {
    const Control control = change.control;
    std::erase_if(held_, [control](const Held& held) { return held.control == control; });
    if (!change.down) {
        if (const std::optional<UiCommand> command = command_of(control)) {
            menu_.release(*command);
        }
        return;
    }
    if (const std::optional<Action> card = borrower_of(control)) {
        perform(*card);
        return;
    }
    held_.push_back({control, context_ == Context::cards});
    if (!is_gameplay_control(control)) {
        press_in_menu(control);
    } else if (const std::optional<Action> action = bindings.action_of(control)) {
        if (action == Action::pause) {
            paused_by_ = control;
        }
        walks_by_dpad_ = walks_by_dpad_ || (on_pad(control) && is_movement(*action));
        perform(*action);
    }
}

void ActionMapper::perform(Action action) {
    switch (action) {
    case Action::up:
    case Action::down:
    case Action::left:
    case Action::right: break;
    case Action::fire:
        if (fire_mode_ == FireMode::toggle && !carrying_) {
            fire_toggled_on_ = !fire_toggled_on_;
            fire_.pressed |= fire_toggled_on_;
        } else {
            fire_.pressed = true;
        }
        break;
    case Action::reload: reload_.pressed = true; break;
    default: actions_.push_back(action);
    }
}

void ActionMapper::set_menu_stick(Vec2 tilt) {
    walks_by_dpad_ = walks_by_dpad_ && tilt == Vec2{};
    const std::optional<UiCommand> last = std::exchange(menu_stick_, stick_direction(tilt, menu_stick_));
    if (last && last != menu_stick_) {
        menu_.release(*last);
    }
    if (menu_stick_ && last != menu_stick_ && context_ != Context::play) {
        menu_.press(*menu_stick_);
    }
}

void ActionMapper::release_pad() {
    for (const Held& held : std::vector(held_)) {
        if (on_pad(held.control)) {
            apply({held.control, false});
        }
    }
    set_menu_stick({});
}

void ActionMapper::release_all() {
    held_.clear();
    menu_stick_.reset();
    suppress_held();
}

void ActionMapper::fill(InputFrame& frame, Instant now, bool shot_held) {
    frame.actions = std::exchange(actions_, {});
    frame.menu = menu_.take(now);
    frame.fire_key_down = std::ranges::any_of(held_, [this](const Held& held) {
        return !on_pad(held.control) && bindings.action_of(held.control) == Action::fire;
    });
    if (context_ != Context::play) {
        return;
    }
    // A movement key that is already down when play resumes does count: the player is getting ready.
    const auto push = [this](Action dir) { return holds(dir, true) ? 1.0F : 0.0F; };
    frame.intent.move = {push(Action::right) - push(Action::left), push(Action::down) - push(Action::up)};
    const bool firing =
        fire_mode_ == FireMode::toggle ? fire_toggled_on_ && !carrying_ : shot_held || holds(Action::fire);
    keeps_firing_ = firing && (fire_mode_ == FireMode::toggle || shot_held);
    frame.intent.fire = fire_.on(now) || firing;
    frame.intent.reload = reload_.on(now) || holds(Action::reload);
}

bool ActionMapper::is_gameplay_control(Control control) const {
    if (context_ != Context::market && context_ != Context::cards) {
        return context_ == Context::play;
    }
    const std::optional<Action> action = bindings.action_of(control);
    const bool free = control != mouse(SDL_BUTTON_LEFT) && !menu_command(control, bindings, false);
    return always_pauses(control) ||
           (free && action && (action == Action::chat || action == Action::pause || is_card_action(*action)));
}

std::optional<Action> ActionMapper::borrower_of(Control control) const {
    if (context_ != Context::play || !choice_waiting_ || walks_by_dpad_) {
        return std::nullopt;
    }
    const auto card = std::ranges::find(
        card_actions, control, [this](Action action) { return bindings.shown_at(action, BindingSlot::pad); });
    return card != card_actions.end() ? std::optional(*card) : std::nullopt;
}

void ActionMapper::press_in_menu(Control control) {
    const bool needed_by_screens =
        context_ == Context::typing ? !is_function_key(control) : control == mouse(SDL_BUTTON_LEFT);
    if (const std::optional<UiCommand> command = command_of(control)) {
        menu_.press(*command);
    } else if (bindings.action_of(control) == Action::full_screen && !needed_by_screens) {
        perform(Action::full_screen);
    }
}

std::optional<UiCommand> ActionMapper::command_of(Control control) const {
    if (control == pause_button) {
        // Start closes the pause menu if it opened it. In any other menu it confirms.
        return paused_by_ == control ? UiCommand::back : UiCommand::confirm;
    }
    const bool typing = context_ == Context::typing;
    const std::optional<UiCommand> command = menu_command(control, bindings, typing);
    // The player's own pause control closes the menu too, unless menus have another use for it.
    const bool closes = paused_by_ == control && !command && !typing && control.type != ControlType::wheel &&
                        control != mouse(SDL_BUTTON_LEFT);
    return closes ? UiCommand::back : command;
}

bool ActionMapper::holds(Action action, bool include_stale) const {
    return std::ranges::any_of(held_, [&](const Held& held) {
        return (include_stale || !held.stale) && bindings.action_of(held.control) == action;
    });
}

bool ActionMapper::holds_key() const {
    return std::ranges::any_of(held_, [](const Held& held) { return !on_pad(held.control); });
}

bool ActionMapper::holds_movement_key() const {
    return std::ranges::any_of(held_, [this](const Held& held) {
        const std::optional<Action> action = bindings.action_of(held.control);
        return !on_pad(held.control) && action && is_movement(*action);
    });
}

} // namespace buckshot::input
