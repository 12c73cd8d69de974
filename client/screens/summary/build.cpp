#include "client/screens/summary/build.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "client/screens/journal/figures.hpp"
#include "client/screens/journal/find_notes.hpp"
#include "common/game/builds/upgrade_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::app {
namespace {
namespace build_text {

using gfx::icon_of;

std::vector<BuildItem> loadout_items(const PlayerStats& base, Loadout loadout) {
    const HunterDef& hunter = def(loadout.hunter);
    const GunDef& gun = def(loadout.gun);
    std::vector<BuildItem> items{{icon_of(loadout.hunter), hunter.title, std::string(hunter.rule), "HUNTER"},
                                 {.icon = icon_of(hunter.skill),
                                  .title = hunter.skill_title,
                                  .effect = std::string(hunter.skill_description),
                                  .kind = "SKILL",
                                  .is_chosen = false},
                                 {icon_of(loadout.gun), gun.title, std::string(gun.description), "GUN"}};
    // Only Horde hands out a stronger gun.
    if (base.pellets != PlayerStats{}.pellets) {
        const PlayerStats usual = apply_build({}, {loadout});
        const PlayerStats given = apply_build(base, {loadout});
        items.push_back(
            {.icon = icon_of(Mode::horde),
             .title = "NIGHT POWDER",
             .effect = fmt::format("{} pellets of up to {} kills, {:+}% range, {:+}% reload", given.pellets,
                                   given.pierce + 1, given.range_percent - usual.range_percent,
                                   100 * given.reload_time / usual.reload_time - 100),
             .kind = "HORDE",
             .is_chosen = false});
    }
    return items;
}

BuildItem upgrade_item(const PlayerStats& base, const Build& build, Upgrade upgrade) {
    const UpgradeDef& row = def(upgrade);
    const RarityStyle& rarity = rarity_style(upgrade);
    Build others = build;
    others.upgrades[upgrade] = 0;
    return {icon_of(upgrade),
            row.title,
            effect_of(upgrade, apply_build(base, others), apply_build(base, build)),
            rarity.name,
            rarity.light,
            row.parts ? 0 : std::min<int>(build.upgrades[upgrade], row.max_level),
            row.max_level};
}

} // namespace build_text
} // namespace

std::vector<BuildItem> describe_build(const PlayerStats& base, const Build& build) {
    std::vector<BuildItem> items = build_text::loadout_items(base, build.loadout);
    for (const Upgrade upgrade : build.upgrade_list()) {
        items.push_back(build_text::upgrade_item(base, build, upgrade));
    }
    for (const Relic relic : build.relic_list()) {
        const RelicDef& row = def(relic);
        items.push_back({gfx::icon_of(relic), row.title, std::string(row.description),
                         row.kind == RelicKind::cursed ? "CURSED" : "RELIC", relic_color(relic)});
    }
    return items;
}

std::vector<BuildItem> build_of(const View& view, PlayerId player) {
    const LocalPlayerView* const local = view.find_local(player);
    if (local == nullptr || !def(view.mode).has_builds) {
        return {};
    }
    std::vector<BuildItem> items = describe_build(local->base_stats, local->status.build);
    for (const Twist twist : view.stakes.twists()) {
        items.push_back(
            {.icon = gfx::icon_of(view.stakes.daily ? gfx::MiscIcon::daily : gfx::MiscIcon::peril),
             .title = def(twist).title,
             .effect = std::string(def(twist).description),
             .kind = "TWIST",
             .is_chosen = false});
    }
    return items;
}

std::string describe_run(const View& view) {
    if (!def(view.mode).has_builds) {
        return "";
    }
    std::vector<std::string> facts;
    if (const HordeState* const horde = view.match_state.horde()) {
        if (horde->has_dawn) {
            facts.push_back(fmt::format("LEVEL {}", horde->level));
        }
        facts.push_back(fmt::format("{} {}", horde->dawned ? "DAY" : "NIGHT",
                                    format_play_time(std::int64_t{horde->seconds} * ticks_per_second)));
    }
    if (view.stakes.daily) {
        facts.push_back("DAILY HUNT " + to_string(*view.stakes.daily));
    }
    if (view.stakes.peril > 0) {
        facts.push_back(fmt::format("PERIL {}", view.stakes.peril));
    }
    if (const CampaignState* const campaign = view.match_state.campaign();
        campaign != nullptr && campaign->loop > 0) {
        facts.push_back(fmt::format("LOOP {}", campaign->loop));
    }
    facts.push_back(fmt::format("SEED {}", view.seed));
    return fmt::format("{}", fmt::join(facts, " • "));
}

} // namespace buckshot::app
