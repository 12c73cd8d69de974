// Small displays of the vote between two roads, which the team holds in the lull after a boss.

#pragma once

#include "client/ui/gui.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

/// The id of the market's widget for the vote.
inline constexpr std::string_view road_sign_id = "road";
/// The size of a `draw_road_tally` that has its two roads side by side.
inline constexpr ui::Point road_tally_size{58, 15};

/// The two roads that the team is voting on. Empty when there is no vote.
std::optional<RoadOffer> road_offer_in(const View& view);
/// What a player has voted for, as the server last told it.
std::optional<Road> road_vote_of(const View& view, PlayerId player);
/// The road of `offer` that is not `vote`, or the first if there is no vote.
Road other_road(const RoadOffer& offer, std::optional<Road> vote);
/// The name of the act that both roads lead to.
std::string_view next_act_name(const View& view);

void draw_road_emblem(ui::DrawList& draw, ui::Point centre, Road road);
/// The hat of each player who has voted for `road`, from the right of `row`. They crowd together if they
/// must.
void draw_road_voters(ui::DrawList& draw, const View& view, Road road, ui::Rect row);
/// Each road's emblem and votes, side by side or, in a narrow `rect`, one over the other. The road `own` is
/// framed.
void draw_road_tally(ui::Gui& gui, const View& view, const RoadOffer& offer, ui::Rect rect,
                     std::optional<Road> own = {});
/// An overlay with both roads and their voters, for a spectator or for a player who has left the market.
void draw_road_vote_plate(ui::Gui& gui, const View& view, const RoadOffer& offer);

} // namespace buckshot::app
