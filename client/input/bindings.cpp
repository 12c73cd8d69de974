#include "client/input/bindings.hpp"

#include "client/input/control_names.hpp"

#include <algorithm>

namespace buckshot::input {
namespace {

template <typename Enum>
constexpr std::size_t index(Enum value) {
    return static_cast<std::size_t>(value);
}

constexpr std::array fallback_controls{key(SDL_SCANCODE_F),
                                       key(SDL_SCANCODE_E),
                                       key(SDL_SCANCODE_G),
                                       key(SDL_SCANCODE_C),
                                       key(SDL_SCANCODE_V),
                                       key(SDL_SCANCODE_X),
                                       key(SDL_SCANCODE_Z),
                                       trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
                                       button(SDL_CONTROLLER_BUTTON_X),
                                       button(SDL_CONTROLLER_BUTTON_Y),
                                       button(SDL_CONTROLLER_BUTTON_LEFTSTICK),
                                       button(SDL_CONTROLLER_BUTTON_RIGHTSTICK)};

/// In the order of `card_actions`.
constexpr std::array card_directions{
    button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), button(SDL_CONTROLLER_BUTTON_DPAD_UP),
    button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), button(SDL_CONTROLLER_BUTTON_DPAD_DOWN)};

static_assert(bindable_actions.size() == index(Action::pause) + 1);

} // namespace

bool fits(Control control, BindingSlot slot) {
    if (control == Control{}) {
        return true;
    }
    // A control without a unique id could not be saved in the settings file.
    return !always_pauses(control) && on_pad(control) == (slot == BindingSlot::pad) &&
           find_control(control_id(control)) == control;
}

Bindings::Bindings() {
    const auto row = [this](Action action) -> auto& { return controls_[index(action)]; };
    row(Action::up) = {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP), button(SDL_CONTROLLER_BUTTON_DPAD_UP)};
    row(Action::down) = {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN),
                         button(SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
    row(Action::left) = {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT),
                         button(SDL_CONTROLLER_BUTTON_DPAD_LEFT)};
    row(Action::right) = {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT),
                          button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)};
    row(Action::fire) = {mouse(SDL_BUTTON_LEFT), key(SDL_SCANCODE_SPACE),
                         trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
    row(Action::reload) = {key(SDL_SCANCODE_R), {}, button(SDL_CONTROLLER_BUTTON_X)};
    row(Action::chat) = {key(SDL_SCANCODE_T), key(SDL_SCANCODE_RETURN), button(SDL_CONTROLLER_BUTTON_BACK)};
    row(Action::map_ping) = {key(SDL_SCANCODE_F), mouse(SDL_BUTTON_MIDDLE), button(SDL_CONTROLLER_BUTTON_Y)};
    row(Action::net_graph) = {key(SDL_SCANCODE_F3)};
    row(Action::full_screen) = {key(SDL_SCANCODE_F11)};
    row(Action::dodge) = {key(SDL_SCANCODE_LSHIFT), mouse(SDL_BUTTON_RIGHT),
                          trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT)};
    row(Action::ghost) = {key(SDL_SCANCODE_Q), {}, button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)};
    row(Action::swap) = {key(SDL_SCANCODE_TAB), {}, button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)};
    row(Action::narrow) = {wheel_up, {}, button(SDL_CONTROLLER_BUTTON_A)};
    row(Action::widen) = {wheel_down, {}, button(SDL_CONTROLLER_BUTTON_B)};
    row(Action::skill) = {key(SDL_SCANCODE_E), mouse(SDL_BUTTON_X1),
                          button(SDL_CONTROLLER_BUTTON_RIGHTSTICK)};
    row(Action::first_card) = {key(SDL_SCANCODE_1)};
    row(Action::second_card) = {key(SDL_SCANCODE_2)};
    row(Action::third_card) = {key(SDL_SCANCODE_3)};
    row(Action::pass) = {key(SDL_SCANCODE_0)};
}

Control Bindings::at(Action action, BindingSlot slot) const {
    return controls_[index(action)][index(slot)];
}

Control Bindings::shown_at(Action action, BindingSlot slot) const {
    if (action == Action::pause && at(action, slot) == Control{}) {
        return std::array{pause_key, Control{}, pause_button}[index(slot)];
    }
    if (is_card_action(action) && slot == BindingSlot::pad && at(action, slot) == Control{}) {
        const Control borrowed = card_directions.at(index(action) - index(Action::first_card));
        const std::optional<Action> holder = action_of(borrowed);
        return !holder || is_movement(*holder) ? borrowed : Control{};
    }
    return at(action, slot);
}

std::optional<Action> Bindings::action_of(Control control) const {
    if (always_pauses(control)) {
        return Action::pause;
    }
    for (const ActionDef& row : bindable_actions) {
        if (control != Control{} && std::ranges::count(controls_[index(row.action)], control) > 0) {
            return row.action;
        }
    }
    // Unless it has an action of its own, the right Shift does what the left one does.
    return control == key(SDL_SCANCODE_RSHIFT) ? action_of(key(SDL_SCANCODE_LSHIFT)) : std::nullopt;
}

std::optional<Action> Bindings::bind(Action action, BindingSlot slot, Control control) {
    if (!fits(control, slot)) {
        return std::nullopt;
    }
    Control& bound = controls_[index(action)][index(slot)];
    const std::optional<Action> holder = action_of(control);
    if (holder) {
        *std::ranges::find(controls_[index(*holder)], control) = bound;
    }
    bound = control;
    return holder == action ? std::nullopt : holder;
}

void Bindings::assign_fallback_bindings(std::span<const Action> actions) {
    // The skill's defaults are also fallbacks, which files from before it rely on. So it gets what is left.
    if (std::ranges::count(actions, Action::skill) > 0) {
        controls_[index(Action::skill)] = {};
    }
    const Bindings defaults;
    for (const Action action : actions) {
        for (const BindingSlot slot : slots) {
            if (const Control usual = defaults.at(action, slot);
                at(action, slot) == Control{} && !action_of(usual)) {
                bind(action, slot, usual);
            }
        }
        assign_fallbacks_to(action);
    }
}

void Bindings::assign_fallbacks_to(Action action) {
    const auto lacks = [&](BindingSlot slot) { return at(action, slot) == Control{}; };
    const Bindings defaults;
    // The skill's second control is a side button, which many mice lack.
    for (const Control fallback : fallback_controls) {
        const BindingSlot slot = on_pad(fallback) ? BindingSlot::pad : BindingSlot::first;
        if (lacks(slot) && defaults.at(action, slot) != Control{} &&
            (on_pad(fallback) || lacks(BindingSlot::second) || action == Action::skill) &&
            !action_of(fallback)) {
            bind(action, slot, fallback);
        }
    }
}

} // namespace buckshot::input
