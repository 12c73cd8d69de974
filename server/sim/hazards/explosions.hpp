#pragma once

#include "server/sim/systems/area_effects.hpp"

namespace buckshot::sim {

struct Explosion {
    float radius = 0;
    int damage = 0;
    /// So that it stays worth setting off, it takes at least this fraction of the full HP of a boss, and of
    /// an elite, a nest or a boss's part.
    float boss_fraction = 0;
    float tough_fraction = 0;
};

inline constexpr Explosion keg_explosion{
    .radius = 170, .damage = 30, .boss_fraction = 0.1F, .tough_fraction = 0.5F};
inline constexpr Explosion gas_explosion{
    .radius = 120, .damage = 12, .boss_fraction = 0.03F, .tough_fraction = 0.2F};

/// Hurts monsters, breaks and burns terrain, and sets off kegs and gas. It throws players, and never hurts
/// them.
void explode(World& world, Vec2 centre, Explosion explosion, PlayerId culprit, Events& events);

/// Hurts every monster and boss that it reaches, and knocks back the survivors.
void damage_area(World& world, Vec2 centre, Explosion explosion, PlayerId culprit, Events& events);

/// Throws the players within `radius` outward. Clients predict it, since it is a force field.
void throw_players(World& world, Vec2 centre, float radius);

} // namespace buckshot::sim
