#include "client/screens/stall/captions.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "client/screens/stall/market_colors.hpp"
#include "client/screens/stall/offer.hpp"
#include "client/screens/stall/wares.hpp"
#include "common/game/builds/upgrade_text.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace stall_words {

using market_colors::coin;
using market_colors::paper;

constexpr Color warning = Color::hex(0xFFA0A0);

StallCaption plain(std::string_view title, std::string_view text, std::string_view verb) {
    return {title, coin, "", {{std::string(text), paper}}, verb};
}

StallCaption about_offer(const Offer& offer, bool with_numbers) {
    const RarityStyle& rarity = rarity_style(offer.upgrade);
    StallCaption caption{
        def(offer.upgrade).title, rarity.light, std::string(rarity.name), {}, offer.can_buy() ? "buy" : ""};
    const auto [partner, evolution] = offer.fusion;
    if (offer.needs_slot) {
        caption.sentences.push_back({"It needs a slot. Sell an upgrade first.", warning});
    } else if (offer.pairing == Pairing::fuses) {
        caption.sentences.push_back(
            {fmt::format("★ This fuses into {}!", def(evolution).title), rarity_style(evolution).light});
    }
    caption.sentences.push_back({std::string(def(offer.upgrade).description), paper});
    if (with_numbers && offer.price) {
        caption.sentences.push_back({offer.numbers, theme::good});
    }
    const bool owned = offer.pairing == Pairing::partner_owned;
    if (!offer.needs_slot && (owned || offer.pairing == Pairing::partner_missing)) {
        caption.sentences.push_back(
            {fmt::format("Fuses with {}{} at top level.", owned ? "your " : "", def(partner).title),
             owned ? theme::good : market_colors::paper_shade});
    }
    return caption;
}

StallCaption about_lock(const Offer& offer) {
    if (!offer.price) {
        return plain("LOCK", "There is nothing here to lock.", "");
    }
    const std::string_view title = def(offer.upgrade).title;
    return offer.locked ? plain(title, "Locked: it stays through rerolls, and to the next lull.", "unlock")
                        : plain(title, "Lock it, to keep it through rerolls and to the next lull.", "lock");
}

StallCaption about_fixed_ware(const LocalPlayerView& customer, Ware ware) {
    const Stall& stall = *customer.stall;
    const std::span<const FixedWare> fixed = fixed_wares_of(stall);
    const auto found = std::ranges::find(fixed, ware, &FixedWare::ware);
    if (found == fixed.end()) {
        return plain("DONE", "You are ready for the next wave.", "finish");
    }
    StallCaption caption =
        plain(found->title, found->description, stall.affords(ware, customer.coins) ? "buy" : "");
    caption.note = stall.prices[ware] ? "" : found->unavailable_text;
    return caption;
}

StallCaption about_slot(const LocalPlayerView& customer, const StallState& state) {
    const Build& build = customer.status.build;
    const std::optional<Upgrade> upgrade = upgrade_at(build, state.cursor);
    if (!upgrade) {
        return plain("FREE SLOT", "Room for one more kind of upgrade.", "");
    }
    const std::string_view title = def(*upgrade).title;
    const int price = sale_price(*upgrade, build.upgrades[*upgrade]);
    StallCaption caption{title, rarity_style(*upgrade).light, "", {}, "sell"};
    if (state.selling) {
        caption.sentences = {{fmt::format("Press again to sell all of {} for {}.", title, price), warning}};
        return caption;
    }
    Build others = build;
    others.upgrades[*upgrade] = 0;
    caption.sentences = {{effect_of(*upgrade, apply_build(customer.base_stats, others),
                                    apply_build(customer.base_stats, build)),
                          paper},
                         {fmt::format("Sells for {}.", price), coin}};
    return caption;
}

StallCaption about_reroll(const LocalPlayerView& customer) {
    const Stall& stall = *customer.stall;
    if (std::ranges::count(stall.locked, false) == 0) {
        return plain("REROLL", "Every offer is locked.", "");
    }
    const bool possible = stall.accepts({.kind = OrderKind::reroll}, customer.coins, customer.status.build);
    return plain("REROLL", "New offers, except the locked. Each reroll costs more.",
                 possible ? "reroll" : "");
}

} // namespace stall_words
} // namespace

StallCaption stall_caption(const LocalPlayerView& customer, const StallState& state, bool with_numbers) {
    using namespace stall_words;
    const Spot spot = state.cursor;
    if (state.evolution) {
        return plain(def(*state.evolution).title, def(*state.evolution).description, "");
    }
    if (spot.kind == SpotKind::lock || (spot.is_offer() && state.locking)) {
        return about_lock(describe_offer(customer, spot.index));
    }
    if (const std::optional<Relic> relic = relic_at(customer.status.build, spot)) {
        return plain(def(*relic).title, def(*relic).description, "");
    }
    switch (spot.kind) {
    case SpotKind::ware:
        return spot.is_offer() ? about_offer(describe_offer(customer, spot.index), with_numbers)
                               : about_fixed_ware(customer, spot.ware());
    case SpotKind::slot: return about_slot(customer, state);
    case SpotKind::reroll: return about_reroll(customer);
    case SpotKind::lock_tool: return plain("LOCK", "Pick an offer to keep, or to let go.", "pick");
    case SpotKind::shelf: return plain("YOUR SHELF", "Sell an upgrade, or look at your relics.", "open");
    case SpotKind::more:
        return plain("MORE", state.tools_shown ? "Back to the other wares." : "Reroll, lock or sell.",
                     "show");
    case SpotKind::next_page: return plain("YOUR SHELF", "There is more on it.", "turn");
    default: return plain("YOUR SHELF", "Back to the offers.", "close");
    }
}

void draw_sentences(Gui& gui, Rect area, std::span<const StallCaption::Sentence> sentences, Duration age,
                    Align align) {
    constexpr int pitch = 10;
    constexpr Duration turn_time = 2500ms;
    const auto room = static_cast<std::size_t>(std::max(1, (area.h + 1) / pitch));
    std::vector<std::vector<StallCaption::Sentence>> turns(1);
    for (const auto& [text, color] : sentences) {
        const std::vector<std::string> lines = gui.font().wrapped(text, area.w);
        if (!turns.back().empty() && turns.back().size() + lines.size() > room) {
            turns.emplace_back();
        }
        for (const std::string& line : lines) {
            (turns.back().size() < room ? turns.back() : turns.emplace_back()).push_back({line, color});
        }
    }
    const auto& shown = turns[static_cast<std::size_t>(age / turn_time) % turns.size()];
    cut_top(area, align == Align::centre ? (area.h - static_cast<int>(shown.size()) * pitch) / 2 : 0);
    for (const auto& [text, color] : shown) {
        gui.draw().text(cut_top(area, pitch), text, {.color = color, .align = align});
    }
}

} // namespace buckshot::app
