#pragma once

#include "common/base/enum_array.hpp"
#include "common/game/defs/player_stats.hpp"

namespace buckshot {

enum class Upgrade : std::uint8_t {
    multi_shot,
    piercing,
    shells,
    fast_reload,
    range,
    slugs,
    fire,
    ricochet,
    both_barrels,
    hair_trigger,
    frost,
    blast,
    kick,
    leech,
    speed,
    armour,
    duration,
    magnet,
    tumbler,
    count,
};

/// How many of each upgrade a player has.
using UpgradeLevels = EnumArray<Upgrade, std::uint8_t>;

struct UpgradeDef {
    static constexpr int highest_level = 7;

    Upgrade upgrade = Upgrade::multi_shot;
    std::string_view id; ///< The name used in saved files.
    std::string_view title;
    std::string_view description;
    int max_level = 1;
    int price = 0; ///< Price of the first level, in coins.
    /// Adds one level.
    void (*apply)(PlayerStats&) = nullptr;
};

extern const std::array<UpgradeDef, enum_count<Upgrade>> upgrades;

inline const UpgradeDef& def(Upgrade upgrade) {
    return upgrades[static_cast<std::size_t>(upgrade)];
}

PlayerStats apply_upgrades(PlayerStats stats, const UpgradeLevels& levels);

} // namespace buckshot
