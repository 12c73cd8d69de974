#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// How many waves of the campaign are behind, with the share of the present one. Everything that
/// makes it harder follows from this, and so from time alone.
float campaign_progress(const World& world);

/// What the monsters in the forest weigh, and the most that they may.
float cost_alive(const World& world);
float cost_limit(const World& world);

/// Sends groups of monsters while a wave lasts.
struct Waves {
    enum class Formation : std::uint8_t { pack, ring, line, wall, column };

    struct Group {
        EntityType type = EntityType::spider;
        int size = 1;
        Formation formation = Formation::pack;

        bool operator==(const Group&) const = default;
    };

    float budget = 0; ///< The weight that has been saved up.
    std::optional<Group> next;
    std::vector<EntityType> new_types; ///< Those whose first wave this is.
    std::vector<EntityType> survivors; ///< Those that outlived the last one.

    void update(World& world, Events& events);
    void begin(const World& world);
    /// Clears the forest for a lull. What still hunts goes to ground, until `respawn_survivors`.
    void clear_for_lull(World& world, Events& events);
    void respawn_survivors(World& world, Events& events);

    bool operator==(const Waves&) const = default;
};

} // namespace buckshot::sim
