#include "client/screens/roads/road_signs.hpp"

#include "client/assets/script.hpp"
#include "client/gfx/hats.hpp"
#include "client/render/guidance/emblems.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "common/game/modes/campaign_defs.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

int votes_for_road(const View& view, Road road) {
    return static_cast<int>(std::ranges::count(view.players, road, &PlayerView::road_vote));
}

} // namespace

std::optional<RoadOffer> road_offer_in(const View& view) {
    const CampaignState* const campaign = view.match_state.campaign();
    return campaign != nullptr && campaign->phase == CampaignPhase::lull ? campaign->road_offer
                                                                         : std::nullopt;
}

std::optional<Road> road_vote_of(const View& view, PlayerId player) {
    const PlayerView* const voter = view.find(player);
    return voter != nullptr ? voter->road_vote : std::nullopt;
}

Road other_road(const RoadOffer& offer, std::optional<Road> vote) {
    return vote == offer.front() ? offer.back() : offer.front();
}

std::string_view next_act_name(const View& view) {
    static const std::vector<std::string_view> names = lines_under(read_script("campaign"), "acts");
    return names.at(static_cast<std::size_t>(std::min(act_of(view.wave) + 1, act_count - 1)));
}

void draw_road_emblem(DrawList& draw, Point centre, Road road) {
    draw.sprite(centre, render::emblem_of(road));
}

void draw_road_voters(DrawList& draw, const View& view, Road road, Rect row) {
    constexpr int hat_width = gfx::hat_area.w;
    const int pitch =
        std::min(hat_width + 2, (row.w - hat_width) / std::max(votes_for_road(view, road) - 1, 1));
    Point at{row.right() - hat_width / 2, row.centre().y};
    for (const PlayerView& player : view.players) {
        if (player.road_vote == road) {
            draw_hat(draw, at, player.color_index);
            at.x -= pitch;
        }
    }
}

void draw_road_tally(Gui& gui, const View& view, const RoadOffer& offer, Rect rect, std::optional<Road> own) {
    const Point size{road_tally_size.x / 2, road_tally_size.y};
    const bool in_a_row = rect.w >= road_tally_size.x;
    const Point step = in_a_row ? Point{size.x, 0} : Point{0, size.y - 1};
    Point corner{rect.x + (rect.w - size.x - step.x) / 2, rect.y + (rect.h - size.y - step.y) / 2};
    for (const Road road : offer) {
        Rect entry{corner.x, corner.y, size.x, size.y};
        if (road == own) {
            gui.draw().outline(entry, theme::accent);
        }
        draw_road_emblem(gui.draw(), cut_left(entry, render::emblem_side + 2).centre(), road);
        gui.draw().text(entry, std::to_string(votes_for_road(view, road)),
                        {.color = theme::bright, .align = Align::centre});
        corner = corner + step;
    }
}

void draw_road_vote_plate(Gui& gui, const View& view, const RoadOffer& offer) {
    constexpr int pitch = 10;
    constexpr int road_height = 3 * pitch + 1;
    constexpr int emblem_width = render::emblem_side + 4;
    const Font& font = gui.font();
    const std::string heading = fmt::format("THE ROAD TO {}", next_act_name(view));
    int width = font.width(heading);
    for (const Road road : offer) {
        width = std::max(width, emblem_width +
                                    std::max(font.width(def(road).hardship), font.width(def(road).reward)));
    }
    DrawList& draw = gui.draw();
    const std::size_t first = draw.shapes().size();
    Rect plate = middle(
        {0, overlay::below_counters(gui.bounds().w), gui.bounds().w, pitch + 2 * road_height + 5}, width + 8);
    draw.rounded_rect(plate, theme::border);
    draw.fill(plate.expanded(-1), theme::panel);
    plate = middle(plate.expanded(-2), width);
    draw.text(cut_top(plate, pitch + 1), heading, {.color = theme::dim, .align = Align::centre});
    for (const Road road : offer) {
        Rect entry = cut_top(plate, road_height);
        draw_road_emblem(draw, cut_left(entry, emblem_width).centre() - Point{2, 0}, road);
        Rect top = cut_top(entry, pitch);
        cut_left(top, draw.text(top, def(road).title, {.color = theme::accent}).w + 4);
        draw.text(cut_right(top, font.width("00") + 3), std::to_string(votes_for_road(view, road)),
                  {.color = theme::bright, .align = Align::right});
        draw_road_voters(draw, view, road, top);
        draw.text(cut_top(entry, pitch), def(road).hardship, {.color = theme::bad});
        draw.text(cut_top(entry, pitch), def(road).reward, {.color = theme::good});
    }
    draw.group_as_overlay(first, overlay::Kind::road_vote);
}

} // namespace buckshot::app
