#pragma once

#include "client/net/stats/net_history.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The top of the touch stick's frame.
int stick_top(ui::Rect bounds);

/// Draws the stick and the SHOT button, faint until the screen has been touched. From then on it also draws
/// the pause button, and a button for each of `abilities`.
void draw_touch_controls(ui::Gui& gui, const input::TouchState& touch, Abilities abilities);

/// Plots round-trip time, packet loss and prediction corrections over the last half minute, with the latest
/// figures. The graph moves left to clear the touch pause button.
void draw_net_graph(ui::Gui& gui, const NetHistory& history, const input::TouchState& touch);

} // namespace buckshot::app
