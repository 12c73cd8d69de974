#include "common/game/builds/build.hpp"

#include <algorithm>
#include <functional>

namespace buckshot {
namespace {

void apply_levels(PlayerStats& stats, const UpgradeDef& row, int levels) {
    for (int level = std::min(levels, row.max_level); level > 0; --level) {
        row.apply(stats);
    }
}

/// Goes in the order of the table, whatever has been fused, since rounding makes the order matter.
void apply_upgrades(PlayerStats& stats, UpgradeLevels levels) {
    for (const UpgradeDef& row : upgrades) {
        if (row.parts && levels[row.upgrade] > 0) {
            for (const Upgrade part : *row.parts) {
                levels[part] = UpgradeDef::highest_level;
            }
        }
    }
    for (const UpgradeDef& row : upgrades) {
        apply_levels(stats, row, levels[row.upgrade]);
    }
}

void apply_gun(PlayerStats& stats, const GunDef& gun) {
    const auto scale = [](int& value, int percent) { value = (value * percent + 50) / 100; };
    stats.loading = gun.loading;
    stats.trigger = gun.trigger;
    stats.recoil = gun.recoil;
    stats.capacity = gun.shells + (stats.capacity - PlayerStats{}.capacity) * gun.shells_per_upgrade;
    stats.pattern.weight_percent = gun.pellet_percent;
    scale(stats.cooldown, gun.cooldown_percent);
    scale(stats.reload_time, gun.reload_percent);
    scale(stats.pellets, gun.pellet_percent);
    scale(stats.spread_milliradians, gun.spread_percent);
    scale(stats.range_percent, gun.range_percent);
}

template <typename Enum, typename Value>
std::vector<Enum> keys_set_in(const EnumArray<Enum, Value>& values) {
    std::vector<Enum> keys;
    std::ranges::copy_if(enum_values<Enum>(), std::back_inserter(keys),
                         [&](Enum key) { return values[key] != Value{}; });
    return keys;
}

} // namespace

std::vector<Upgrade> Build::upgrade_list() const {
    return keys_set_in(upgrades);
}

std::vector<Relic> Build::relic_list() const {
    return keys_set_in(relics);
}

int Build::slots_used() const {
    return static_cast<int>(std::ranges::count_if(upgrades.values, std::identity{}));
}

bool Build::has_fused(Upgrade upgrade) const {
    const std::optional<Fusion> fusion = fusion_of(upgrade);
    return fusion && upgrades[fusion->evolution] > 0;
}

bool Build::can_raise(Upgrade upgrade) const {
    return !def(upgrade).parts && upgrades[upgrade] < def(upgrade).max_level && !has_fused(upgrade);
}

std::vector<Upgrade> Build::raise(Upgrade upgrade) {
    ++upgrades[upgrade];
    std::vector<Upgrade> evolved;
    const auto is_at_top = [this](Upgrade part) { return upgrades[part] >= def(part).max_level; };
    for (const UpgradeDef& row : buckshot::upgrades) {
        if (row.parts && std::ranges::all_of(*row.parts, is_at_top)) {
            upgrades[row.parts->front()] = upgrades[row.parts->back()] = 0;
            upgrades[row.upgrade] = 1;
            evolved.push_back(row.upgrade);
        }
    }
    return evolved;
}

PlayerStats apply_build(PlayerStats stats, const Build& build) {
    const HunterDef& hunter = def(build.loadout.hunter);
    if (stats.has_skill) {
        stats.skill = hunter.skill;
        stats.skill_cooldown = hunter.skill_cooldown;
    }
    hunter.apply(stats);
    apply_upgrades(stats, build.upgrades);
    apply_gun(stats, def(build.loadout.gun));
    for (const RelicDef& row : relic_defs) {
        if (build.relics[row.relic]) {
            row.apply(stats);
        }
    }
    stats.capacity = std::clamp(stats.capacity, 1, PlayerStats::max_capacity);
    stats.pellets = std::clamp(stats.pellets, 1, PlayerStats::max_pellets);
    stats.cooldown = std::clamp(stats.cooldown, 1, PlayerStats::max_weapon_delay);
    stats.reload_time = std::clamp(stats.reload_time, 1, PlayerStats::max_weapon_delay);
    return stats;
}

PlayerStats companion_stats(const PlayerStats& base, const Build& leader) {
    return apply_build(base, {.upgrades = leader.upgrades});
}

} // namespace buckshot
