#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Classic's course, which other modes borrow: monsters keep burrowing up round the players, and waves
/// come by score. The defaults are Classic's own.
struct EndlessSpawner {
    EntityType type = EntityType::spider;
    /// Chooses each of those that burrow up, unless all are of `type`.
    EntityType (*pick_type)(World&) = nullptr;
    int first_count = 7;
    int base_cap = 6;
    float cap_per_wave = 3;
    Ticks spawn_interval = to_ticks(400ms);
    float spawn_rate_per_wave = 0; ///< The share by which each wave adds to the first rate of spawns.
    int points_per_wave = 120;

    void begin(World& world, Events& events) const;
    void update(World& world, Events& events) const;

private:
    [[nodiscard]] Score score_for_waves(const World& world, int waves) const;
    [[nodiscard]] bool is_below_cap(const World& world) const;
};

} // namespace buckshot::sim
