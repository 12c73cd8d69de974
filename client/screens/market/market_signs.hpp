#pragma once

#include "client/ui/gui.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

// What the market shows of the whole team. `view` must be of a campaign.

inline constexpr int market_sign_height = 22;
inline constexpr int market_clock_width = 54;

/// The sign that says MARKET.
void draw_market_sign(ui::Gui& gui, ui::Rect sign);
/// The sign that shows how the vote between roads stands, with the road `own` framed. It draws nothing if
/// there is no vote.
void draw_road_sign(ui::Gui& gui, const View& view, ui::Rect sign, bool focused,
                    std::optional<Road> own = {});
/// Whether the objective of the wave before this lull failed. That often happens just as the market opens.
bool objective_failed(const View& view);
/// The sign that says so. It draws nothing otherwise.
void draw_failure_sign(ui::Gui& gui, const View& view, ui::Rect sign);
/// The seconds until the next wave. It draws nothing while the lull has no time limit.
void draw_market_clock(ui::Gui& gui, const View& view, ui::Rect sign);
/// A heart for each of the team's lives, each `step` on from the last.
void draw_team_lives(ui::Gui& gui, const View& view, ui::Point first, ui::Point step);
/// How many have finished shopping. If there is room it also draws each player's hat, ticked once they have.
void draw_ready_players(ui::Gui& gui, const View& view, ui::Rect rect);

} // namespace buckshot::app
