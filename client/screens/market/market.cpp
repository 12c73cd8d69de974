#include "client/screens/market/market.hpp"

#include "client/render/story/dialogue_box.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/market/market_signs.hpp"
#include "client/screens/roads/road_signs.hpp"
#include "client/screens/stall/stall_contents.hpp"
#include "client/screens/stall/wares.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;
using gfx::icon_of;
using gfx::icon_side;

constexpr int road_sign_width = 94;

/// Returns the place for a sign about the vote between roads or a failed objective. On a narrow screen that
/// covers the market's name.
Rect draw_signs(Gui& gui, const View& view, Rect awning, bool with_lives) {
    DrawList& draw = gui.draw();
    const int inset = gui.is_narrow() ? 5 : 14;
    const Rect strip{awning.x + inset, awning.y + (awning.h > 24 ? 0 : -1), awning.w - 2 * inset,
                     market_sign_height};
    const Rect purse = draw_signboard(
        draw, {strip.x, strip.y, gui.font().width(std::to_string(view.primary()->coins), 2) + 29, strip.h});
    draw_price(gui, {purse.x + 2, purse.y, purse.w - 2, purse.h}, view.primary()->coins, true, 2);

    Rect sign = middle(strip, gui.is_narrow() ? 94 : 116);
    sign.x = std::max(sign.x, purse.right() + 3);
    draw_market_sign(gui, sign);
    draw_market_clock(gui, view, {strip.right() - market_clock_width, strip.y, market_clock_width, strip.h});
    // On a narrow screen the lives give way to the clock.
    if (with_lives && (!gui.is_narrow() || view.match_state.campaign()->ticks_left == 0)) {
        const int left = gui.is_narrow() ? strip.right() - market_clock_width : purse.right() + 6;
        const Rect board = draw_signboard(draw, {left, strip.y, market_clock_width, strip.h});
        draw_team_lives(gui, view, {board.x + 1, board.y + 1}, {icon_side, 0});
    }
    return gui.is_narrow() ? sign : Rect{sign.right() + 4, sign.y, road_sign_width, sign.h};
}

void draw_booth(Gui& gui, const View& view, Rect booth, gfx::MerchantPose pose) {
    const gfx::Icon merchant = icon_of(pose);
    const int size = std::max(1, booth.w / merchant.side());
    const int side = merchant.side() * size;
    // The lives go over the merchant, or on a narrow screen in a column beside him.
    Point life_at{booth.centre().x - MatchState::max_lives * icon_side / 2,
                  booth.y + (booth.h - side) / 2 - 3};
    Point step{icon_side, 0};
    if (gui.is_narrow()) {
        step = {0, icon_side - 2};
        life_at = {cut_right(booth, icon_side).x, booth.bottom() - MatchState::max_lives * step.y - 3};
    }
    gui.draw().icon({booth.centre().x - side / 2, booth.bottom() - side + 2 * size}, merchant, size);
    draw_team_lives(gui, view, life_at, step);
}

/// Draws the whole market except the wares. Returns what `draw_signs` does.
Rect draw_market_frame(Gui& gui, const View& view, const MarketLayout& layout, gfx::MerchantPose pose) {
    gui.set_shade(theme::black.faded(0.35F));
    draw_stall(gui, layout);
    const Rect road_sign = draw_signs(gui, view, layout.awning, layout.booth.w == 0);
    draw_failure_sign(gui, view, road_sign);
    if (layout.booth.w > 0) {
        draw_booth(gui, view, layout.booth, pose);
    }
    return road_sign;
}

/// Shows how the vote between roads stands, if there is one, and explains it in `description` while it has
/// the focus.
Response road_sign_button(Gui& gui, const View& view, Rect sign, Rect description) {
    const std::optional<RoadOffer> offer = road_offer_in(view);
    if (!offer) {
        return {};
    }
    // A finger's target reaches up over the awning.
    const int height = gui.at_least_target(sign.h);
    const Response response = gui.widget(road_sign_id, {sign.x, sign.bottom() - height, sign.w, height});
    const std::optional<Road> vote = road_vote_of(view, view.primary_id());
    draw_road_sign(gui, view, sign, response.focused, vote);
    if (response.focused && description.h > 0) {
        gui.draw().wrapped_text(description,
                                vote ? fmt::format("Your vote: {}. See the roads again.", def(*vote).title)
                                     : "See the two roads, and vote.",
                                {.color = market_colors::paper, .align = Align::centre});
    }
    return response;
}

/// On a compact screen, the line for a description otherwise shows the latest chat, or who is ready.
void draw_news(Gui& gui, const GameClient& client, Rect area) {
    const Instant since = gui.input().now - chat_lifetime;
    if (!client.chat().empty() && client.chat().back().received >= since) {
        const int lines = area.h / Font::line_height;
        draw_chat(gui, client,
                  {area.x + 2, area.centre().y + (lines - 2) * Font::line_height / 2, area.w - 4,
                   Font::line_height},
                  lines, since);
    } else if (client.view().players.size() > 1) {
        draw_ready_players(gui, client.view(), {area.x, area.centre().y - 8, area.w, 15});
    }
}

bool has_fresh_chat(const Gui& gui, const GameClient& client) {
    return !client.chat().empty() && gui.input().now - client.chat().back().received < 4s;
}

bool needs_two_taps(const Gui& gui) {
    return gui.is_compact() && gui.input().device == InputDevice::touch;
}

/// `verb` says what confirming does, and is empty if it does nothing.
void draw_market_prompts(Gui& gui, const input::Controls& controls, Rect row, const std::string& verb,
                         bool hints_menu) {
    const std::array<Prompt, 2> items{{{verb.empty() ? "" : controls.prompt(UiCommand::confirm), verb},
                                       {hints_menu ? controls.prompt(input::Action::pause) : "", "menu"}}};
    if (hints_menu || !verb.empty()) {
        prompts(gui, cut_left(row, prompts_width(gui.font(), items) + 12), items);
    }
}

} // namespace

Rect Market::show_paused(GameSession& game_session, Gui& gui) {
    const View& view = game_session.client.view();
    const MarketLayout layout = market_layout(gui);
    draw_market_frame(gui, view, layout, visit_.merchant_pose(gui.input().now));
    if (const std::optional<StallCaption> caption = serve(gui, game_session, layout)) {
        draw_caption(gui, layout.description, *caption);
    } else {
        gui.draw().text(layout.description, "PAUSED. Take your time.",
                        {.color = market_colors::coin, .align = Align::centre});
    }
    if (gui.is_compact() && !gui.is_narrow()) {
        // The buttons are over the dialogue.
        gui.draw().rounded_rect(layout.buttons.expanded(2), market_colors::dark);
    }
    return layout.buttons;
}

MarketExit Market::show(GameSession& game_session, const input::Controls& controls, Gui& gui) {
    const View& view = game_session.client.view();
    const Instant now = gui.input().now;
    const MarketLayout layout = market_layout(gui);
    const std::size_t first_shape = gui.draw().shapes().size();
    wait_for_idle_input(gui);
    const Rect road_sign = draw_market_frame(gui, view, layout, visit_.merchant_pose(now));
    const std::optional<StallCaption> caption = serve(gui, game_session, layout);
    const bool described = caption && !(gui.is_compact() && has_fresh_chat(gui, game_session.client) &&
                                        now - shopper_.state().cursor_moved > 2s);
    const Response road = road_sign_button(gui, view, road_sign, described ? Rect{} : layout.description);
    if (described) {
        draw_caption(gui, layout.description, *caption);
    } else if (gui.is_compact() && !road.focused) {
        draw_news(gui, game_session.client, layout.description);
    }

    Rect row = layout.buttons;
    const int compact_width =
        gui.is_narrow() ? row.w * 3 / 5 : std::min(96, (row.w - render::DialogueBox::box_size.x) / 2 - 4);
    if (button(gui, cut_right(row, gui.is_compact() ? compact_width : 96), {"done", "DONE"},
               {.primary = true, .text_size = gui.is_compact() ? 2 : 1})) {
        shopper_.point_at(now, Spot::of(Ware::done));
        press(gui, game_session);
    }
    if (gui.back()) {
        shopper_.back(now);
        gui.state().focus.widget = shopper_.state().cursor.id();
    }
    // Only touch needs a MENU button, but it also stands in for the prompts where they have no room.
    const bool has_menu_button = controls.device() == InputDevice::touch || gui.is_compact();
    const int menu_width = gui.is_compact() ? std::min(compact_width, row.w - 4) : 56;
    const bool wants_pause = has_menu_button && button(gui, cut_left(row, menu_width), {"menu", "MENU"});
    cut_right(row, 6);
    if (view.players.size() > 1 && !gui.is_compact()) {
        draw_ready_players(gui, view, row);
    }
    if (!has_menu_button) {
        draw_market_prompts(gui, controls, row, std::string(caption ? caption->verb : "choose"),
                            view.players.size() == 1);
    }

    gui.draw().shift(first_shape, -visit_.drop_left(now, layout.whole.bottom()));
    if (road.activated) {
        gui.play(UiSound::confirm);
        return MarketExit::crossroads;
    }
    return wants_pause ? MarketExit::pause_menu : MarketExit::none;
}

void Market::wait_for_idle_input(Gui& gui) {
    const MenuInput& input = gui.input();
    if (visit_.is_first_frame(input.now)) {
        gui.state().focus = {};
    }
    if (guard_.blocks(input.now, input.pointer.pressed || input.command == UiCommand::confirm)) {
        gui.ignore_input();
    }
}

std::optional<StallCaption> Market::serve(Gui& gui, GameSession& game_session, const MarketLayout& layout) {
    const LocalPlayerView& customer = *game_session.client.view().primary();
    const StallState& state = shopper_.state();
    shopper_.watch(gui.input().now, customer);
    const Places places = market_places(gui, layout, customer, state);
    bool focused = false;
    for (const Place& place : places) {
        focused = follow_widget(gui, game_session, place) || focused;
    }
    if (!focused) {
        shopper_.point_at(gui.input().now, Spot::of(Ware::done));
    }
    tapped_ = tapped_ == state.cursor && !state.rerolled ? tapped_ : std::nullopt;
    const bool shows_cursor = focused && (!needs_two_taps(gui) || !state.cursor.is_offer() || tapped_);
    draw_stall_contents(gui, customer, places, state,
                        {.cards = gui.is_narrow() ? CardShape::strip : CardShape::upright,
                         .shows_cursor = shows_cursor,
                         .awaits_tap = tapped_.has_value(),
                         .evolution_plate = layout.middle});
    return shows_cursor ? std::optional(stall_caption(customer, state, false)) : std::nullopt;
}

bool Market::follow_widget(Gui& gui, GameSession& game_session, const Place& place) {
    const Response response = gui.widget(place.spot.id(), place.rect);
    if (response.focused) {
        shopper_.point_at(gui.input().now, place.spot);
    }
    if (!response.activated) {
        return response.focused;
    }
    const StallState& state = shopper_.state();
    if (needs_two_taps(gui) && place.spot.is_offer() && !state.locking && !state.evolution &&
        tapped_ != place.spot) {
        tapped_ = place.spot;
    } else {
        press(gui, game_session);
        gui.state().focus.widget = state.cursor.id();
    }
    return true;
}

void Market::press(Gui& gui, GameSession& game_session) {
    const LocalPlayerView& customer = *game_session.client.view().primary();
    if (shopper_.press(gui, customer, game_session.purchases[customer.index])) {
        visit_.note_payment(gui.input().now);
    }
}

void Market::draw_caption(Gui& gui, Rect area, StallCaption caption) const {
    const StallState& state = shopper_.state();
    const SpotKind kind = state.cursor.kind;
    // A tile on the shelf may have no name on it.
    if ((kind == SpotKind::slot || kind == SpotKind::relic) && !state.selling) {
        caption.sentences.front().text.insert(0, fmt::format("{}: ", caption.title));
    }
    draw_sentences(gui, area, caption.sentences, gui.input().now - state.cursor_moved, Align::centre);
}

} // namespace buckshot::app
