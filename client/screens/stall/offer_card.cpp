#include "client/screens/stall/offer_card.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "client/screens/stall/market_colors.hpp"
#include "client/screens/stall/offer_notes.hpp"
#include "client/screens/stall/wares.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {

using namespace ui;

namespace {
namespace offer_card {

constexpr int band_height = 11;
constexpr int small_medal = gfx::icon_side + 2;
constexpr int large_medal = 2 * gfx::icon_side + 2;
constexpr int pitch = 10;

/// A pip for each level: those owned, the one on offer, and those left.
void draw_levels(Gui& gui, Rect row, const Offer& offer) {
    const int levels = def(offer.upgrade).max_level;
    const int step = std::min(7, row.w / levels);
    const int left = row.centre().x - levels * step / 2;
    for (int level = 0; level < levels; ++level) {
        const Rect pip{left + level * step, row.centre().y - 3, step - 1, 6};
        const bool next = level == offer.level_owned && offer.price && gui.blink();
        const Color empty = next ? theme::good : market_colors::paper_shade;
        gui.draw().rounded_rect(pip, market_colors::wall);
        gui.draw().fill(pip.expanded(-1), level < offer.level_owned ? theme::accent : empty);
    }
}

/// The upgrade's picture, as large as fits, at the left of `row`. It takes its room from `row`.
void draw_medal(DrawList& draw, Rect& row, int side, const Offer& offer) {
    const Rect medal{cut_left(row, side).x, row.y + (row.h - side) / 2, side, side};
    const int size = std::max(1, side / gfx::icon_side);
    const int inset = (side - size * gfx::icon_side) / 2;
    draw.rounded_rect(medal, offer.price ? rarity_style(offer.upgrade).deep : market_colors::wall);
    draw.fill(medal.expanded(-1), market_colors::dark);
    draw.icon({medal.x + inset, medal.y + inset}, gfx::icon_of(offer.upgrade), size);
}

/// The price, in the largest form that fits.
void draw_tag(Gui& gui, Rect tag, const Offer& offer) {
    gui.draw().rounded_rect(tag, offer.price ? market_colors::dark : theme::highlight);
    const std::string figure = offer.price ? std::to_string(*offer.price) : "✓";
    const int large_width = gfx::icon_side + 2 + gui.font().width(figure, 2);
    const int small_width = small_price_width(gui.font(), offer.price.value_or(0));
    if (offer.price && tag.h > gfx::icon_side && large_width <= tag.w) {
        draw_price(gui, middle(tag, large_width), *offer.price, offer.has_coins, 2);
    } else if (offer.price && small_width + 2 <= tag.w) {
        draw_small_price(gui, middle(tag, small_width), *offer.price, offer.has_coins);
    } else {
        const Color color = offer.has_coins ? market_colors::coin : theme::bad;
        gui.draw().text(tag, figure, {.color = offer.price ? color : theme::good, .align = Align::centre});
    }
}

Rect centred_in(Rect rect, Point size) {
    return middle({rect.x, rect.y + (rect.h - size.y) / 2, rect.w, size.y}, std::min(size.x, rect.w));
}

Rect draw_band(DrawList& draw, Rect& card, int height, const Offer& offer) {
    const Rect band = cut_top(card, height);
    draw.rounded_rect(band, offer.price ? rarity_style(offer.upgrade).deep : market_colors::plank);
    return band;
}

void draw_upright(Gui& gui, Rect card, const Offer& offer, const CardLook& look) {
    const RarityStyle& rarity = rarity_style(offer.upgrade);
    const bool large = card.h >= 112;
    gui.draw().text(draw_band(gui.draw(), card, large ? 13 : band_height, offer), def(offer.upgrade).title,
                    {.color = theme::bright, .align = Align::centre});
    Rect head = middle(cut_top(card, large ? large_medal + 5 : small_medal + 3), card.w - (large ? 10 : 4));
    cut_top(head, 2);
    draw_medal(gui.draw(), head, large ? large_medal : small_medal, offer);
    const bool tag_beside = !large && head.w >= 100;
    if (tag_beside) {
        draw_tag(gui, centred_in(cut_right(head, 34), {34, 15}), offer);
    }
    gui.draw().text(cut_top(head, 9), rarity.name, card_ink(rarity.deep));
    if (!tag_beside) {
        draw_tag(gui, large ? middle(cut_top(head, 19), 56) : cut_right(head, 34), offer);
    }
    draw_levels(gui, head, offer);
    cut_bottom(card, 1);
    draw_offer_notes(gui, middle(card, card.w - 2), offer, look);
}

void draw_strip(Gui& gui, Rect card, const Offer& offer, const CardLook& look) {
    const RarityStyle& rarity = rarity_style(offer.upgrade);
    const Rect band = middle(draw_band(gui.draw(), card, band_height, offer), card.w - 16);
    gui.draw().text(band, def(offer.upgrade).title, {.color = theme::bright});
    gui.draw().text(band, rarity.name, {.color = rarity.light, .align = Align::right});
    card = middle(card, card.w - 6);
    draw_medal(gui.draw(), card, card.h >= large_medal + 2 ? large_medal : small_medal, offer);
    Rect right = centred_in(cut_right(card, card.w >= 230 ? 50 : 36), {50, 26});
    draw_tag(gui, cut_top(right, 18), offer);
    draw_levels(gui, right, offer);
    cut_bottom(card, 1);
    draw_offer_notes(gui, middle(card, card.w - 6), offer, look);
}

/// The title if every upgrade's would fit, so that all cards have one form. Otherwise the rarity.
void draw_small_band(Gui& gui, Rect& card, const Offer& offer) {
    int widest = 0;
    int widest_word = 0;
    for (const UpgradeDef& row : upgrades) {
        const int width = row.parts ? 0 : gui.font().width(row.title);
        widest = std::max(widest, width);
        widest_word = std::max(widest_word, row.title.find(' ') == std::string_view::npos ? width : 0);
    }
    const int title_height = widest <= card.w ? band_height : band_height + pitch;
    const TextStyle style{.color = theme::bright, .align = Align::centre};
    if (widest_word <= card.w && card.h >= title_height + small_medal) {
        gui.draw().wrapped_text(draw_band(gui.draw(), card, title_height, offer), def(offer.upgrade).title,
                                style);
    } else if (gui.font().width("UNCOMMON") <= card.w && card.h >= band_height + small_medal) {
        gui.draw().text(draw_band(gui.draw(), card, band_height, offer), rarity_style(offer.upgrade).name,
                        style);
    } else {
        draw_band(gui.draw(), card, std::clamp(card.h - small_medal, 0, 5), offer);
    }
}

void draw_small(Gui& gui, Rect card, const Offer& offer, const CardLook& look) {
    const Rect badge{card.x - 2, card.bottom() - 7, 9, 9};
    draw_small_band(gui, card, offer);
    const bool medal_above = card.h >= large_medal + pitch;
    const bool large = !medal_above && card.h >= large_medal + 2 && card.w >= large_medal + 32;
    card = middle(card, card.w - 2);
    if (medal_above) {
        Rect top = middle(cut_top(card, std::max(large_medal, card.h - small_medal)), large_medal);
        draw_medal(gui.draw(), top, large_medal, offer);
    } else {
        draw_medal(gui.draw(), card, large ? large_medal : std::min(small_medal, card.h), offer);
        cut_left(card, 1);
    }
    const bool has_levels = card.h >= small_medal && card.w >= 30;
    Rect right = centred_in(card, {medal_above ? 42 : 54, std::min(card.h, large ? 27 : small_medal)});
    if (has_levels) {
        draw_levels(gui, cut_bottom(right, 8), offer);
    }
    draw_tag(gui, right, offer);
    draw_offer_badge(gui, badge, offer, look);
}

void draw_padlock(DrawList& draw, Point at) {
    draw.rounded_rect({at.x, at.y - 1, 7, 6}, theme::black);
    draw.rounded_rect({at.x - 1, at.y + 3, 9, 8}, theme::black);
    draw.outline({at.x + 1, at.y, 5, 6}, market_colors::steel);
    draw.fill({at.x, at.y + 4, 7, 6}, market_colors::steel);
    draw.fill({at.x + 3, at.y + 6, 1, 2}, theme::black);
}

} // namespace offer_card
} // namespace

void draw_offer_card(Gui& gui, const Offer& offer, Rect card, const CardLook& look) {
    using namespace offer_card;
    DrawList& draw = gui.draw();
    card = card.expanded(-2);
    card.y -= look.focused && look.shape == CardShape::upright ? 1 : 0;
    draw.rounded_rect(card.expanded(2), look.focused ? market_colors::coin : theme::none);
    draw.rounded_rect(card.expanded(1), offer.locked ? market_colors::steel : theme::black);
    draw.rounded_rect(card, offer.can_buy() ? market_colors::paper : market_colors::paper_shade);
    switch (look.shape) {
    case CardShape::upright: draw_upright(gui, card, offer, look); break;
    case CardShape::strip: draw_strip(gui, card, offer, look); break;
    case CardShape::small: draw_small(gui, card, offer, look); break;
    }
    if (offer.locked) {
        draw_padlock(draw, {card.x - 1, card.y - 3});
    }
}

} // namespace buckshot::app
