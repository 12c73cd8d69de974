#pragma once

#include "common/base/time.hpp"

namespace buckshot {

/// What a player and their shotgun can do. The defaults are Classic's; a mode may start with others,
/// and upgrades add to them.
struct PlayerStats {
    static constexpr int max_capacity = 31;
    static constexpr int max_pellets = 127;
    static constexpr Ticks max_weapon_delay = 127;

    int capacity = 2;
    Ticks cooldown = to_ticks(330ms);
    Ticks reload_time = to_ticks(1050ms);
    int pellets = 9;
    int spread_milliradians = 340; ///< Half-angle of the pellet cone.
    int range_percent = 100;
    int pierce = 0;           ///< How many monsters a pellet may kill and still fly on.
    Ticks dodge_cooldown = 0; ///< 0 disables dodging.
    bool slithers = false;    ///< Snake movement: once moving, the player can only turn.

    // Only upgrades change the fields below, so they are derived from upgrade levels and never sent.
    int barrels = 1;    ///< How many shells a shot may fire at once.
    bool choke = false; ///< The player sets the spread.
    int slugs = 0;      ///< How many of the pellets are heavy.
    int piercing = 0;   ///< How many entities a pellet may pass through, veering each time.
    int ricochets = 0;  ///< How many times a pellet may bounce to another entity.
    int fire = 0;
    int frost = 0;
    int blast = 0;
    int kick = 0;
    int leech = 0;
    int speed_percent = 100;
    int damage_taken_percent = 100; ///< Scales damage to the player.
    int power_percent = 100;        ///< Scales power-up durations.
    int magnet_radius = 70;

    bool operator==(const PlayerStats&) const = default;
};

} // namespace buckshot
