#include "client/screens/market/sofa_stall.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/render/core/palette.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/roads/road_signs.hpp"
#include "client/screens/stall/captions.hpp"
#include "client/screens/stall/shelf.hpp"
#include "client/screens/stall/stall_contents.hpp"
#include "client/screens/stall/wares.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace stall_parts {

constexpr int line_pitch = 10;
constexpr int stripe_width = 18;

/// An odd number, so that both ends of the awning are the same colour.
int stripes_in(Rect awning) {
    return awning.w / stripe_width / 2 * 2 + 1;
}

void draw_wall(DrawList& draw, Rect wall, int awning_height) {
    draw.rounded_rect(wall.expanded(1), theme::black);
    draw_planks(draw, wall, 22, market_colors::wall, market_colors::dark);
    draw.fill({wall.x, wall.y, wall.w, awning_height + 2}, market_colors::dark.faded(0.6F));
    for (const int x : {wall.x, wall.right() - 2}) {
        draw.fill({x, wall.y, 2, wall.h}, market_colors::lit);
    }
}

/// The awning, with signs for the player's name, HP and coins, and for their vote between roads if
/// `has_vote`. Returns the last of these.
Rect draw_header(Gui& gui, const PlayerView& player, int coins, Rect awning, bool has_vote) {
    constexpr int vote_width = 15;
    DrawList& draw = gui.draw();
    const Color color = gfx::player_color(player.color_index);
    draw_awning(draw, awning, stripes_in(awning), color, render::dimmed(color, 0.625F));

    Rect strip{awning.x + 5, awning.y, awning.w - 10, awning.h >= 18 ? 15 : 13};
    const int purse_width = small_price_width(gui.font(), coins);
    const Rect purse = draw_signboard(draw, cut_right(strip, purse_width + 10));
    draw_small_price(gui, middle(purse, purse_width), coins, true);
    cut_right(strip, 3);

    const std::string hp = fmt::format("HP {}", player.hp);
    draw.text(draw_signboard(draw, cut_right(strip, gui.font().width(hp) + 10)), hp,
              {.color = player.hp <= low_hp ? theme::bad : market_colors::paper, .align = Align::centre});
    cut_right(strip, 3);

    const Rect vote = cut_right(strip, has_vote ? vote_width : 0);
    if (has_vote) {
        draw.rounded_rect(vote.expanded(1), theme::black);
        draw.rounded_rect(vote, market_colors::plank);
        if (player.road_vote) {
            draw_road_emblem(draw, vote.centre(), *player.road_vote);
        } else {
            draw.text(vote, "?", {.color = market_colors::coin, .align = Align::centre});
        }
        cut_right(strip, 2);
    }

    Rect name = draw_signboard(draw, cut_left(strip, std::min(strip.w, gui.font().width(player.name) + 24)));
    draw_hat(draw, cut_left(name, 16).centre(), player.color_index);
    draw.text(name, player.name, {.color = color});
    return vote;
}

/// A bracket at each corner of `rect`. They pulse, so that each player finds their own at a glance.
void draw_cursor(Gui& gui, Rect rect) {
    constexpr int thickness = 2;
    const int arm = std::min(9, rect.h / 3);
    rect = rect.expanded(gui.blink() ? 1 : 0);
    std::vector<Rect> strokes;
    for (const Point size : {Point{arm, thickness}, Point{thickness, arm}}) {
        for (const int x : {rect.x, rect.right() - size.x}) {
            strokes.push_back({x, rect.y, size.x, size.y});
            strokes.push_back({x, rect.bottom() - size.y, size.x, size.y});
        }
    }
    for (const Rect stroke : strokes) {
        gui.draw().fill(stroke.expanded(1), theme::black);
    }
    for (const Rect stroke : strokes) {
        gui.draw().fill(stroke, gfx::white);
    }
}

void draw_stall_wares(Gui& gui, const LocalPlayerView& customer, const SofaStallLayout& layout,
                      const StallState& state, bool shows_cursor) {
    constexpr int full_tile_width = 74;
    const Places places = sofa_places(layout, customer, state);
    const Rect cards = layout.cards;
    if (state.shelf_open) {
        gui.draw().fill({layout.whole.x + 2, cards.y, layout.whole.w - 4, layout.wares.bottom() - cards.y},
                        market_colors::wall);
    }
    draw_stall_contents(gui, customer, places, state,
                        {.cards = layout.full_cards ? CardShape::strip : CardShape::small,
                         .full_tiles = layout.ware_rows > 1 && layout.wares.w / 3 > full_tile_width,
                         .shows_cursor = shows_cursor,
                         .evolution_plate = {cards.x, cards.y, cards.w, layout.tools.bottom() - cards.y}});
    const auto place = std::ranges::find(places, state.cursor, &Place::spot);
    if (shows_cursor && !state.evolution && place != places.end()) {
        draw_cursor(gui, place->rect);
    }
}

/// Takes the prompts' room from the right of `line`. The second is left out if `line` would be too short.
void draw_stall_prompts(Gui& gui, Rect& line, int keep, const StallControls& controls,
                        std::string_view verb) {
    const StallState& state = controls.state;
    const bool backs_out = state.shelf_open || state.locking;
    const std::array<Prompt, 2> items{
        {{verb.empty() ? "" : controls.confirm,
          std::string(controls.by_touch && verb == "buy" ? "again to buy" : verb)},
         {state.cursor == Spot::of(Ware::done) ? "" : controls.back, backs_out ? "back" : "done"}}};
    std::span<const Prompt> shown = items;
    while (!shown.empty() && prompts_width(gui.font(), shown) > line.w - keep) {
        shown = shown.first(shown.size() - 1);
    }
    draw_key_caps(gui, cut_right(line, prompts_width(gui.font(), shown)), shown, market_colors::paper_shade,
                  market_colors::paper);
}

void draw_caption(Gui& gui, const LocalPlayerView& customer, const SofaStallLayout& layout,
                  const StallControls& controls) {
    DrawList& draw = gui.draw();
    Rect area = layout.caption;
    if (controls.unplugged) {
        draw.wrapped_text(
            area, "Plug the gamepad back in to shop.",
            {.color = gui.blink() ? market_colors::coin : theme::bright, .align = Align::centre});
        return;
    }
    const StallState& state = controls.state;
    const StallCaption caption = stall_caption(customer, state, !layout.full_cards);
    cut_top(area, area.h % line_pitch > 3 ? 2 : 0);
    Rect line = cut_top(area, line_pitch + (area.h % line_pitch > 0 ? 1 : 0));
    cut_left(line, draw.text(line, caption.title, {.color = caption.title_color}).w + 5);
    draw_stall_prompts(gui, line, gui.font().width(caption.note) + 4, controls, caption.verb);
    draw.text(line, caption.note, {.color = market_colors::edge});
    draw_sentences(gui, area, caption.sentences, gui.input().now - state.cursor_moved, Align::left);
}

/// Describes the road that the player would change their vote to.
void draw_road_caption(Gui& gui, Road road, Rect area, const StallControls& controls) {
    const RoadDef& terms = def(road);
    cut_top(area, area.h % line_pitch > 3 ? 2 : 1);
    Rect line = cut_top(area, line_pitch + 1);
    cut_left(line, gui.draw().text(line, terms.title, {.color = market_colors::coin}).w + 5);
    const std::array<Prompt, 1> prompt{{{controls.confirm, controls.by_touch ? "to vote" : "vote for it"}}};
    draw_key_caps(gui, cut_right(line, prompts_width(gui.font(), prompt)), prompt, market_colors::paper_shade,
                  market_colors::paper);
    // With room for only one line, the hardship and the reward take turns.
    const bool has_room = area.h >= 2 * line_pitch - 1;
    const bool rewards_turn = gui.age() % 4s >= 2s;
    if (has_room || !rewards_turn) {
        gui.draw().text(cut_top(area, line_pitch), terms.hardship, {.color = market_colors::paper});
    }
    if (has_room || rewards_turn) {
        gui.draw().text(cut_top(area, line_pitch), terms.reward, {.color = theme::good});
    }
}

std::string waiting_line(const View& view) {
    std::vector<std::string> names;
    for (const PlayerView& player : view.players) {
        if (!player.done_shopping) {
            names.push_back(player.name);
        }
    }
    return names.empty() ? "" : fmt::format("Waiting for {}.", list_names(names));
}

/// Slats over the wall, with a sign on them. What the player owns stands on the counter.
void draw_closed_stall(Gui& gui, const View& view, const LocalPlayerView& customer,
                       const SofaStallLayout& layout) {
    constexpr int slat = 6;
    DrawList& draw = gui.draw();
    Rect shutter = layout.whole;
    const Rect counter = cut_bottom(shutter, 2 * line_pitch + 6);
    shutter = middle(shutter, shutter.w - 4);
    draw.fill(shutter, market_colors::wall);
    for (int y = shutter.bottom() - slat; y > shutter.y; y -= slat) {
        draw.fill({shutter.x, y, shutter.w, 1}, market_colors::plank);
        draw.fill({shutter.x, y + slat - 1, shutter.w, 1}, market_colors::dark);
    }
    draw_counter(draw, counter, 3);
    cut_top(shutter, layout.awning.h);
    draw_shelf_line(draw, customer.status.build, middle(cut_bottom(shutter, gfx::icon_side), shutter.w - 2));

    const std::string_view words = customer.stall ? "✓ READY" : "JOINING";
    const Rect sign =
        middle({shutter.x, shutter.centre().y - 11, shutter.w, 24}, gui.font().width(words, 2) + 20);
    draw.text(
        draw_signboard(draw, sign), words,
        {.color = customer.stall ? theme::good : market_colors::paper, .size = 2, .align = Align::centre});
    draw.wrapped_text({counter.x + 3, counter.y + 4, counter.w - 6, counter.h - 4},
                      customer.stall ? waiting_line(view) : "",
                      {.color = market_colors::paper, .align = Align::centre});
}

} // namespace stall_parts
} // namespace

void draw_sofa_stall(Gui& gui, const View& view, const LocalPlayerView& customer,
                     const SofaStallLayout& layout, const StallControls& controls) {
    using namespace stall_parts;
    draw_wall(gui.draw(), layout.whole, layout.awning.h);
    if (!is_shopping(customer)) {
        draw_closed_stall(gui, view, customer, layout);
    }
    const std::optional<RoadOffer> offer = road_offer_in(view);
    Rect vote;
    if (const PlayerView* const player = view.find(customer.id)) {
        vote = draw_header(gui, *player, customer.coins, layout.awning, offer.has_value());
    }
    if (is_shopping(customer)) {
        draw_counter(gui.draw(), layout.counter, (layout.wares.y - layout.counter.y + 1) / 2);
        if (offer && controls.on_road && !controls.unplugged) {
            draw_stall_wares(gui, customer, layout, controls.state, false);
            draw_cursor(gui, {vote.x - 1, vote.y, vote.w + 2, vote.h + 1});
            draw_road_caption(gui, other_road(*offer, road_vote_of(view, customer.id)), layout.caption,
                              controls);
        } else {
            draw_stall_wares(gui, customer, layout, controls.state, true);
            draw_caption(gui, customer, layout, controls);
        }
    }
}

void draw_merchants_booth(Gui& gui, Rect booth, gfx::MerchantPose pose) {
    using namespace stall_parts;
    DrawList& draw = gui.draw();
    const gfx::Icon merchant = gfx::icon_of(pose);
    draw_wall(draw, booth, 15);
    const Rect counter = cut_bottom(booth, 14);
    const Rect awning = cut_top(booth, 15);
    draw_awning(draw, awning, stripes_in(awning), market_colors::cloth, market_colors::paper);
    const int size = std::clamp((booth.h + 6) / merchant.side(), 1, 2);
    const int side = merchant.side() * size;
    draw.icon({booth.centre().x - side / 2, booth.bottom() - side + 2 * size}, merchant, size);
    draw_counter(draw, counter, 4);
}

} // namespace buckshot::app
