#pragma once

#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {

/// The wave whose boss frees the white rabbit.
inline constexpr int companion_wave = 3 * waves_per_act;

inline Companion companion_of(const World& world) {
    if (count_of_kind(world, MonsterKind::rabbit) > 0) {
        return Companion::alive;
    }
    const bool freed =
        world.wave > companion_wave || (world.wave == companion_wave && world.situation.stage == Stage::lull);
    return freed ? Companion::dead : Companion::unmet;
}

/// She comes up beside the first player.
inline void bring_companion(World& world, Events& events) {
    const Vec2 place = world.players.empty() ? rules::world.centre() : world.body(world.players[0]).position;
    spawn_monster(world, MonsterKind::rabbit, place + Vec2{60, 20}, events);
}

} // namespace buckshot::sim
