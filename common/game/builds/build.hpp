#pragma once

#include "common/game/builds/guns.hpp"
#include "common/game/builds/hunters.hpp"
#include "common/game/builds/relics.hpp"
#include "common/game/builds/upgrades.hpp"

#include <vector>

namespace buckshot {

/// What a player chooses before a run.
struct Loadout {
    Hunter hunter = Hunter::prince;
    Gun gun = Gun::double_barrel;

    bool operator==(const Loadout&) const = default;
};

/// Everything that sets one player apart from another in a run. The default is Classic's hunter.
struct Build {
    /// How many kinds of upgrade a player can gain. A save from before there was a limit may hold more.
    static constexpr int slots = 6;

    Loadout loadout;
    UpgradeLevels upgrades;
    Relics relics;

    /// What the player has, in the order of the tables.
    [[nodiscard]] std::vector<Upgrade> upgrade_list() const;
    [[nodiscard]] std::vector<Relic> relic_list() const;
    [[nodiscard]] int slots_used() const;
    /// Whether the upgrade has been fused into an evolution that the player still has.
    [[nodiscard]] bool has_fused(Upgrade upgrade) const;
    /// Whether another level can be had, if there is a slot for it.
    [[nodiscard]] bool can_raise(Upgrade upgrade) const;
    [[nodiscard]] bool has_slot_for(Upgrade upgrade) const {
        return upgrades[upgrade] > 0 || slots_used() < slots;
    }
    /// Adds a level, and fuses every pair that is then at its top levels. Returns the new evolutions.
    std::vector<Upgrade> raise(Upgrade upgrade);

    /// The part that a stun leaves.
    [[nodiscard]] Build without_upgrades() const { return {loadout, {}, relics}; }
    bool operator==(const Build&) const = default;
};

/// A player's stats, from the mode's. The hunter applies first, then upgrades, the gun and relics.
PlayerStats apply_build(PlayerStats stats, const Build& build);

/// The companion fires a double barrel with her leader's upgrades.
PlayerStats companion_stats(const PlayerStats& base, const Build& leader);

} // namespace buckshot
