#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

inline HordeState& horde_of(World& world) {
    return std::get<HordeState>(world.match_state.mode);
}

/// What one player must kill to leave `level`, in spiderlings. A larger team needs more.
float experience_needed(int level);

/// The team's progress toward its next level.
struct Experience {
    float fraction = 0;

    /// Each level that this reaches gives every player a choice.
    void add_kill(EntityRef corpse);
    bool operator==(const Experience&) const = default;
};

/// The level that a team has usually reached by a wave.
int usual_level(int wave);

/// Gives a player who enters the run late most of the levels that they have missed, as random upgrades, and
/// the choice of the last.
void grant_missed_levels(World& world, Player& player);

} // namespace buckshot::sim
