#pragma once

#include "common/game/defs/player_stats.hpp"
#include "common/game/player/user_cmd.hpp"

namespace buckshot {

struct WeaponState {
    int shells = PlayerStats{}.capacity;
    Ticks cooldown_left = 0;
    Ticks reload_left = 0;
    std::uint32_t shots = 0; ///< Shots fired in this run. Seeds the pellet pattern.

    [[nodiscard]] bool reloading() const { return reload_left > 0; }
    bool operator==(const WeaponState&) const = default;
};

/// What a weapon did in one tick.
struct WeaponEvents {
    bool finished_reload = false;
    int fired = 0; ///< The number of shells fired.
    int choke = 0; ///< The spread setting that they were fired with.
    bool began_reload = false;
};

/// Advances the cooldown and the reload by one tick, and fires or starts a reload if `cmd` asks.
WeaponEvents tick_weapon(WeaponState& weapon, const UserCmd& cmd, const PlayerStats& stats);

} // namespace buckshot
