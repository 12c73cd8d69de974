#include "client/screens/journal/find_notes.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "common/game/builds/unlocks.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {
namespace find_words {

using namespace ui;
using gfx::icon_of;
using profile::Finds;

/// Takes out of `note` all that would spoil it.
FindNote unless_unfound(FindNote note, bool found, std::string hint) {
    if (found) {
        note.found = true;
        return note;
    }
    return {.id = note.id,
            .icon = note.icon.dulled(),
            .title = "???",
            .color = theme::dim,
            .paragraphs = {{std::move(hint), theme::dim}},
            .recipe = note.recipe};
}

/// Says how to open the thing, if it is locked. A locked thing can still be found, as in a daily hunt.
FindNote with_lock(FindNote note, Unlockable thing, const Achievements& earned) {
    note.locked = !is_unlocked(thing, earned);
    if (note.locked) {
        const AchievementDef& key = def(key_to(thing).value());
        note.kind = "LOCKED";
        note.paragraphs.resize(note.found ? 1 : 0);
        note.paragraphs.push_back(
            {fmt::format("Opened by “{}”: {}", key.title, key.description), theme::accent});
    }
    return note;
}

FindNote note_on(const HunterDef& row, const Finds& finds) {
    return unless_unfound(
        {.id = row.id,
         .icon = icon_of(row.hunter),
         .title = row.title,
         .kind = "HUNTER",
         .paragraphs = {{std::string(row.rule)},
                        {fmt::format("{}, every {} s: {}", row.skill_title,
                                     row.skill_cooldown / ticks_per_second, row.skill_description),
                         theme::bright}}},
        finds.hunters[row.hunter], "Choose this hunter for a campaign or for Horde.");
}

FindNote note_on(const GunDef& row, const Finds& finds) {
    const PlayerStats stats = apply_build({}, {{.gun = row.gun}});
    return unless_unfound(
        {.id = row.id,
         .icon = icon_of(row.gun),
         .title = row.title,
         .kind = "GUN",
         .paragraphs = {{std::string(row.description)},
                        {fmt::format("Holds {}, of {} pellets each.", stats.capacity, stats.pellets),
                         theme::bright}}},
        finds.guns[row.gun], "Choose this gun for a campaign or for Horde.");
}

FindNote note_on(const RelicDef& row, const Finds& finds) {
    constexpr std::array<std::string_view, 3> kinds{"RELIC", "CURSED RELIC", "TEAM RELIC"};
    constexpr std::array<std::string_view, 3> hints{"A boss or a chest may yield it.",
                                                    "Only a boss offers it, and it has a price.",
                                                    "It comes only to those who hunt with a friend."};
    const auto kind = static_cast<std::size_t>(row.kind);
    return unless_unfound({.id = row.id,
                           .icon = icon_of(row.relic),
                           .title = row.title,
                           .kind = std::string(kinds.at(kind)),
                           .color = relic_color(row.relic),
                           .paragraphs = {{std::string(row.description)}}},
                          finds.relics[row.relic], std::string(hints.at(kind)));
}

FindNote upgrade_note(const UpgradeDef& row, const Finds& finds) {
    const RarityStyle& rarity = rarity_style(row.upgrade);
    FindNote note{.id = row.id,
                  .icon = icon_of(row.upgrade),
                  .title = row.title,
                  .kind = std::string(rarity.name),
                  .color = rarity.light,
                  .paragraphs = {{std::string(row.description)},
                                 {fmt::format("{} levels.", row.max_level), theme::dim}}};
    if (const std::optional<Fusion> fusion = fusion_of(row.upgrade)) {
        note.paragraphs.push_back({finds.upgrades[fusion->evolution]
                                       ? fmt::format("Fuses with {} into {}.", def(fusion->partner).title,
                                                     def(fusion->evolution).title)
                                       : "It fuses with another upgrade.",
                                   rarity_style(fusion->evolution).light});
    }
    return unless_unfound(note, finds.upgrades[row.upgrade], "Buy it at the market, or choose it in Horde.");
}

/// Until it is found, it names at most one part, and only one that has been found itself.
FindNote evolution_note(const UpgradeDef& row, const Finds& finds) {
    const RarityStyle& rarity = rarity_style(row.upgrade);
    const bool found = finds.upgrades[row.upgrade];
    auto [first, second] = *row.parts;
    if (!finds.upgrades[first]) {
        std::swap(first, second);
    }
    const bool knows_first = found || finds.upgrades[first];
    const gfx::Icon unknown = icon_of(gfx::MiscIcon::unknown);
    return unless_unfound(
        {.id = row.id,
         .icon = icon_of(row.upgrade),
         .title = row.title,
         .kind = std::string(rarity.name),
         .color = rarity.light,
         .paragraphs = {{fmt::format("{} and {}, at their top levels.", def(first).title, def(second).title),
                         theme::bright},
                        {std::string(row.description)}},
         .recipe = {icon_of(first).dulled(!knows_first), found ? icon_of(second) : unknown}},
        found,
        knows_first
            ? fmt::format("Raise {} and its partner to their top levels. The market names the partner.",
                          def(first).title)
            : "Two upgrades that you have yet to find fuse into it.");
}

} // namespace find_words
} // namespace

std::vector<FindNote> find_notes(JournalPage page, const profile::Finds& finds, const Achievements& earned) {
    using namespace find_words;
    std::vector<FindNote> notes;
    const auto add_all = [&](auto things) {
        for (const auto thing : things) {
            notes.push_back(with_lock(note_on(def(thing), finds), thing, earned));
        }
    };
    switch (page) {
    case JournalPage::hunters: add_all(enum_values<Hunter>()); break;
    case JournalPage::guns: add_all(enum_values<Gun>()); break;
    case JournalPage::relics: add_all(enum_values<Relic>()); break;
    default: break;
    }
    for (const UpgradeDef& row : upgrades) {
        if (page == (row.parts ? JournalPage::evolutions : JournalPage::upgrades)) {
            notes.push_back(row.parts ? evolution_note(row, finds) : upgrade_note(row, finds));
        }
    }
    return notes;
}

ui::Color relic_color(Relic relic) {
    switch (def(relic).kind) {
    case RelicKind::cursed: return ui::theme::bad;
    case RelicKind::team: return ui::theme::good;
    case RelicKind::plain: break;
    }
    return ui::theme::accent;
}

} // namespace buckshot::app
