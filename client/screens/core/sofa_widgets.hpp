#pragma once

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {

// Widgets that show the people at this machine.

/// The width of a panel that has room for four whole names.
inline constexpr int sofa_panel_width = 468;

/// Lays a tile for each local player along `line`, with their hat and name, and marks `chosen`'s. On a narrow
/// screen a second line goes under it. Returns the player whose tile was pressed, if any.
std::optional<LocalIndex> player_tiles(ui::Gui& gui, ui::Rect line, const SessionManager& sessions,
                                       const input::Controls& controls,
                                       std::optional<LocalIndex> chosen = {});
/// The same in panel rows.
std::optional<LocalIndex> player_tile_rows(ui::Gui& gui, const SessionManager& sessions,
                                           const input::Controls& controls,
                                           std::optional<LocalIndex> chosen = {});
/// The height of those rows.
int player_tile_rows_height(const ui::Gui& gui, const LocalRoster& roster);
std::string player_tile_id(LocalIndex player);
/// One square tile with everyone's hats, for a screen that has no room for names. Returns true when pressed.
bool hats_tile(ui::Gui& gui, ui::Rect rect, const LocalRoster& roster);

/// Whether the player's place is waiting for a gamepad. A bot needs none.
bool lacks_pad(const SessionManager& sessions, const input::Controls& controls, LocalIndex player);

/// Says for a few seconds, over the fight, that a free gamepad can join.
class JoinHint {
public:
    /// Call it in every frame of play.
    void show(ui::Gui& gui, const input::Controls& controls);

private:
    std::optional<Instant> offered_since_;
};

} // namespace buckshot::app
