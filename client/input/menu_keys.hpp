#pragma once

#include "client/input/controls.hpp"

namespace buckshot::input {

/// The menu command for a control. Arrows, Enter, Esc and their pad equivalents cannot be rebound;
/// Space and the player's own movement keys work too, unless they are `typing`.
std::optional<UiCommand> menu_command(Control control, const Bindings& bindings, bool typing);

/// The control that always gives `command`, on a pad or on the keyboard.
Control fixed_menu_control(UiCommand command, bool pad);

/// The menu direction for a stick's tilt, with hysteresis: it stays `last` until the stick clearly leaves it.
std::optional<UiCommand> stick_direction(Vec2 tilt, std::optional<UiCommand> last);

/// Gathers menu commands, and repeats the latest direction while it is held.
class MenuQueue {
public:
    void press(UiCommand command);
    void release(UiCommand command);
    std::vector<UiCommand> take(Instant now);

private:
    std::vector<UiCommand> commands_;
    std::optional<UiCommand> held_;
    std::optional<Instant> next_repeat_;
};

} // namespace buckshot::input
