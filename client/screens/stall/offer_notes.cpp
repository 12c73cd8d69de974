#include "client/screens/stall/offer_notes.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "client/screens/stall/market_colors.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace offer_notes {

constexpr int pitch = 10;
constexpr int icon_box = gfx::icon_side + 4;
constexpr Color numbers_ink = Color::hex(0x14601E);

/// The line at the foot of a card, which says what is most worth knowing before a press.
struct Footer {
    std::string_view lead;
    std::string_view subject;
    std::string_view mark; ///< Stands in for `lead` where that does not fit.
    Color face = theme::none;
    Color text = theme::bright;
    std::optional<gfx::Icon> icon;
};

std::optional<Footer> footer_of(const Offer& offer, const CardLook& look) {
    using namespace market_colors;
    if (!offer.price) {
        return Footer{"", offer.owned ? "✓ YOURS" : "SOLD OUT", "", theme::highlight, theme::good};
    }
    if (look.locking) {
        return Footer{"", offer.locked ? "UNLOCK THIS" : "LOCK THIS", "?", steel, dark};
    }
    if (offer.needs_slot) {
        return Footer{"", "NEEDS A SLOT", "!", cloth};
    }
    if (look.awaits_tap && offer.can_buy()) {
        return Footer{"", "TAP TO BUY", "", theme::highlight};
    }
    const auto [partner, evolution] = offer.fusion;
    switch (offer.pairing) {
    case Pairing::partner_missing:
        return Footer{"Pairs with", def(partner).title, "+", paper_shade, wall, gfx::icon_of(partner)};
    case Pairing::partner_owned:
        return Footer{"Pairs with your", def(partner).title, "✓",
                      numbers_ink,       theme::bright,      gfx::icon_of(partner)};
    case Pairing::fuses:
        return Footer{"FUSES INTO", def(evolution).title,   "★", rarity_style(evolution).light,
                      dark,         gfx::icon_of(evolution)};
    case Pairing::none: break;
    }
    return std::nullopt;
}

void draw_footer(Gui& gui, Rect rect, const Footer& footer) {
    DrawList& draw = gui.draw();
    draw.rounded_rect(rect, footer.face);
    if (rect.h >= 2 * pitch && !footer.lead.empty()) {
        if (footer.icon && gui.font().width(footer.subject) + icon_box <= rect.w) {
            const Rect box = cut_left(rect, icon_box).expanded(-1);
            draw.rounded_rect(box, market_colors::dark);
            draw.icon({box.x + 1, box.centre().y - gfx::icon_side / 2}, *footer.icon);
        }
        draw.text(cut_top(rect, pitch + 1), footer.lead, card_ink(footer.text));
        draw.text(cut_top(rect, pitch - 2), footer.subject, card_ink(footer.text));
        return;
    }
    std::string words(footer.subject);
    for (const std::string_view before : {footer.mark, footer.lead}) {
        const std::string longer = fmt::format("{} {}", before, footer.subject);
        words = !footer.lead.empty() && gui.font().width(longer) <= rect.w - 2 ? longer : words;
    }
    draw.text(rect, words, card_ink(footer.text));
}

/// Breaks only after commas if it can, so that no pair of numbers is split.
std::vector<std::string> wrap_numbers(const Font& font, std::string_view text, int width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view clause = text.substr(0, std::min(text.find(", "), text.size() - 1) + 1);
        text.remove_prefix(std::min(text.size(), clause.size() + 1));
        if (!lines.empty() && font.width(fmt::format("{} {}", lines.back(), clause)) <= width) {
            lines.back() += fmt::format(" {}", clause);
        } else {
            std::ranges::move(font.wrapped(clause, width), std::back_inserter(lines));
        }
    }
    return lines;
}

} // namespace offer_notes
} // namespace

void draw_offer_notes(Gui& gui, Rect area, const Offer& offer, const CardLook& look) {
    using namespace offer_notes;
    const std::vector<std::string> numbers = wrap_numbers(gui.font(), offer.numbers, area.w - 2);
    std::vector<std::string> lines = gui.font().wrapped(def(offer.upgrade).description, area.w - 2);
    const auto height = [&] { return static_cast<int>(lines.size() + numbers.size()) * pitch; };
    if (const std::optional<Footer> footer = footer_of(offer, look)) {
        const bool tall = look.shape == CardShape::upright && area.h - height() >= 2 * pitch;
        draw_footer(gui, cut_bottom(area, tall ? 2 * pitch : pitch + 1), *footer);
    }
    if (height() > area.h + 2) {
        lines.clear();
    }
    const auto count = static_cast<int>(lines.size() + numbers.size());
    const int step = std::clamp(area.h / std::max(count, 1), Font::cap_height + 1, pitch);
    cut_top(area, (area.h - count * step) / 2);
    for (const std::string& line : lines) {
        gui.draw().text(cut_top(area, step), line, card_ink(market_colors::wall));
    }
    for (const std::string& line : numbers) {
        gui.draw().text(cut_top(area, step), line, card_ink(numbers_ink));
    }
}

void draw_offer_badge(Gui& gui, Rect badge, const Offer& offer, const CardLook& look) {
    const auto footer = offer_notes::footer_of(offer, look);
    if (footer && !footer->mark.empty() && footer->face != market_colors::paper_shade) {
        gui.draw().rounded_rect(badge.expanded(1), theme::black);
        gui.draw().rounded_rect(badge, footer->face);
        gui.draw().text(badge, footer->mark, card_ink(footer->text));
    }
}

} // namespace buckshot::app
