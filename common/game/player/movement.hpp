#pragma once

#include "common/game/defs/items.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/defs/upgrades.hpp"
#include "common/game/physics/force_fields.hpp"
#include "common/game/player/user_cmd.hpp"
#include "common/game/player/weapon.hpp"

namespace buckshot {

struct Ghost {
    Vec2 position;
    Ticks left = tuning::ghost_time;
    bool swapped = false;

    bool operator==(const Ghost&) const = default;
};

/// What Classic does without.
struct PlayerStatus {
    static constexpr int max_ghosts = 7;
    static constexpr int max_tail = 255;
    static constexpr Ticks max_dodge_cooldown = 127;

    UpgradeLevels upgrades;
    Powers powers;
    Ticks stun_left = 0; ///< The build is off meanwhile.
    Ticks roll_left = 0;
    Ticks dodge_cooldown_left = 0;
    Angle heading; ///< Of a roll, or of a snake.
    bool slithering = false;
    Ticks knockback_left = 0; ///< Being thrown along `knockback`.
    Angle knockback;
    int tail = 0;
    int ghosts = 0; ///< Charges.
    std::optional<Ghost> ghost;

    bool operator==(const PlayerStatus&) const = default;
};

/// The part of a player that their own input decides, and so the part that a client predicts.
struct PredictedPlayer {
    Vec2 position = tuning::world.centre();
    Angle aim;
    WeaponState weapon;
    PlayerStatus status;

    [[nodiscard]] bool has(Power power) const { return status.powers[power] > 0; }
    [[nodiscard]] bool rolling() const { return status.roll_left > 0; }
    [[nodiscard]] float radius() const {
        return has(Power::mushroom) ? tuning::giant_radius : tuning::player_radius;
    }
    /// The upgrades that are working now.
    [[nodiscard]] UpgradeLevels active_upgrades() const {
        return status.stun_left > 0 ? UpgradeLevels{} : status.upgrades;
    }
    bool operator==(const PredictedPlayer&) const = default;
};

/// What a player did in one tick.
struct MoveEvents {
    WeaponEvents weapon;
    bool dodged = false;
    bool raised_ghost = false;
    bool swapped = false;
};

inline constexpr Aabb player_bounds = tuning::world.expanded(-tuning::player_radius);
inline constexpr float player_step = tuning::player_speed * tick_seconds;

/// Plays one tick of a standing player's input, with the mode's `base` loadout. The server and the
/// predictor both call this.
MoveEvents simulate_player(PredictedPlayer& predicted, const UserCmd& cmd, const PlayerStats& base,
                           const MoveEnvironment& environment = {});

/// What their move is multiplied by; 0 while they are carried along by a roll, or as a snake.
float move_speed_scale(const PredictedPlayer& predicted, const PlayerStats& stats,
                       const MoveEnvironment& environment);

/// Wears out powers, a stun and the dodge's cooldown by one tick. `simulate_player` includes it.
void tick_status_timers(PlayerStatus& status);

} // namespace buckshot
