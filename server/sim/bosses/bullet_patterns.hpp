#pragma once

#include "server/sim/ai/attack_cycle.hpp"

namespace buckshot::sim {

/// The times of an attack that is over at once. A boss warns for longer than a monster does.
constexpr AttackCycle::Times volley_timing(Ticks rest) {
    return {.windup = to_ticks(700ms), .rest = rest};
}

/// The way to fire a bolt at the nearest player if they keep running as they are.
Vec2 intercept_direction(EntityRef shooter);

/// Fires `count` bolts centred on `dir`, each `radians` from the next.
void fire_fan(EntityRef shooter, Vec2 dir, int count, float radians);
/// Fires `count` bolts all round, the first along `dir`.
void fire_ring(EntityRef shooter, Vec2 dir, int count);

} // namespace buckshot::sim
