#pragma once

// The rule for slipping on a banana peel, which the server applies and a client predicts.

#include "common/game/player/movement.hpp"

#include <optional>

namespace buckshot {

/// The variant in the appearance of a banana that has landed.
inline constexpr int peel_variant = 1;

/// Adds one tick's movement to a player's moving average of it.
inline Vec2 next_recent_velocity(Vec2 recent_velocity, Vec2 moved) {
    constexpr float weight = 0.25F;
    return lerp(recent_velocity, moved, weight);
}

/// The way that a player who touches a peel slides. One who is not running does not slip.
inline std::optional<Angle> slip_direction(Vec2 recent_velocity) {
    return length(recent_velocity) > player_step / 2 ? std::optional(Angle::toward(recent_velocity))
                                                     : std::nullopt;
}

inline void begin_slip(PlayerStatus& status, Angle direction) {
    status.knockback = direction;
    status.knockback_left = tuning::knockback_time;
}

} // namespace buckshot
