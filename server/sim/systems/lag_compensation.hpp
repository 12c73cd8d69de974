#pragma once

// Lag compensation, also called server-side rewind. A client draws entities in the past, because of latency
// and interpolation delay, so the server judges that player's shots, and the attacks on them, against the
// world that the player saw.
//
// Each tick, the server records every entity in a ring buffer (World::lag_history). Each input command
// carries the tick that the client was showing, its view tick. Contacts with a player are tested against that
// tick (player_damage.cpp). A pellet keeps the lag that its shooter had when firing, and is tested against a
// tick that old throughout its flight (pellet_hits.cpp).
//
// A screen differs from the recorded tick in one way: the client predicts its own player's hits. So the
// server keeps the same prediction for each player (Player::predicted_hp). A monster that a player has shot
// dead is gone for them at once, while for their teammates it lives until their view reaches its death.
// Players at one machine look at one screen, so they share one prediction.
//
// Invariants:
// - Whether something hits is decided by the past: position, existence, HP, pose and shield. What the hit
//   does is applied to the present. So a pellet can stop in a monster that has since died, but nothing is
//   killed or paid for twice, and a projectile or a pickup is used up by one player only.
// - With no lag, the past is the present, and none of this has any effect.
// - A view tick is never in the future, and never older than tuning::max_lag_compensation (400 ms), so it is
//   still in the buffer. A player with more lag than that has to lead their targets.
//
// Cost: per tick, one counting sort and one copy of the entities' arrays, and memory for 25 of each. A query
// into the past costs the same as one into the present, because no entity is moved back and restored.

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Records the entities' positions in this tick's grid, overwriting the oldest. Call once they have moved.
void record_positions(World& world);
/// Records the rest of this tick, and forgets whatever no player can still see. Call as the tick ends.
void record_state(World& world);
/// Records the whole of a tick in which no pellets or contacts are tested.
void record_lag_history(World& world);

/// An entity as one player's screen showed it.
struct SeenEntity {
    EntityId id = 0;
    EntityType type = EntityType::spider;
    Vec2 position;
    Vec2 velocity;
    int hp = 0;
    int grazed = 0; ///< Damage from the viewer's grazes, which their screen has yet to take off `hp`.
    EntityStatus status;
    bool active = false; ///< Whether it had finished burrowing up.

    /// Whether the viewer's own hits have killed it, although their screen still shows it.
    [[nodiscard]] bool doomed() const { return hp <= grazed; }
};

/// The entity with this id as `viewer` saw it at `view_tick`, unless they saw it dead or not at all. `viewer`
/// is null for a shooter who has left the game.
std::optional<SeenEntity> find_seen(const World& world, const Player* viewer, Tick view_tick, EntityId id);

/// The record of the recent hits on an entity that a player's screen has shown. It is created if there is
/// none.
PredictedHp& predicted_hp_of(World& world, Player& player, EntityId id);
/// Whether the player, or another at the same screen, has shot the entity dead there in the last 400 ms.
bool saw_own_kill(const World& world, const Player& player, EntityId id);

/// Sets a player's view tick from the one that their client `claimed` to see. To stop a cheater from picking
/// a convenient tick, it never goes backwards and advances by at most two per call, except as needed to stay
/// within `tuning::max_lag_compensation` of `now`.
void validate_view_tick(Player& player, Tick claimed, Tick now);

/// Extrapolates where a player will be when their screen shows this tick. Contacts are lag compensated, so a
/// monster that aimed at the current position would never catch a lagging player who keeps running.
Vec2 lag_predicted_position(const World& world, const Player& player);

} // namespace buckshot::sim
