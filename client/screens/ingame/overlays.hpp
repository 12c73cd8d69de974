#pragma once

#include "client/net/stats/net_history.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The top of the touch stick's frame.
int stick_top(ui::Rect bounds);

/// The stick, SHOT and the pause button: faint until the screen has been touched. From then on, a button
/// for each of `abilities` too.
void draw_touch_controls(ui::Gui& gui, const input::TouchState& touch, Abilities abilities);

/// Round trip, loss and corrections over the last half minute, with the latest figures. It makes room for the
/// pause button.
void draw_net_graph(ui::Gui& gui, const NetHistory& history, const input::TouchState& touch);

} // namespace buckshot::app
