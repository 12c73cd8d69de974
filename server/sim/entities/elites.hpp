// An elite is an ordinary monster with far more HP and one or two traits. It keeps its own behaviour.

#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

inline constexpr int split_count = 3;
inline constexpr int max_warded = 4;

/// Gives a monster `traits`, and multiplies its HP if it is armoured. Clients show that HP as a bar.
void make_elite(EntityRef self, std::span<const EntityFlag> traits, int hp);

/// One trait, or two different ones from the third act on.
std::vector<EntityFlag> roll_traits(World& world);

/// Spawns an elite of a type that the campaign has reached, with traits and HP to suit the wave and the team.
EntityRef spawn_elite(World& world, Vec2 position, Events& events);

/// Runs the traits that act all the time: shielding and trailing web.
void update_elites(World& world, Events& events);

/// Drops the chest, and lets a splitting elite split. Does nothing for an ordinary monster.
void on_elite_death(EntityRef corpse);

} // namespace buckshot::sim
