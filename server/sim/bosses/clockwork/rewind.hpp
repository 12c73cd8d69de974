#pragma once

// The Clockwork's time rewind: a save state and restore, played back as an animation. It is a game mechanic,
// and has nothing to do with lag compensation or rollback netcode.
//
// A save copies World::state and the terrain. A rewind builds the state to end in, and then spends
// MatchState::rewind_time interpolating players and entities from their current positions to their saved
// ones, while the rest of the simulation is paused. Clients receive that motion in ordinary snapshots.
//
// Invariants:
// - Saves and rewinds start only after a tick's systems have run, never in the middle of one.
// - The tick, entity ids and shot numbers never go backwards, so the netcode can rely on them.
// - Also not rewound: the random generator, the score, players' HP, players who joined after the save, the
//   Queen's HP and summon count, and her other summoned bosses. Coins and the combo timer are rewound, and
//   pellets in flight are discarded.
//
// Cost: one copy of the state per save, and two more during a rewind. Each tick of a rewind rebuilds the
// entity list, in O(n log n).

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Requests a save of the world at the end of this tick.
void request_save(World& world);
/// Requests a rewind to the last save, starting at the end of this tick.
void request_rewind(World& world);
/// The number of rewinds to the current save.
int rewinds_of_save(const World& world);

/// Carries out this tick's request, if any. Discards the save once the Clockwork is dead or the run is over.
void process_rewind_request(World& world, Events& events);
/// Advances a rewind by one tick. `step` calls this instead of the usual systems.
void tick_rewind(World& world, Events& events);

} // namespace buckshot::sim
