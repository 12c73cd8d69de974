#pragma once

#include "client/net/stats/net_history.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The lowest line of chat during a run: at the left, clear of the touch controls.
ui::Rect chat_line(const ui::Gui& gui);
/// Where the touch controls leave room for dialogue. Empty unless they are laid out for a phone.
std::optional<ui::Rect> phone_text_strip(const ui::Gui& gui);

/// Draws the stick and the SHOT button, as faint outlines until the screen has been touched. From then on it
/// also draws the pause button, and a button for each of `abilities`. The skill's button shows the icon and
/// the cooldown of the skill of `player`, unless that is null.
void draw_touch_controls(ui::Gui& gui, const input::TouchState& touch, Abilities abilities,
                         const LocalPlayerView* player = nullptr);

/// Plots round-trip time, packet loss and prediction corrections over the last half minute, with the latest
/// figures.
void draw_net_graph(ui::Gui& gui, const NetHistory& history);

} // namespace buckshot::app
