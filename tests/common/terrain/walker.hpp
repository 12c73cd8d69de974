#pragma once

#include "common/game/player/movement.hpp"

namespace buckshot {

/// A player who holds one direction.
struct Walker {
    const Terrain& terrain;
    Vec2 held;
    PredictedPlayer player;

    /// Returns how far they have moved.
    Vec2 run(Ticks ticks, bool dodge = false) {
        const Vec2 from = player.position;
        UserCmd cmd = UserCmd::from({.move = held, .dodge = dodge}, 0);
        const PlayerStats stats{.dodge_cooldown = tuning::dodge_cooldown};
        for (; ticks > 0; --ticks) {
            simulate_player(player, cmd, stats, {.terrain = terrain});
            cmd.dodge = false;
        }
        return player.position - from;
    }
};

inline Vec2 unit_of(TilePos step) {
    return normalized({static_cast<float>(step.x), static_cast<float>(step.y)});
}

} // namespace buckshot
