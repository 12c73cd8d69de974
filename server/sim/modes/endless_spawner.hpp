#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Classic's spawning rules, which other modes reuse: monsters keep burrowing up around the players, and
/// waves advance by score. The defaults are Classic's values.
struct EndlessSpawner {
    EntityType type = EntityType::spider;
    /// If set, picks the type of each monster that burrows up. Otherwise all are of `type`.
    EntityType (*pick_type)(World&) = nullptr;
    int first_count = 7;
    int base_cap = 6;
    float cap_per_wave = 3;
    /// The cap for one player stops growing here. Classic needs no such limit, since its spiders soon outrun
    /// any player. Monsters that shoot do, to leave room for their projectiles within `max_entities`.
    float max_cap = tuning::max_entities;
    Ticks spawn_interval = to_ticks(400ms);
    float spawn_rate_per_wave = 0; ///< The fraction of the initial spawn rate that each wave adds.
    int points_per_wave = 120;

    void begin(World& world, Events& events) const;
    void update(World& world, Events& events) const;

private:
    [[nodiscard]] Score score_for_waves(const World& world, int waves) const;
    [[nodiscard]] bool is_below_cap(const World& world) const;
};

} // namespace buckshot::sim
