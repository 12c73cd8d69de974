#pragma once

#include "client/screens/summary/run_summary.hpp"

namespace buckshot::app {

/// The height of `summary_tile` in the panel that is being declared.
int summary_tile_height(ui::Gui& gui, const RunSummary& summary);
/// A panel row with the whole summary in brief. Returns true when it is pressed.
bool summary_tile(ui::Gui& gui, const RunSummary& summary, Portraits& portraits);
/// For a panel with no room for the tile: just the ending, in `rect`. Returns true when it is pressed.
bool ending_tile(ui::Gui& gui, ui::Rect rect, const Ending& ending, Portraits& portraits);

} // namespace buckshot::app
