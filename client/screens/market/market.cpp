#include "client/screens/market/market.hpp"

#include "client/render/story/dialogue_box.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/market/market_signs.hpp"
#include "client/screens/market/wares.hpp"
#include "client/screens/roads/road_signs.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;
using gfx::icon_of;
using gfx::icon_side;

constexpr int road_sign_width = 94;

/// Returns the place for a sign about the vote between roads or a failed objective. On a narrow screen that
/// covers the market's name.
Rect draw_signs(Gui& gui, const View& view, Rect awning) {
    DrawList& draw = gui.draw();
    const int inset = gui.is_narrow() ? 5 : 14;
    const Rect strip{awning.x + inset, awning.y + (awning.h > 30 ? 3 : -1), awning.w - 2 * inset,
                     market_sign_height};
    const Rect purse = draw_signboard(
        draw, {strip.x, strip.y, gui.font().width(std::to_string(view.primary()->coins), 2) + 29, strip.h});
    draw_price(gui, {purse.x + 2, purse.y, purse.w - 2, purse.h}, view.primary()->coins, true, 2);

    Rect sign = middle(strip, gui.is_narrow() ? 94 : 116);
    sign.x = std::max(sign.x, purse.right() + 3);
    draw_market_sign(gui, sign);
    draw_market_clock(gui, view, {strip.right() - market_clock_width, strip.y, market_clock_width, strip.h});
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

void draw_shelf(Gui& gui, const UpgradeLevels& levels, Rect shelf) {
    const int pitch =
        gui.is_narrow() ? std::clamp(shelf.w / 10 - 1, icon_side, icon_side + 6) : icon_side + 6;
    cut_left(shelf, 2);
    const Rect whole = shelf;
    for (const Upgrade upgrade : enum_values<Upgrade>()) {
        if (shelf.h > 0 && levels[upgrade] > 0) {
            if (shelf.w < pitch && gui.is_narrow()) {
                // Go on with a second row, above the first.
                shelf = {whole.x, whole.y, whole.w, shelf.h - icon_side - 2};
            }
            draw_owned_upgrade(gui.draw(), cut_left(shelf, pitch), upgrade, levels[upgrade]);
        }
    }
}

/// Draws the whole market except the wares. Returns what `draw_signs` does.
Rect draw_market_frame(Gui& gui, const View& view, const MarketLayout& layout, gfx::MerchantPose pose) {
    gui.set_shade(theme::black.faded(0.35F));
    draw_stall(gui, layout);
    const Rect road_sign = draw_signs(gui, view, layout.awning);
    draw_failure_sign(gui, view, road_sign);
    draw_booth(gui, view, layout.booth, pose);
    draw_shelf(gui, view.primary()->status.build.upgrades, layout.shelf);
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

/// The tile of the `index`th of `count` fixed wares. On a narrow screen they take two rows.
Rect ware_tile(const Gui& gui, Rect area, int index, int count) {
    if (!gui.is_narrow()) {
        return column(area, index, count);
    }
    const int above = (count + 1) / 2;
    Rect row = stacked(area, index < above ? 0 : 1, 2);
    cut_bottom(row, 2);
    return index < above ? column(row, index, above) : column(row, index - above, count - above);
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

/// Calls `has_focus(ware, rect)` for each ware, to learn whether to highlight it. Returns whether the
/// line for a description is in use.
template <typename HasFocus>
bool draw_wares(Gui& gui, const LocalPlayerView& customer, const MarketLayout& layout, HasFocus has_focus) {
    for (std::size_t i = 0; i < offer_count; ++i) {
        const int place = static_cast<int>(i);
        const Rect card = gui.is_narrow() ? stacked(layout.cards, place, offer_count)
                                          : column(layout.cards, place, offer_count);
        draw_card(gui, customer, i, card, has_focus(static_cast<Ware>(i), card),
                  gui.is_narrow() ? CardShape::strip : CardShape::upright);
    }
    const std::span<const FixedWare> shown = fixed_wares_of(*customer.stall);
    int index = 0;
    bool described = false;
    for (const FixedWare& ware : shown) {
        const Rect tile = ware_tile(gui, layout.wares, index++, static_cast<int>(shown.size()));
        const bool focused = has_focus(ware.ware, tile);
        draw_fixed_ware(gui, customer, ware, tile, focused);
        gui.draw().wrapped_text(layout.description, focused ? ware.description : "",
                                {.color = market_colors::paper, .align = Align::centre});
        described = described || focused;
    }
    return described;
}

} // namespace

Rect Market::show_paused(GameSession& game_session, Gui& gui) {
    const View& view = game_session.client.view();
    const MarketLayout layout = market_layout(gui);
    draw_market_frame(gui, view, layout, visit_.merchant_pose(gui.input().now));
    const bool described = draw_wares(gui, *view.primary(), layout, [&](Ware ware, Rect rect) {
        return offer(gui, game_session, ware, rect);
    });
    gui.draw().text(layout.description, described ? "" : "PAUSED. Take your time.",
                    {.color = market_colors::coin, .align = Align::centre});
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
    const bool described = draw_wares(gui, *view.primary(), layout, [&](Ware ware, Rect rect) {
        return offer(gui, game_session, ware, rect);
    });
    const Response road = road_sign_button(gui, view, road_sign, described ? Rect{} : layout.description);
    if (gui.is_compact() && !described && !road.focused) {
        draw_news(gui, game_session.client, layout.description);
    }

    Rect row = layout.buttons;
    const int compact_width =
        gui.is_narrow() ? row.w * 3 / 5 : std::min(96, (row.w - render::DialogueBox::box_size.x) / 2 - 4);
    if (button(gui, cut_right(row, gui.is_compact() ? compact_width : 96), {"done", "DONE"},
               {.primary = true, .text_size = gui.is_compact() ? 2 : 1})) {
        game_session.purchases[0].add(Ware::done);
    }
    if (gui.back()) {
        gui.state().focus.widget = "done";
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
        const bool hints_menu = view.players.size() == 1;
        prompts(gui, cut_left(row, hints_menu ? 140 : 76),
                {{{controls.prompt(UiCommand::confirm), "buy"},
                  {hints_menu ? controls.prompt(input::Action::pause) : "", "menu"}}});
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

bool Market::offer(Gui& gui, GameSession& game_session, Ware ware, Rect rect) {
    const Response response = gui.widget(ware_ids[ware], rect);
    if (response.activated) {
        visit_.buy(gui, game_session, *game_session.client.view().primary(), ware);
    }
    return response.focused;
}

} // namespace buckshot::app
