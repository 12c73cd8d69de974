#pragma once

// The simulation's entry point: a deterministic fixed-timestep update. Each step() advances a World by
// exactly one tick (1/60 s), however much real time has passed.
//
// A tick applies the commands (joins, leaves, purchases), then each player's input command, and then runs
// the systems in a fixed order: AI, movement, pellets, tiles, status effects, contacts, builds, removal of
// the dead, player timers and the game mode. During the Clockwork's rewind, tick_rewind() replaces the
// systems. Last come boss bars, achievements and each entity's Appearance, all derived from the result, which
// the lag history keeps.
//
// Invariants:
// - Only step() changes a running World, and its only other output is the events that it appends.
// - The same settings, seed, team, commands and inputs give the same World, bit for bit; state_hash() checks
//   this. So the simulation reads no clock, takes randomness only from World::random or from hashes of its
//   own state, iterates only over ordered containers, and avoids the standard library's trigonometry.
//
// Cost: roughly linear in the number of entities and pellets, since collisions use a spatial grid.

#include "common/game/state/match_settings.hpp"
#include "server/sim/commands.hpp"
#include "server/sim/core/world.hpp"
#include "server/sim/systems/players.hpp"

namespace buckshot::sim {

/// Creates the world at the start of a run, with the players in `team`.
World begin_run(const MatchSettings& settings, Seed seed, std::span<const PlayerId> team);

/// Applies `commands` in order, then advances the world by one tick. A player with no input command in `cmds`
/// stands still.
void step(World& world, std::span<const Command> commands, std::span<const PlayerCmd> cmds, Events& events);

} // namespace buckshot::sim
