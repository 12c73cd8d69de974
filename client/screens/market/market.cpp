#include "client/screens/market/market.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/story/dialogue_box.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/market/market_layout.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;
using gfx::icon_of;
using gfx::icon_side;
using gfx::MiscIcon;

struct FixedWare {
    Ware ware;
    std::string_view id;
    gfx::Icon icon;
    std::string_view title;
    std::string_view summary; ///< Shown on the tile, since a finger cannot hover to read `description`.
    std::string_view description;
    std::string_view unavailable_text; ///< Shown instead of the price when the ware is not for sale.
};

constexpr auto fixed_wares = std::to_array<FixedWare>({
    {Ware::beetle, "beetle", icon_of(MiscIcon::beetle), "BEETLE", "heals",
     "A mending beetle heals your wounds.", "FULL HP"},
    {Ware::combo, "combo", icon_of(MiscIcon::combo), "COMBO", "x2 score",
     "The team scores double for a while.", "RUNNING"},
    {Ware::ghost, "ghost", icon_of(Item::ghost), "GHOST", "+1 charge",
     "One more charge: a ghost to change places with.", "FULL"},
    {Ware::recovery, "recovery", icon_of(MiscIcon::recovery), "RECOVERY", "a retry",
     "If the run is lost, you can retry it from this lull.", "SAVED"},
    {Ware::resurrection, "resurrection", icon_of(MiscIcon::resurrection), "RABBIT", "revives",
     "Brings your companion back to life.", ""},
});

constexpr TextStyle card_text_style{
    .color = market_colors::wall, .align = Align::centre, .shadow = theme::none};

void draw_price(Gui& gui, Rect rect, int price, bool affordable, int size) {
    gui.draw().icon({rect.x, rect.centre().y - icon_side / 2}, icon_of(Item::coin).dulled(!affordable));
    cut_left(rect, icon_side + 1);
    gui.draw().text(rect, std::to_string(price),
                    {.color = affordable ? market_colors::coin : theme::bad, .size = size});
}

/// A pip for each level: those owned, the one on offer, and those left.
void draw_levels(Gui& gui, Rect row, const UpgradeDef& upgrade, int owned, bool on_offer) {
    constexpr int pitch = 7;
    const int left = row.centre().x - upgrade.max_level * pitch / 2;
    for (int level = 0; level < upgrade.max_level; ++level) {
        const Rect pip{left + level * pitch, row.centre().y - 3, pitch - 1, 6};
        const bool next = level == owned && on_offer && gui.blink();
        gui.draw().rounded_rect(pip, market_colors::wall);
        gui.draw().fill(pip.expanded(-1),
                        level < owned ? theme::accent : (next ? theme::good : market_colors::paper_shade));
    }
}

void draw_card(Gui& gui, const LocalPlayerView& customer, std::size_t index, Rect card, bool focused) {
    const auto ware = static_cast<Ware>(index);
    const UpgradeDef& upgrade = def(customer.stall->offers[index]);
    const std::optional<int> price = customer.stall->prices[ware];
    const bool affordable = customer.stall->affords(ware, customer.coins);
    const int owned = customer.status.upgrades[upgrade.upgrade];
    DrawList& draw = gui.draw();
    const bool roomy = gui.is_narrow() ? card.h >= 66 : gui.is_tall();
    card = card.expanded(-2);
    card.y -= focused && !gui.is_narrow() ? 2 : 0;
    draw.rounded_rect(card.expanded(2), focused ? market_colors::coin : theme::none);
    draw.rounded_rect(card.expanded(1), theme::black);
    draw.rounded_rect(card, market_colors::paper_shade);
    draw.fill(card.expanded(-2), affordable ? market_colors::paper : market_colors::paper_shade);
    const Rect band = cut_top(card, roomy ? 16 : 13);
    draw.rounded_rect(band, affordable ? market_colors::cloth : market_colors::plank);
    draw.text(band, upgrade.title, {.color = theme::bright, .align = Align::centre});

    // The description goes under the medal and the price, or on a narrow screen between them.
    Rect middle = gui.is_narrow() ? Rect{card.x, card.y, card.w, card.h - 2} : cut_top(card, roomy ? 48 : 40);
    cut_left(middle, roomy && !gui.is_narrow() ? 10 : 5);
    const Rect medal{middle.x, middle.centre().y - 18, 36, 36};
    draw.rounded_rect(medal, market_colors::dark);
    draw.rounded_rect(medal.expanded(-1), price ? theme::highlight : market_colors::wall);
    draw.icon({medal.x + 2, medal.y + 2}, icon_of(upgrade.upgrade), 2);
    const Rect tag{gui.is_narrow() ? card.right() - 61 : (medal.right() + card.right()) / 2 - 28, medal.y, 56,
                   19};
    draw.rounded_rect(tag, price ? market_colors::dark : theme::highlight);
    if (price) {
        draw_price(gui, {tag.x + 2, tag.y, tag.w - 2, tag.h}, *price, affordable, *price < 100 ? 2 : 1);
    } else {
        draw.text(tag, "✓ YOURS", {.color = theme::good, .align = Align::centre});
    }
    draw.text({tag.x, tag.bottom() + 1, tag.w, 9}, fmt::format("LEVEL {}", owned + (price ? 1 : 0)),
              card_text_style);
    draw_levels(gui, {tag.x, tag.bottom() + 10, tag.w, 8}, upgrade, owned, price.has_value());

    if (gui.is_narrow()) {
        card = {medal.right(), card.y + 1, tag.x - medal.right(), card.h};
    }
    const std::vector<std::string> lines = gui.font().wrapped(upgrade.description, card.w - 8);
    const int pitch = roomy ? Font::line_height : 10;
    cut_top(card, (card.h - 4 - static_cast<int>(lines.size()) * pitch) / 2);
    for (const std::string& line : lines) {
        draw.text(cut_top(card, pitch), line, card_text_style);
    }
}

void draw_fixed_ware(Gui& gui, const LocalPlayerView& customer, const FixedWare& ware, Rect tile,
                     bool focused) {
    const std::optional<int> price = customer.stall->prices[ware.ware];
    const bool affordable = customer.stall->affords(ware.ware, customer.coins);
    DrawList& draw = gui.draw();
    draw.rounded_rect(tile, focused ? market_colors::coin : market_colors::dark);
    draw.fill(tile.expanded(-1), focused ? theme::highlight : market_colors::dark);
    // On a phone, a summary that has no room beside the price goes on a third line.
    const int price_width = price ? gui.font().width(std::to_string(*price)) + 18 : 0;
    const bool summary_below = price && gui.is_compact() && tile.h >= 32 &&
                               icon_side + 6 + price_width + gui.font().width(ware.summary) > tile.w;
    if (summary_below) {
        cut_bottom(tile, (tile.h - 30) / 2);
        draw.text(cut_bottom(tile, 10), ware.summary, {.color = market_colors::edge, .align = Align::centre});
        cut_top(tile, tile.h - 20);
    }
    draw.icon({tile.x + 3, tile.centre().y - icon_side / 2}, ware.icon.dulled(!price));
    cut_left(tile, icon_side + 6);
    tile = {tile.x, tile.centre().y - 11, tile.w, 22};
    draw.text(cut_top(tile, 11), ware.title, {.color = price ? theme::bright : theme::dim});
    if (price) {
        draw.rounded_rect({tile.x, tile.y + 2, 6, 7}, affordable ? market_colors::coin : market_colors::lit);
        cut_left(tile, 9);
        const Color color = affordable ? market_colors::coin : theme::bad;
        cut_left(tile, draw.text(tile, std::to_string(*price), {.color = color}).w + 4);
        cut_right(tile, 5);
        draw.text(tile, gui.font().width(ware.summary) <= tile.w ? ware.summary : "",
                  {.color = market_colors::edge, .align = Align::right});
    } else {
        draw.text(tile, ware.unavailable_text, {.color = market_colors::edge});
    }
}

void draw_signs(Gui& gui, const View& view, Rect awning) {
    DrawList& draw = gui.draw();
    const int inset = gui.is_narrow() ? 5 : 14;
    const Rect strip{awning.x + inset, awning.y + (awning.h > 30 ? 3 : -1), awning.w - 2 * inset, 22};
    const Rect purse = draw_signboard(
        draw, {strip.x, strip.y, gui.font().width(std::to_string(view.primary()->coins), 2) + 29, strip.h});
    draw_price(gui, {purse.x + 2, purse.y, purse.w - 2, purse.h}, view.primary()->coins, true, 2);

    Rect sign = middle(strip, gui.is_narrow() ? 94 : 116);
    sign.x = std::max(sign.x, purse.right() + 3);
    draw.text(draw_signboard(draw, sign), "MARKET",
              {.color = market_colors::paper, .size = 2, .align = Align::centre});

    const int seconds = render::whole_seconds(view.match_state.campaign()->ticks_left);
    if (seconds == 0) {
        return;
    }
    const Rect clock = draw_signboard(draw, {strip.right() - 54, strip.y, 54, strip.h});
    draw.icon({clock.x + 2, clock.y + 1}, icon_of(Upgrade::duration));
    draw.text({clock.x, clock.y, clock.w - 3, clock.h}, std::to_string(seconds),
              {.color = seconds <= 3 && gui.blink() ? theme::bad : theme::bright,
               .size = 2,
               .align = Align::right});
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
    for (int life = 0; life < MatchState::max_lives; ++life, life_at = life_at + step) {
        gui.draw().icon(life_at, icon_of(life < view.match_state.campaign()->lives ? MiscIcon::life
                                                                                   : MiscIcon::lost_life));
    }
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
            const Rect rect = cut_left(shelf, pitch);
            gui.draw().icon({rect.x + 1, rect.bottom() - icon_side + 1}, icon_of(upgrade));
            gui.draw().text({rect.x, rect.bottom() - 9, std::max(icon_side, pitch - 3), 9},
                            levels[upgrade] > 1 ? std::to_string(levels[upgrade]) : "",
                            {.color = market_colors::coin, .align = Align::right});
        }
    }
}

/// Draws a hat icon in each player's colour, ticked once that player has finished shopping.
void draw_ready_players(Gui& gui, const View& view, Rect rect) {
    const std::string count = fmt::format("{}/{} READY", view.players_done_shopping(), view.players.size());
    cut_right(rect,
              gui.draw().text(rect, count, {.color = market_colors::paper, .align = Align::right}).w + 4);
    const int pitch = std::min(12, rect.w / static_cast<int>(view.players.size()));
    for (const PlayerView& player : view.players) {
        const bool done = player.done_shopping;
        const Rect area = cut_right(rect, gui.is_narrow() ? pitch : 12);
        draw_hat(gui.draw(), area.centre() + Point{0, 3}, player.color_index, done ? 1 : 0.45F);
        gui.draw().text({area.x, area.y, area.w, 8}, done ? "✓" : "",
                        {.color = theme::good, .align = Align::centre});
    }
}

/// Draws the whole market except the wares.
void draw_market_frame(Gui& gui, const View& view, const MarketLayout& layout, gfx::MerchantPose pose) {
    gui.set_shade(theme::black.faded(0.35F));
    draw_stall(gui, layout);
    draw_signs(gui, view, layout.awning);
    draw_booth(gui, view, layout.booth, pose);
    draw_shelf(gui, view.primary()->status.upgrades, layout.shelf);
}

/// The `index`th of `count` equal parts of `rect`, one under another.
Rect stacked(Rect rect, int index, int count) {
    return {rect.x, rect.y + index * (rect.h / count), rect.w, rect.h / count};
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

/// Calls `has_focus(ware, id, rect)` for each ware, to learn whether to highlight it. Returns whether the
/// line for a description is in use.
template <typename HasFocus>
bool draw_wares(Gui& gui, const LocalPlayerView& customer, const MarketLayout& layout, HasFocus has_focus) {
    for (std::size_t i = 0; i < offer_count; ++i) {
        const int place = static_cast<int>(i);
        const Rect card = gui.is_narrow() ? stacked(layout.cards, place, offer_count)
                                          : column(layout.cards, place, offer_count);
        draw_card(gui, customer, i, card,
                  has_focus(static_cast<Ware>(i), fmt::format("offer_{}", i + 1), card));
    }
    // The last fixed ware, the resurrection, is shown only while it is for sale.
    const std::span shown =
        std::span(fixed_wares)
            .first(fixed_wares.size() - (customer.stall->prices[fixed_wares.back().ware] ? 0 : 1));
    int index = 0;
    bool described = false;
    for (const FixedWare& ware : shown) {
        const Rect tile = ware_tile(gui, layout.wares, index++, static_cast<int>(shown.size()));
        const bool focused = has_focus(ware.ware, ware.id, tile);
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
    draw_market_frame(gui, view, layout, merchant_pose(gui.input().now));
    const bool described =
        draw_wares(gui, *view.primary(), layout, [&](Ware ware, std::string_view id, Rect rect) {
            return offer(gui, game_session, ware, id, rect);
        });
    gui.draw().text(layout.description, described ? "" : "PAUSED. Take your time.",
                    {.color = market_colors::coin, .align = Align::centre});
    if (gui.is_compact() && !gui.is_narrow()) {
        // The buttons are over the dialogue.
        gui.draw().rounded_rect(layout.buttons.expanded(2), market_colors::dark);
    }
    return layout.buttons;
}

bool Market::show(GameSession& game_session, const input::Controls& controls, Gui& gui) {
    const View& view = game_session.client.view();
    const Instant now = gui.input().now;
    const MarketLayout layout = market_layout(gui);
    const std::size_t first_shape = gui.draw().shapes().size();
    wait_for_idle_input(gui);
    draw_market_frame(gui, view, layout, merchant_pose(now));
    const bool described =
        draw_wares(gui, *view.primary(), layout, [&](Ware ware, std::string_view id, Rect rect) {
            return offer(gui, game_session, ware, id, rect);
        });
    if (gui.is_compact() && !described) {
        draw_news(gui, game_session.client, layout.description);
    }

    Rect row = layout.buttons;
    const int compact_width =
        gui.is_narrow() ? row.w * 3 / 5 : std::min(96, (row.w - render::DialogueBox::box_size.x) / 2 - 4);
    if (button(gui, cut_right(row, gui.is_compact() ? compact_width : 96), {"done", "DONE"},
               {.primary = true, .text_size = gui.is_compact() ? 2 : 1})) {
        game_session.purchases.add(Ware::done);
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

    const float slide_fraction = std::max(0.0F, 1 - Seconds(now - opened_) / 220ms);
    gui.draw().shift(first_shape, -static_cast<int>(slide_fraction * slide_fraction *
                                                    static_cast<float>(layout.whole.bottom())));
    return wants_pause;
}

void Market::wait_for_idle_input(Gui& gui) {
    const MenuInput& input = gui.input();
    if (input.now == opened_) {
        gui.state().focus = {};
    }
    if (last_press_ && input.now - *last_press_ >= input_idle_time) {
        last_press_.reset();
    }
    if (last_press_) {
        last_press_ = input.pointer.pressed || input.command == UiCommand::confirm ? input.now : *last_press_;
        gui.ignore_input();
    }
}

bool Market::offer(Gui& gui, GameSession& game_session, Ware ware, std::string_view id, Rect rect) {
    const LocalPlayerView& customer = *game_session.client.view().primary();
    const Response response = gui.widget(id, rect);
    if (response.activated && customer.stall->affords(ware, customer.coins)) {
        game_session.purchases.add(ware);
        last_purchase_ = gui.input().now;
    } else if (response.activated) {
        gui.play(UiSound::error);
    }
    return response.focused;
}

gfx::MerchantPose Market::merchant_pose(Instant now) const {
    using gfx::MerchantPose;
    if (last_purchase_ && now - *last_purchase_ < 700ms) {
        return MerchantPose::paid;
    }
    const Duration age = now - opened_;
    if (age % 2700ms > 2550ms) {
        return MerchantPose::blinking;
    }
    return age % 1100ms < 550ms ? MerchantPose::idle : MerchantPose::breathing;
}

} // namespace buckshot::app
