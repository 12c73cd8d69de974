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
    context_ = context;
    paused_by_pad_ &= context != Context::play && context != Context::market;
    suppress_held();
}

void ActionMapper::suppress_held() {
    for (Held& held : held_) {
        held.stale = true;
    }
    fire_ = reload_ = {};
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
    held_.push_back({control});
    if (!is_gameplay_control(control)) {
        press_in_menu(control);
    } else if (const std::optional<Action> action = bindings.action_of(control)) {
        paused_by_pad_ |= control == pause_button;
        perform(*action);
    }
}

void ActionMapper::perform(Action action) {
    switch (action) {
    case Action::up:
    case Action::down:
    case Action::left:
    case Action::right: break;
    case Action::fire: fire_.pressed = true; break;
    case Action::reload: reload_.pressed = true; break;
    default: actions_.push_back(action);
    }
}

void ActionMapper::set_menu_stick(Vec2 tilt) {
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

void ActionMapper::fill(InputFrame& frame, Instant now) {
    frame.actions = std::exchange(actions_, {});
    frame.menu = menu_.take(now);
    if (context_ != Context::play) {
        return;
    }
    // A movement key that is already down when play resumes does count: the player is getting ready.
    const auto push = [this](Action dir) { return holds(dir, true) ? 1.0F : 0.0F; };
    frame.intent.move = {push(Action::right) - push(Action::left), push(Action::down) - push(Action::up)};
    frame.intent.fire = fire_.on(now) || holds(Action::fire);
    frame.intent.reload = reload_.on(now) || holds(Action::reload);
}

bool ActionMapper::is_gameplay_control(Control control) const {
    if (context_ != Context::market) {
        return context_ == Context::play;
    }
    return always_pauses(control) || (bindings.action_of(control) == Action::chat && !command_of(control));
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
        return paused_by_pad_ ? UiCommand::back : UiCommand::confirm;
    }
    return menu_command(control, bindings, context_ == Context::typing);
}

bool ActionMapper::holds(Action action, bool include_stale) const {
    return std::ranges::any_of(held_, [&](const Held& held) {
        return (include_stale || !held.stale) && bindings.action_of(held.control) == action;
    });
}

} // namespace buckshot::input
