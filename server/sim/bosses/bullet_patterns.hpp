#pragma once

#include "server/sim/ai/attack_cycle.hpp"

namespace buckshot::sim {

/// The times of an attack that is over at once. A boss warns for longer than a monster does.
constexpr AttackCycle::Times volley_after(Ticks rest) {
    return {.warning = to_ticks(700ms), .rest = rest};
}

/// `way`, turned clockwise.
constexpr Vec2 swung(Vec2 way, float radians) {
    const Vec2 turn = direction(radians);
    return way * turn.x + perpendicular(way) * turn.y;
}

/// The unit vector `way`, turned toward `goal` by no more than `radians`.
Vec2 swung_toward(Vec2 way, Vec2 goal, float radians);

/// The way to fire a bolt at the nearest player if they keep running as they are.
Vec2 way_to_intercept(Self shooter);

/// Fires `count` bolts centred on `way`, each `radians` from the next.
void fire_fan(Self shooter, Vec2 way, int count, float radians);
/// Fires `count` bolts all round, the first along `way`.
void fire_ring(Self shooter, Vec2 way, int count);

} // namespace buckshot::sim
