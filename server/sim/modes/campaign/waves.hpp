#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// How long the current wave has lasted, by its clock.
Ticks time_in_wave(const World& world);

/// The wave's number, counted on from one loop of the campaign into the next.
int wave_with_loops(const World& world);

/// The number of completed waves, plus the elapsed fraction of the current one. Difficulty grows with this
/// value, so it depends on time and not on how well the team plays.
float campaign_progress(const World& world);

/// The total `spawn_cost` of the living monsters, and the limit on that total.
float cost_alive(const World& world);
float cost_limit(const World& world);

/// Spawns groups of monsters during a wave, paying for them from a budget that refills over time.
struct Waves {
    enum class Formation : std::uint8_t { pack, ring, line, wall, column };

    struct Group {
        EntityType type = EntityType::spider;
        int size = 1;
        Formation formation = Formation::pack;

        bool operator==(const Group&) const = default;
    };

    float budget = 0; ///< The spawn cost that is available to spend.
    std::optional<Group> next;
    int elites_left = 0;               ///< Still to come in this wave.
    std::vector<EntityType> new_types; ///< Types that are new in this wave and have yet to spawn.
    std::vector<EntityType> survivors; ///< Monsters that were alive when the last wave ended.

    void update(World& world, Events& events);
    void begin(const World& world);
    /// Clears the world for a lull, and records the monsters that `respawn_survivors` should bring back.
    void clear_for_lull(World& world, Events& events);
    void respawn_survivors(World& world, Events& events);

    bool operator==(const Waves&) const = default;
};

} // namespace buckshot::sim
