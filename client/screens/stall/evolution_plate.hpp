#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The two parts of an evolution run together, and it appears. `age` is the time since it was gained.
void draw_evolution(ui::Gui& gui, ui::Rect plate, Upgrade evolution, Duration age);

} // namespace buckshot::app
