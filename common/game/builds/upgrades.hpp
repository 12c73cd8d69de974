#pragma once

#include "common/base/enum_array.hpp"
#include "common/game/defs/player_stats.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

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
    rear_shot,
    big_bore,
    last_word,
    daze,
    echo,
    boomerang,
    bayonet,
    horseshoes,
    thorns,
    herbs,
    caltrops,
    horn,
    lightning,
    // Evolutions.
    hellfire,
    shatter,
    chain_lightning,
    compass_rose,
    bandolier,
    fusillade,
    cannonball,
    whirlwind,
    reaper,
    thunderclap,
    count,
};

/// How many of each upgrade a player has.
using UpgradeLevels = EnumArray<Upgrade, std::uint8_t>;

/// How seldom an upgrade is offered. An evolution never is.
enum class Rarity : std::uint8_t { common, uncommon, rare, evolution, count };

inline constexpr EnumArray<Rarity, std::string_view> rarity_ids{{"common", "uncommon", "rare", "evolution"}};

struct UpgradeDef {
    static constexpr int highest_level = 7;

    Upgrade upgrade = Upgrade::multi_shot;
    std::string_view id; ///< The name used in reports and saved files.
    std::string_view title;
    std::string_view description;
    Rarity rarity = Rarity::common;
    int max_level = 1;
    int price = 0; ///< Price of the first level, in coins.
    /// Adds one level.
    void (*apply)(PlayerStats&) = nullptr;
    /// The two upgrades that fuse into this evolution at their top levels. It keeps all that they did.
    std::optional<std::array<Upgrade, 2>> parts;
};

extern const std::array<UpgradeDef, enum_count<Upgrade>> upgrades;

inline const UpgradeDef& def(Upgrade upgrade) {
    return upgrades[static_cast<std::size_t>(upgrade)];
}

/// An evolution, as one of its parts sees it.
struct Fusion {
    Upgrade partner = Upgrade::multi_shot;
    Upgrade evolution = Upgrade::hellfire;
};

/// An upgrade is a part of at most one evolution.
std::optional<Fusion> fusion_of(Upgrade part);

} // namespace buckshot
