#pragma once

#include "common/game/defs/player_stats.hpp"
#include "common/game/player/user_cmd.hpp"

#include <cstdint>

namespace buckshot {

/// A shot's `power` from a charged gun that has been held for its whole `charge_time`.
inline constexpr int full_charge = 15;

struct WeaponState {
    int shells = PlayerStats{}.capacity;
    Ticks cooldown_left = 0;
    Ticks reload_left = 0;
    std::uint32_t shots = 0; ///< Shots fired in this run. Seeds the pellet pattern.
    Ticks charge = 0;        ///< How long a charged gun's trigger has been held, up to `charge_time`.
    int cooling = 0;         ///< A gun that cools gets a shell back when this reaches its cooling time.

    [[nodiscard]] bool reloading() const { return reload_left > 0; }
    /// From 0 to `full_charge`.
    [[nodiscard]] int charge_steps(const PlayerStats& stats) const {
        return std::min(charge * full_charge / stats.charge_time(), full_charge);
    }
    bool operator==(const WeaponState&) const = default;
};

/// What a weapon did in one tick.
struct WeaponEvents {
    bool finished_reload = false;
    bool loaded_shell = false; ///< One of several, in a gun that loads them one by one.
    int fired = 0;             ///< The number of shells fired.
    int choke = 0;             ///< The spread setting that they were fired with.
    int power = 0;             ///< As `Event::power`.
    bool first_shell = false;
    bool last_shell = false;
    bool began_reload = false;
    bool reloaded_with_blood = false;
};

/// Advances the cooldown and the reload by one tick, and fires or starts a reload if `cmd` asks.
WeaponEvents tick_weapon(WeaponState& weapon, const UserCmd& cmd, const PlayerStats& stats);

/// Fills the gun at once. Returns whether it had room.
bool refill(WeaponState& weapon, const PlayerStats& stats);

} // namespace buckshot
