#include "client/screens/market/wares.hpp"

#include "client/screens/market/market_layout.hpp"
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

constexpr TextStyle card_text_style{
    .color = market_colors::wall, .align = Align::centre, .shadow = theme::none};

constexpr int small_coin_pitch = 9;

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

/// A blank card, with its border and its highlight outside `card`.
void draw_card_paper(DrawList& draw, Rect card, bool focused, bool affordable) {
    draw.rounded_rect(card.expanded(2), focused ? market_colors::coin : theme::none);
    draw.rounded_rect(card.expanded(1), theme::black);
    draw.rounded_rect(card, market_colors::paper_shade);
    draw.fill(card.expanded(-2), affordable ? market_colors::paper : market_colors::paper_shade);
}

void draw_card_title(DrawList& draw, Rect band, const UpgradeDef& upgrade, bool affordable) {
    draw.rounded_rect(band, affordable ? market_colors::cloth : market_colors::plank);
    draw.wrapped_text(band, upgrade.title, {.color = theme::bright, .align = Align::centre});
}

/// The upgrade's picture, as large as fits in the square `medal`.
void draw_medal(DrawList& draw, Rect medal, const UpgradeDef& upgrade, bool on_offer) {
    const int size = medal.w / icon_side;
    const int inset = (medal.w - size * icon_side) / 2;
    draw.rounded_rect(medal, market_colors::dark);
    draw.rounded_rect(medal.expanded(-1), on_offer ? theme::highlight : market_colors::wall);
    draw.icon({medal.x + inset, medal.y + inset}, icon_of(upgrade.upgrade), size);
}

void draw_ware_tile(DrawList& draw, Rect tile, bool focused) {
    draw.rounded_rect(tile, focused ? market_colors::coin : market_colors::dark);
    draw.fill(tile.expanded(-1), focused ? theme::highlight : market_colors::dark);
}

} // namespace

std::span<const FixedWare> fixed_wares_of(const Stall& stall) {
    return std::span(fixed_wares).first(fixed_wares.size() - (stall.prices[fixed_wares.back().ware] ? 0 : 1));
}

int widest_description(const Font& font) {
    int widest = 0;
    for (const UpgradeDef& upgrade : upgrades) {
        widest = std::max(widest, font.width(upgrade.description));
    }
    for (const FixedWare& ware : fixed_wares) {
        widest = std::max(widest, font.width(ware.description));
    }
    return widest;
}

int widest_upgrade_title(const Font& font) {
    int widest = 0;
    for (const UpgradeDef& upgrade : upgrades) {
        widest = std::max(widest, font.width(upgrade.title));
    }
    return widest;
}

void draw_card(Gui& gui, const LocalPlayerView& customer, std::size_t index, Rect card, bool focused,
               CardShape shape) {
    const auto ware = static_cast<Ware>(index);
    const UpgradeDef& upgrade = def(customer.stall->offers[index]);
    const std::optional<int> price = customer.stall->prices[ware];
    const bool affordable = customer.stall->affords(ware, customer.coins);
    const int owned = customer.status.build.upgrades[upgrade.upgrade];
    DrawList& draw = gui.draw();
    const bool strip = shape == CardShape::strip;
    const bool roomy = strip ? card.h >= 66 : gui.is_tall();
    card = card.expanded(-2);
    card.y -= focused && !strip ? 2 : 0;
    draw_card_paper(draw, card, focused, affordable);
    draw_card_title(draw, cut_top(card, roomy ? 16 : 13), upgrade, affordable);

    // The description goes under the medal and the price, or on a strip between them.
    Rect middle = strip ? Rect{card.x, card.y, card.w, card.h - 2} : cut_top(card, roomy ? 48 : 40);
    cut_left(middle, roomy && !strip ? 10 : 5);
    const Rect medal{middle.x, middle.centre().y - 18, 36, 36};
    draw_medal(draw, medal, upgrade, price.has_value());
    const Rect tag{strip ? card.right() - 61 : (medal.right() + card.right()) / 2 - 28, medal.y, 56, 19};
    draw.rounded_rect(tag, price ? market_colors::dark : theme::highlight);
    if (price) {
        draw_price(gui, {tag.x + 2, tag.y, tag.w - 2, tag.h}, *price, affordable, *price < 100 ? 2 : 1);
    } else {
        draw.text(tag, "✓ YOURS", {.color = theme::good, .align = Align::centre});
    }
    draw.text({tag.x, tag.bottom() + 1, tag.w, 9}, fmt::format("LEVEL {}", owned + (price ? 1 : 0)),
              card_text_style);
    draw_levels(gui, {tag.x, tag.bottom() + 10, tag.w, 8}, upgrade, owned, price.has_value());

    if (strip) {
        card = {medal.right(), card.y + 1, tag.x - medal.right(), card.h};
    }
    const std::vector<std::string> lines = gui.font().wrapped(upgrade.description, card.w - 8);
    const int pitch = roomy ? Font::line_height : 10;
    cut_top(card, (card.h - 4 - static_cast<int>(lines.size()) * pitch) / 2);
    for (const std::string& line : lines) {
        draw.text(cut_top(card, pitch), line, card_text_style);
    }
}

void draw_small_card(Gui& gui, const LocalPlayerView& customer, std::size_t index, Rect card, bool focused) {
    constexpr int small_medal = icon_side;
    constexpr int large_medal = 2 * icon_side + 2;
    constexpr int min_tag_width = 44;
    const auto ware = static_cast<Ware>(index);
    const UpgradeDef& upgrade = def(customer.stall->offers[index]);
    const std::optional<int> price = customer.stall->prices[ware];
    const bool affordable = customer.stall->affords(ware, customer.coins);
    DrawList& draw = gui.draw();
    card = card.expanded(-2);
    draw_card_paper(draw, card, focused, affordable);
    // Every card has the same form, whichever upgrade is on it.
    const int band_height = widest_upgrade_title(gui.font()) <= card.w ? 11 : 21;
    if (card.h >= band_height + small_medal + 2) {
        draw_card_title(draw, cut_top(card, band_height), upgrade, affordable);
    }

    // Beside a large medal there may be no room for the levels, which then go under it.
    const bool levels_beside_large = card.w >= large_medal + min_tag_width + 6;
    const bool levels_below = !levels_beside_large && card.h >= large_medal + 10;
    const Rect below = cut_bottom(card, levels_below ? 10 : 0);
    const bool large = levels_below || (levels_beside_large && card.h >= large_medal + 2);
    const int side = large ? large_medal : std::min(card.h, small_medal + 2);
    const int tag_width = std::min(card.w - side - 6, 54);
    const int margin = (card.w - side - tag_width) / 3;
    const Rect medal{card.x + margin, card.y + (card.h - side + (levels_below ? 1 : 0)) / 2, side, side};
    draw_medal(draw, medal, upgrade, price.has_value());

    const int tag_top = levels_below ? 8 : (large ? 2 : 0);
    const Rect tag{card.right() - margin - tag_width, medal.y + tag_top, tag_width, large ? 19 : 10};
    const int large_price_width = icon_side + 3 + gui.font().width(std::to_string(price.value_or(0)), 2);
    draw.rounded_rect(tag, price ? market_colors::dark : theme::highlight);
    if (!price) {
        draw.text(tag, tag.w >= min_tag_width ? "YOURS" : "✓",
                  {.color = theme::good, .align = Align::centre});
    } else if (large && large_price_width <= tag.w) {
        draw_price(gui, middle(tag, large_price_width), *price, affordable, 2);
    } else {
        draw_small_price(gui, middle(tag, small_price_width(gui.font(), *price)), *price, affordable);
    }
    draw_levels(gui, levels_below ? below : Rect{tag.x, tag.bottom(), tag.w, medal.bottom() - tag.bottom()},
                upgrade, customer.status.build.upgrades[upgrade.upgrade], price.has_value());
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

void draw_owned_upgrade(DrawList& draw, Rect rect, Upgrade upgrade, int level) {
    draw.icon({rect.x + 1, rect.bottom() - icon_side + 1}, icon_of(upgrade));
    draw.text({rect.x, rect.bottom() - 9, std::max(icon_side, rect.w - 3), 9},
              level > 1 ? std::to_string(level) : "", {.color = market_colors::coin, .align = Align::right});
}

} // namespace buckshot::app
