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
    narrow, ///< The spread of multi-shot.
    widen,
    pause, ///< Always Esc and a pad's Start, so that no binding can lock a player out.
};

struct ActionDef {
    Action action;
    std::string_view id;    ///< Its name in the settings file.
    std::string_view title; ///< Its name on screen.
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
});

enum class ControlType : std::uint8_t { none, key, mouse, pad_button, pad_axis, wheel };

/// Something to press.
struct Control {
    ControlType type = ControlType::none;
    /// SDL's scancode, mouse button, controller button or trigger axis. The wheel's are 1 for up and -1.
    int code = 0;

    bool operator==(const Control&) const = default;
};

/// An action has two places for keys or mouse buttons, and one for a pad's button or trigger.
enum class BindingSlot : std::uint8_t { first, second, pad };
inline constexpr std::array slots{BindingSlot::first, BindingSlot::second, BindingSlot::pad};

/// Whether `control` may be bound in `slot`.
bool fits(Control control, BindingSlot slot);

/// Its name in the settings file, such as "W", "Mouse Left" or "Pad A". Keys are named by their
/// position on a US keyboard, and no control is "".
std::string control_id(Control control);
/// Ignores case.
std::optional<Control> find_control(std::string_view id);

/// Which control does what. No control is ever in two places.
class Bindings {
public:
    /// The defaults.
    Bindings();

    [[nodiscard]] Control at(Action action, BindingSlot slot) const;
    [[nodiscard]] std::optional<Action> action_of(Control control) const;

    /// Puts a control that `fits` in a slot; `Control{}` empties the slot. If another action had the
    /// control, the two swap, and that action is returned.
    std::optional<Action> bind(Action action, BindingSlot slot, Control control);

    /// Gives `action` a free key if it has no key, and a free pad button if it has no button but had
    /// one by default.
    void assign_fallback_bindings(Action action);

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::array<Control, slots.size()>, bindable_actions.size()> controls_;
};

} // namespace buckshot::input
