#pragma once

// Shared player movement. `simulate_player` is the one movement function: the server runs it on each input
// command to get the authoritative state, and client-side prediction runs it on the same command without
// waiting. When a snapshot arrives, the client resets to the server's state and replays the commands that
// the server has not processed yet (reconciliation).
//
// Any difference between the two results is a misprediction that the player sees corrected, so this code and
// all that it calls must be deterministic, bit for bit, on every machine:
// - Read only the arguments, all of which the client has: no clock, random numbers or other world state.
//   State that lasts between ticks belongs in `PredictedPlayer`, which snapshots carry without loss.
// - Advance by one fixed tick, from the quantised `UserCmd` that is sent, never from the raw `Intent`.
// - Use only floating-point operations that IEEE 754 defines exactly. Take trigonometry from angle.hpp, not
//   the C library. The build turns off fused multiply-add for the same reason.
// - Have no side effects, because a command is replayed many times. Report what happened in `MoveEvents`.

#include "common/game/builds/build.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/physics/force_fields.hpp"
#include "common/game/player/user_cmd.hpp"
#include "common/game/player/weapon.hpp"
#include "common/game/terrain/collision.hpp"

namespace buckshot {

/// A ghost mirrors its player's movement, and the player can swap positions with it.
struct Ghost {
    Vec2 position;
    Ticks left = tuning::ghost_time;
    bool swapped = false;

    bool operator==(const Ghost&) const = default;
};

/// Whether a player has the keg of an objective. One who has cannot shoot, and throws it by firing.
enum class Carry : std::uint8_t {
    none,
    taken, ///< The trigger has been held since they took it, which must not throw it away again.
    ready,
    count,
};

/// The build, power-ups and movement states. Unused in Classic.
struct PlayerStatus {
    static constexpr int max_ghosts = 7;
    static constexpr int max_tail = 255;
    static constexpr Ticks max_dodge_cooldown = 127;

    Build build;
    Powers powers;
    Ticks stun_left = 0; ///< Upgrades are disabled while this is above 0.
    Ticks roll_left = 0;
    Ticks dodge_cooldown_left = 0;
    Angle heading; ///< Direction of a roll or of a snake.
    bool slithering = false;
    Ticks knockback_left = 0; ///< The player is pushed along `knockback` while this is above 0.
    Angle knockback;
    int tail = 0;
    int ghosts = 0; ///< Ghost charges left.
    std::optional<Ghost> ghost;
    Carry carry = Carry::none;
    Ticks skill_cooldown_left = 0;
    Ticks haste_left = 0;  ///< From a rally.
    Ticks shield_left = 0; ///< The knight holds up his shield while this is above 0.
    bool spurred = false;  ///< Has dodged since the last shot, with a relic that rewards it.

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
    /// A giant keeps the ordinary size against terrain, so that growing never wedges them in.
    [[nodiscard]] Collider collider() const { return {.obstacles = rolling() ? walls : walls_and_gaps}; }
    /// The build in effect, which has no upgrades during a stun.
    [[nodiscard]] Build active_build() const {
        return status.stun_left > 0 ? status.build.without_upgrades() : status.build;
    }
    bool operator==(const PredictedPlayer&) const = default;
};

/// What a player did in one tick.
struct MoveEvents {
    WeaponEvents weapon;
    bool dodged = false;
    bool raised_ghost = false;
    bool swapped = false;
    bool threw = false;
    bool used_skill = false;
    bool rallied = false; ///< By their own skill, or by a teammate's.
    bool spurred = false; ///< The shot is the first since a dodge.
    int reach = 0;        ///< The command's.
};

inline constexpr Aabb player_bounds = tuning::world.expanded(-tuning::player_radius);
inline constexpr float player_step = tuning::player_speed * tick_seconds;

/// Advances a living player by one input command, which is one tick. `base` is the mode's stats before
/// the build.
MoveEvents simulate_player(PredictedPlayer& predicted, const UserCmd& sent, const PlayerStats& base,
                           const MoveEnvironment& environment = {});

/// The multiplier on walking speed. It is 0 during a roll and for a snake, where input does not set speed.
float move_speed_scale(const PredictedPlayer& predicted, const PlayerStats& stats,
                       const MoveEnvironment& environment);

/// Counts down every timer of `status`, apart from the ghost's, by one tick. `simulate_player` calls it.
void tick_status_timers(PlayerStatus& status);

} // namespace buckshot
