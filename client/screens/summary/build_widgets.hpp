#pragma once

#include "client/screens/summary/build.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The width for a panel that lists `build`: a long one gets more columns.
int build_panel_width(const ui::Gui& gui, std::span<const BuildItem> build);
/// The height of `build_rows` in a panel of that width.
int build_rows_height(const ui::Gui& gui, std::span<const BuildItem> build);
/// Panel rows with each item's picture, name, level and effect.
void build_rows(ui::Gui& gui, std::span<const BuildItem> build);
/// Panel rows with `describe_run`, if that says anything.
void run_facts_rows(ui::Gui& gui, const View& view);
/// A panel row that sets a build apart from the rows above.
void build_heading(ui::Gui& gui);

/// The height of `draw_build_icons` at this width.
int build_icons_height(std::span<const BuildItem> build, int width);
/// Only the pictures and levels of what the player chose, in centred lines.
void draw_build_icons(ui::Gui& gui, ui::Rect area, std::span<const BuildItem> build);

} // namespace buckshot::app
