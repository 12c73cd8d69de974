#pragma once

#include "common/game/modes/campaign_defs.hpp"
#include "common/game/state/checkpoint.hpp"
#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {

/// The wave whose boss frees the companion, a white rabbit.
inline constexpr int companion_wave = 3 * waves_per_act;

inline CompanionState companion_of(const World& world) {
    if (count_of_type(world, EntityType::companion) > 0) {
        return CompanionState::alive;
    }
    const bool freed = world.wave > companion_wave ||
                       (world.match_state.campaign() != nullptr && world.match_state.campaign()->loop > 0) ||
                       (world.wave == companion_wave && world.match_state.phase() == CampaignPhase::lull);
    return freed ? CompanionState::dead : CompanionState::not_met;
}

/// Spawns the companion beside the first player.
inline void spawn_companion(World& world, Events& events) {
    const Vec2 position =
        world.players.empty() ? tuning::world.centre() : world.predicted(world.players[0]).position;
    spawn(world, EntityType::companion, position + Vec2{60, 20}, Entrance::burrow, events);
}

} // namespace buckshot::sim
