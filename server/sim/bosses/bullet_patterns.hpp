#pragma once

#include "server/sim/ai/attack_cycle.hpp"

namespace buckshot::sim {

/// The timing of an instant attack. A boss's telegraph is longer than a monster's.
constexpr AttackCycle::Times volley_timing(Ticks rest) {
    return {.windup = to_ticks(700ms), .rest = rest};
}

/// The direction in which a bolt will hit the nearest player if they keep their velocity.
Vec2 intercept_direction(EntityRef shooter);

/// Fires `count` bolts centred on `dir`, each `radians` from the next.
void fire_fan(EntityRef shooter, Vec2 dir, int count, float radians);
/// Fires `count` bolts evenly around a circle, the first along `dir`.
void fire_ring(EntityRef shooter, Vec2 dir, int count);

} // namespace buckshot::sim
