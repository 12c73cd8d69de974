#pragma once

#include "client/screens/journal/find_notes.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The note's picture, as one cell of a grid.
void draw_find_tile(ui::Gui& gui, ui::Rect cell, const FindNote& note, bool focused);
/// The whole note.
void draw_find_entry(ui::Gui& gui, ui::Rect area, const FindNote& note);

} // namespace buckshot::app
