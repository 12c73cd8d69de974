#pragma once

#include "common/game/builds/build.hpp"
#include "common/game/builds/unlocks.hpp"

namespace buckshot::test {

/// Every upgrade at its top level and every relic, which is more than play allows, but a save can hold.
inline Build full_build(Loadout loadout) {
    Build build{loadout};
    for (const UpgradeDef& row : upgrades) {
        build.upgrades[row.upgrade] = static_cast<std::uint8_t>(row.max_level);
    }
    build.relics.values.fill(true);
    return build;
}

/// Six slots at their top levels, about half of them evolutions, and a random third of the relics.
inline Build random_late_build(Random& random) {
    Build build{random_loadout(random.next())};
    while (build.slots_used() < Build::slots) {
        const UpgradeDef& row = upgrades[random.next_int(upgrades.size())];
        if (row.parts || random.chance(0.3F)) {
            build.upgrades[row.upgrade] = static_cast<std::uint8_t>(row.max_level);
        }
    }
    std::ranges::generate(build.relics.values, [&random] { return random.chance(0.33F); });
    return build;
}

} // namespace buckshot::test
