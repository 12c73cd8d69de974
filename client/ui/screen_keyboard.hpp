#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::ui {

/// Shows a keyboard over the lower half of the screen, for typing into `edit` by gamepad, touch or mouse.
void screen_keyboard(Gui& gui, TextEdit& edit);

} // namespace buckshot::ui
