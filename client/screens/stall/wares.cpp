#include "client/screens/stall/wares.hpp"

#include "client/screens/stall/market_colors.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;
using gfx::icon_of;
using gfx::icon_side;
using gfx::MiscIcon;

namespace {

constexpr auto fixed_wares = std::to_array<FixedWare>({
    {Ware::beetle, icon_of(MiscIcon::beetle), "BEETLE", "heals", "A mending beetle heals your wounds.",
     "FULL HP"},
    {Ware::combo, icon_of(MiscIcon::combo), "COMBO", "x2 score", "The team scores double for a while.",
     "RUNNING"},
    {Ware::ghost, icon_of(Item::ghost), "GHOST", "+1 charge",
     "One more charge: a ghost to change places with.", "FULL"},
    {Ware::recovery, icon_of(MiscIcon::recovery), "RECOVERY", "a retry",
     "If the run is lost, you can retry it from this lull.", "SAVED"},
    {Ware::resurrection, icon_of(MiscIcon::resurrection), "RABBIT", "revives",
     "Brings your companion back to life.", ""},
});

constexpr int small_coin_pitch = 9;

} // namespace

void draw_ware_tile(DrawList& draw, Rect tile, bool focused) {
    draw.rounded_rect(tile, focused ? market_colors::coin : market_colors::plank);
    draw.fill(tile.expanded(-1), focused ? theme::highlight : market_colors::dark);
}

std::span<const FixedWare> fixed_wares_of(const Stall& stall) {
    return std::span(fixed_wares).first(fixed_wares.size() - (stall.prices[fixed_wares.back().ware] ? 0 : 1));
}

int widest_description(const Font& font) {
    int widest = 0;
    for (const UpgradeDef& upgrade : upgrades) {
        widest = std::max(widest, upgrade.parts ? 0 : font.width(upgrade.description));
    }
    for (const FixedWare& ware : fixed_wares) {
        widest = std::max(widest, font.width(ware.description));
    }
    return widest;
}

void draw_fixed_ware(Gui& gui, const LocalPlayerView& customer, const FixedWare& ware, Rect tile,
                     bool focused) {
    const std::optional<int> price = customer.stall->prices[ware.ware];
    const bool affordable = customer.stall->affords(ware.ware, customer.coins);
    DrawList& draw = gui.draw();
    draw_ware_tile(draw, tile, focused);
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
        cut_left(tile, draw_small_price(gui, tile, *price, affordable) + 4);
        cut_right(tile, 5);
        draw.text(tile, gui.font().width(ware.summary) <= tile.w ? ware.summary : "",
                  {.color = market_colors::edge, .align = Align::right});
    } else {
        draw.text(tile, ware.unavailable_text, {.color = market_colors::edge});
    }
}

void draw_small_fixed_ware(Gui& gui, const LocalPlayerView& customer, const FixedWare& ware, Rect tile,
                           bool focused) {
    constexpr int price_height = 10;
    const std::optional<int> price = customer.stall->prices[ware.ware];
    const bool affordable = customer.stall->affords(ware.ware, customer.coins);
    DrawList& draw = gui.draw();
    draw_ware_tile(draw, tile, focused);
    if (!price) {
        draw.icon(tile.centre() - Point{icon_side / 2, icon_side / 2}, ware.icon.dulled());
        return;
    }
    const int price_width = small_price_width(gui.font(), *price);
    if (tile.h >= icon_side + price_height + 2) {
        const int top = tile.centre().y - (icon_side + price_height) / 2;
        draw.icon({tile.centre().x - icon_side / 2, top}, ware.icon);
        draw_small_price(gui, middle({tile.x, top + icon_side, tile.w, price_height}, price_width), *price,
                         affordable);
        return;
    }
    const std::string figure = std::to_string(*price);
    const bool with_coin = icon_side + price_width + 6 <= tile.w;
    Rect line = middle(tile, icon_side + 1 + (with_coin ? price_width + 1 : gui.font().width(figure)));
    draw.icon({cut_left(line, icon_side + (with_coin ? 2 : 1)).x, tile.centre().y - icon_side / 2},
              ware.icon);
    if (with_coin) {
        draw_small_price(gui, line, *price, affordable);
    } else {
        draw.text(line, figure, {.color = affordable ? market_colors::coin : theme::bad});
    }
}

void draw_price(Gui& gui, Rect rect, int price, bool affordable, int size) {
    gui.draw().icon({rect.x, rect.centre().y - icon_side / 2}, icon_of(Item::coin).dulled(!affordable));
    cut_left(rect, icon_side + 1);
    gui.draw().text(rect, std::to_string(price),
                    {.color = affordable ? market_colors::coin : theme::bad, .size = size});
}

int draw_small_price(Gui& gui, Rect rect, int price, bool affordable) {
    gui.draw().rounded_rect({rect.x, rect.y + (rect.h - Font::cap_height) / 2, 6, Font::cap_height},
                            affordable ? market_colors::coin : market_colors::lit);
    cut_left(rect, small_coin_pitch);
    gui.draw().text(rect, std::to_string(price), {.color = affordable ? market_colors::coin : theme::bad});
    return small_price_width(gui.font(), price);
}

int small_price_width(const Font& font, int price) {
    return small_coin_pitch + font.width(std::to_string(price));
}

} // namespace buckshot::app
