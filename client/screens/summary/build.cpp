#include "client/screens/summary/build.hpp"

#include "common/game/builds/upgrade_text.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {
namespace build_text {

std::vector<BuildItem> given_by_mode(const PlayerStats& base) {
    const PlayerStats classic;
    std::vector<BuildItem> items;
    if (base.pellets != classic.pellets) {
        items.push_back({Upgrade::multi_shot, "PELLETS", 0, fmt::format("{} a shell", base.pellets)});
    }
    if (base.capacity != classic.capacity) {
        items.push_back({Upgrade::shells, "SHELLS", 0, fmt::format("{} between reloads", base.capacity)});
    }
    if (base.range_percent != classic.range_percent) {
        items.push_back({Upgrade::range, "BARREL", 0, effect_of(Upgrade::range, classic, base)});
    }
    if (base.pierce != classic.pierce) {
        items.push_back(
            {Upgrade::piercing, "PUNCH", 0, fmt::format("A pellet kills up to {}", base.pierce + 1)});
    }
    return items;
}

} // namespace build_text
} // namespace

std::vector<BuildItem> describe_build(const PlayerStats& base, const Build& build) {
    const UpgradeLevels& levels = build.upgrades;
    std::vector<BuildItem> items = build_text::given_by_mode(base);
    const PlayerStats with = apply_build(base, build);
    for (const UpgradeDef& row : upgrades) {
        if (levels[row.upgrade] > 0) {
            Build others = build;
            others.upgrades[row.upgrade] = 0;
            items.push_back({row.upgrade, row.title, std::min<int>(levels[row.upgrade], row.max_level),
                             effect_of(row.upgrade, apply_build(base, others), with)});
        }
    }
    return items;
}

} // namespace buckshot::app
