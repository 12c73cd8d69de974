// How a stall shows what the player owns.

#pragma once

#include "client/screens/stall/spots.hpp"

namespace buckshot::app {

/// The slots and relics in a line, at the left of `row`. Any that do not fit are only counted. Returns the
/// width that they took.
int draw_shelf_line(ui::DrawList& draw, const Build& build, ui::Rect row);
/// One slot or relic, with its name and what it sells for if the tile has room. `selling` asks to confirm.
void draw_shelf_tile(ui::Gui& gui, const Build& build, const Place& place, bool focused, bool selling);

} // namespace buckshot::app
