#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::ui {

/// Keys over the lower half of the screen, for typing into `entry` by gamepad, touch or mouse.
void screen_keyboard(Gui& gui, Entry& entry);

} // namespace buckshot::ui
