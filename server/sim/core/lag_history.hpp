#pragma once

// The data that lag compensation keeps. systems/lag_compensation.hpp explains how it is used.

#include "common/game/physics/spatial_grid.hpp"
#include "common/game/state/entities.hpp"
#include "server/sim/core/any_state.hpp"

#include <map>

namespace buckshot::sim {

struct Chain {
    EntityId from = 0;
    EntityId to = 0;
    float length = 0;
    float damage_per_second = 0;

    bool operator==(const Chain&) const = default;
};

/// The world of one recent tick.
struct PastTick {
    SpatialGrid grid;  ///< Recorded once the entities have moved, so it includes those that then died.
    Entities entities; ///< As the tick ended, which is what a snapshot of it shows. So is `chains`.
    std::vector<Chain> chains;

    bool operator==(const PastTick&) const = default;
};

struct RecentKill {
    EntityId entity = 0;
    PlayerId killer = PlayerId::none;
    Tick tick = 0;

    bool operator==(const RecentKill&) const = default;
};

/// The state struct of a removed entity, kept for its `on_touch` hook.
struct RemovedState {
    AnyState state;
    Tick tick = 0; ///< When the entity was removed.

    bool operator==(const RemovedState&) const = default;
};

/// The last `tuning::max_lag_compensation` ticks.
struct LagHistory {
    /// Room for this many is reserved, so that a horde's tick allocates nothing.
    static constexpr std::size_t usual_max_kills = 4096;

    std::array<PastTick, tuning::max_lag_compensation + 1> ticks; ///< A ring buffer.
    std::vector<RecentKill> kills;
    std::map<EntityId, RemovedState> removed;

    [[nodiscard]] PastTick& at(Tick tick) { return ticks[static_cast<std::size_t>(tick) % ticks.size()]; }
    [[nodiscard]] const PastTick& at(Tick tick) const {
        return ticks[static_cast<std::size_t>(tick) % ticks.size()];
    }
    bool operator==(const LagHistory&) const = default;
};

/// The HP that a player's screen shows for an entity that they have just hit. Their client predicts the hit,
/// so it shows this until its view reaches the tick on which the server applied it.
struct PredictedHp {
    EntityId entity = 0;
    int hp = 0;
    int grazed = 0;         ///< Damage that `hp` leaves out, because a client does not predict grazes.
    Tick tick = 0;          ///< Of the player's latest hit on the entity.
    std::uint32_t shot = 0; ///< The number of that hit's shot.
    PlayerId shooter = PlayerId::none; ///< Whose shot it was, of those at the screen.
    bool assisted = false;             ///< Whether one of them has been given an assist for the entity.

    bool operator==(const PredictedHp&) const = default;
};

/// A stunner's burst, or the ring of a bell, that a player has yet to see.
struct StunBurst {
    EntityId source = 0;
    Tick tick = 0;
    Vec2 centre;
    float radius = 0;
    Ticks stun_time = tuning::stun_time;
    bool operator==(const StunBurst&) const = default;
};

} // namespace buckshot::sim
