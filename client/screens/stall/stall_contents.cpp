#include "client/screens/stall/stall_contents.hpp"

#include "client/screens/stall/evolution_plate.hpp"
#include "client/screens/stall/market_colors.hpp"
#include "client/screens/stall/shelf.hpp"
#include "client/screens/stall/wares.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace stall_tools {

using gfx::icon_of;
using gfx::icon_side;
using gfx::MiscIcon;

/// A picture, with its label if the tile has room, and `extra` width after them. Returns that room.
Rect draw_tool(Gui& gui, Rect tile, gfx::Icon icon, std::string_view label, int extra = 0) {
    const int label_width = gui.font().width(label) + 3;
    const bool has_label = icon_side + label_width + extra + 4 <= tile.w;
    Rect line = middle(tile, icon_side + (has_label ? label_width : 0) + extra);
    gui.draw().icon({cut_left(line, icon_side).x, tile.y + (tile.h - icon_side) / 2}, icon);
    if (has_label) {
        gui.draw().text(cut_left(line, label_width), label,
                        {.color = icon.dull ? market_colors::lit : theme::bright, .align = Align::right});
    }
    return line;
}

void draw_reroll(Gui& gui, const LocalPlayerView& customer, Rect tile) {
    const int price = customer.stall->reroll_price();
    const bool possible =
        customer.stall->accepts({.kind = OrderKind::reroll}, customer.coins, customer.status.build);
    Rect rest = draw_tool(gui, tile, icon_of(MiscIcon::reroll).dulled(!possible), "REROLL",
                          small_price_width(gui.font(), price) + 4);
    cut_left(rest, 4);
    draw_small_price(gui, rest, price, price <= customer.coins);
}

void draw_closed_shelf(Gui& gui, const Build& build, Rect tile) {
    constexpr int least_for_line = 7 * icon_side;
    constexpr int label_width = 50;
    if (tile.w >= least_for_line) {
        cut_left(tile, draw_shelf_line(gui.draw(), build, tile));
    }
    if (tile.w >= icon_side + 2) {
        draw_tool(gui, tile.w > least_for_line ? cut_right(tile, label_width + 4) : tile,
                  icon_of(MiscIcon::sell), "SELL");
    }
}

/// The tab under an offer.
void draw_own_lock(Gui& gui, const LocalPlayerView& customer, const Place& place, bool focused) {
    const bool locked = customer.stall->locked[place.spot.index];
    const bool for_sale = customer.stall->prices[place.spot.ware()].has_value();
    const Rect tab = middle({place.rect.x, place.rect.y, place.rect.w, place.rect.h - 1}, 60);
    draw_ware_tile(gui.draw(), tab, focused);
    gui.draw().fill(tab.expanded(-1), locked ? market_colors::steel : theme::none);
    const Color idle = for_sale ? market_colors::paper_shade : market_colors::plank;
    gui.draw().text(
        tab, locked ? "LOCKED" : "LOCK",
        {.color = locked ? market_colors::dark : idle, .align = Align::centre, .shadow = theme::none});
}

void draw_tool_tile(Gui& gui, const LocalPlayerView& customer, const Place& place, const StallState& state,
                    bool focused) {
    const auto [spot, tile] = place;
    draw_ware_tile(gui.draw(), tile, focused);
    if (spot.kind == SpotKind::reroll) {
        draw_reroll(gui, customer, tile);
    } else if (spot.kind == SpotKind::shelf) {
        draw_closed_shelf(gui, customer.status.build, tile);
    } else if (spot.kind == SpotKind::lock_tool) {
        gui.draw().outline(tile, state.locking ? market_colors::steel : theme::none);
        draw_tool(gui, tile, icon_of(MiscIcon::locked), "LOCK");
    } else {
        gui.draw().text(tile, state.tools_shown ? "BACK" : "MORE",
                        {.color = theme::bright, .align = Align::centre});
    }
}

/// Says what the slots are for, if they are spread out and leave room after them.
void draw_shelf_hint(Gui& gui, const Build& build, const Places& places) {
    const auto last = std::ranges::find(places, shelf_spots(build).back(), &Place::spot);
    if (last == places.end() || last + 1 == places.end()) {
        return;
    }
    const Rect room{last->rect.right() + 6, last->rect.y, (last + 1)->rect.x - last->rect.right() - 10,
                    last->rect.h};
    const std::string count = fmt::format("{}/{} slots", build.slots_used(), Build::slots);
    for (const std::string& words : {count + (build.slots_used() > 0 ? ". Pick one to sell." : ""), count}) {
        if (gui.font().width(words) <= room.w) {
            gui.draw().text(room, words, {.color = market_colors::edge});
            return;
        }
    }
}

/// New cards drop into place, one after another.
int deal_offset(Instant now, const StallState& state, std::size_t index) {
    if (!state.rerolled) {
        return 0;
    }
    const float done = Seconds(now - *state.rerolled) / Shopper::deal_time;
    const float left = std::clamp(1 + 0.3F * static_cast<float>(index) - 2 * done, 0.0F, 1.0F);
    return static_cast<int>(7 * left * left);
}

void draw_ware(Gui& gui, const LocalPlayerView& customer, Place place, const StallState& state,
               const StallLook& look, bool focused) {
    const std::size_t index = place.spot.index;
    if (place.spot.is_offer()) {
        const Offer offer = describe_offer(customer, index);
        place.rect.y -= offer.locked ? 0 : deal_offset(gui.input().now, state, index);
        draw_offer_card(gui, offer, place.rect,
                        {look.cards, focused, state.locking, focused && look.awaits_tap});
    } else if (place.spot.ware() == Ware::done) {
        draw_button(gui, place.rect, "DONE", {.primary = focused}, {.focused = focused});
    } else {
        (look.full_tiles ? draw_fixed_ware : draw_small_fixed_ware)(
            gui, customer, fixed_wares_of(*customer.stall)[index - offer_count], place.rect, focused);
    }
}

} // namespace stall_tools
} // namespace

void draw_stall_contents(Gui& gui, const LocalPlayerView& customer, const Places& places,
                         const StallState& state, const StallLook& look) {
    using namespace stall_tools;
    for (const Place& place : places) {
        const bool focused = look.shows_cursor && place.spot == state.cursor;
        switch (place.spot.kind) {
        case SpotKind::ware: draw_ware(gui, customer, place, state, look, focused); break;
        case SpotKind::lock: draw_own_lock(gui, customer, place, focused); break;
        case SpotKind::slot:
        case SpotKind::relic:
            draw_shelf_tile(gui, customer.status.build, place, focused, focused && state.selling);
            break;
        case SpotKind::next_page: draw_button(gui, place.rect, "▶", {}, {.focused = focused}); break;
        case SpotKind::close:
            draw_button(gui, place.rect, place.rect.w >= 36 ? "BACK" : "◀", {}, {.focused = focused});
            break;
        default: draw_tool_tile(gui, customer, place, state, focused); break;
        }
    }
    if (!state.shelf_open) {
        draw_shelf_hint(gui, customer.status.build, places);
    }
    if (state.evolution) {
        draw_evolution(gui, look.evolution_plate, *state.evolution, gui.input().now - state.evolved);
    }
}

} // namespace buckshot::app
