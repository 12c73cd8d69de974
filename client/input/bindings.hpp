#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace buckshot::input {

enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    fire,
    reload,
    chat,
    map_ping,
    net_graph,
    full_screen, ///< Alt+Enter does this too.
    dodge,
    ghost,
    swap,
    narrow, ///< Narrows the spread of multi-shot.
    widen,
    skill,
    first_card, ///< Takes the first reward of a Choice.
    second_card,
    third_card,
    pass,  ///< Takes none of them.
    pause, ///< Esc and a pad's Start always do this too, so that no binding can lock a player out.
};

struct ActionDef {
    Action action;
    std::string_view id;    ///< The action's name in the settings file.
    std::string_view title; ///< The action's name on screen.
};

inline constexpr auto bindable_actions = std::to_array<ActionDef>({
    {Action::up, "up", "UP"},
    {Action::down, "down", "DOWN"},
    {Action::left, "left", "LEFT"},
    {Action::right, "right", "RIGHT"},
    {Action::fire, "fire", "SHOOT"},
    {Action::reload, "reload", "RELOAD"},
    {Action::chat, "chat", "CHAT"},
    {Action::map_ping, "marker", "LOOK HERE"},
    {Action::net_graph, "net-graph", "NETWORK GRAPH"},
    {Action::full_screen, "full-screen", "FULL SCREEN"},
    {Action::dodge, "dodge", "DODGE"},
    {Action::ghost, "ghost", "RAISE GHOST"},
    {Action::swap, "swap", "SWAP PLACES"},
    {Action::narrow, "narrow", "NARROW SPREAD"},
    {Action::widen, "widen", "WIDEN SPREAD"},
    {Action::skill, "skill", "SKILL"},
    {Action::first_card, "card-1", "TAKE CARD 1"},
    {Action::second_card, "card-2", "TAKE CARD 2"},
    {Action::third_card, "card-3", "TAKE CARD 3"},
    {Action::pass, "pass", "TAKE NO CARD"},
    {Action::pause, "pause", "PAUSE"},
});

/// The answers to a Choice: one for each of its options, and then passing.
inline constexpr std::array card_actions{Action::first_card, Action::second_card, Action::third_card,
                                         Action::pass};

constexpr bool is_card_action(Action action) {
    return action >= Action::first_card && action <= Action::pass;
}

constexpr bool is_movement(Action action) {
    return action <= Action::right;
}

enum class ControlType : std::uint8_t { none, key, mouse, pad_button, pad_axis, wheel };

/// A key, a button, a trigger or one direction of the mouse wheel.
struct Control {
    ControlType type = ControlType::none;
    /// SDL's scancode, mouse button, controller button or trigger axis. For the wheel, 1 is up and -1 down.
    int code = 0;

    bool operator==(const Control&) const = default;
};

/// An action has two slots for keys or mouse buttons, and one for a pad's button or trigger.
enum class BindingSlot : std::uint8_t { first, second, pad };
inline constexpr std::array slots{BindingSlot::first, BindingSlot::second, BindingSlot::pad};

/// Whether `control` may be bound in `slot`.
bool fits(Control control, BindingSlot slot);

/// The control's name in the settings file, such as "W", "Mouse Left" or "Pad A". Keys are named by their
/// position on a US keyboard. `Control{}` gives "".
std::string control_id(Control control);
/// The inverse of `control_id`. Ignores case.
std::optional<Control> find_control(std::string_view id);

/// The controls bound to each action. No control is ever in two slots.
class Bindings {
public:
    /// Starts with the default bindings.
    Bindings();

    [[nodiscard]] Control at(Action action, BindingSlot slot) const;
    /// The same, except that an empty slot of `Action::pause` gives the control that always pauses, if any.
    /// The empty pad slot of a card action gives the direction of the D-pad that it borrows from walking.
    [[nodiscard]] Control shown_at(Action action, BindingSlot slot) const;
    [[nodiscard]] std::optional<Action> action_of(Control control) const;

    /// Puts a control that `fits` in a slot; `Control{}` empties the slot. If another action had the
    /// control, the two swap, and that action is returned.
    std::optional<Action> bind(Action action, BindingSlot slot, Control control);

    /// For the actions that a stored file does not list. Gives each a free key and a free pad button, if it
    /// has none but had one by default.
    void assign_fallback_bindings(std::span<const Action> actions);

    bool operator==(const Bindings&) const = default;

private:
    void assign_fallbacks_to(Action action);

    std::array<std::array<Control, slots.size()>, bindable_actions.size()> controls_;
};

} // namespace buckshot::input
