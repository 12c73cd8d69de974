#pragma once

#include <array>
#include <cstdint>
#include <optional>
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
    {Action::pause, "pause", "PAUSE"},
});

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
    [[nodiscard]] Control shown_at(Action action, BindingSlot slot) const;
    [[nodiscard]] std::optional<Action> action_of(Control control) const;

    /// Puts a control that `fits` in a slot; `Control{}` empties the slot. If another action had the
    /// control, the two swap, and that action is returned.
    std::optional<Action> bind(Action action, BindingSlot slot, Control control);

    /// Gives `action` a free key and a free pad button, each if it has none but had one by default.
    void assign_fallback_bindings(Action action);

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::array<Control, slots.size()>, bindable_actions.size()> controls_;
};

} // namespace buckshot::input
