#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// How many waves of the campaign are behind, with the share of the present one. Everything that
/// makes it harder follows from this, and so from time alone.
float campaign_progress(const World& world);

/// What the monsters in the forest weigh, and the most that they may.
float weight_alive(const World& world);
float weight_limit(const World& world);

/// Sends groups of monsters while a wave lasts.
struct Waves {
    enum class Formation : std::uint8_t { pack, ring, line, wall, column };

    struct Group {
        MonsterKind kind = MonsterKind::spider;
        int size = 1;
        Formation formation = Formation::pack;

        bool operator==(const Group&) const = default;
    };

    float budget = 0; ///< The weight that has been saved up.
    std::optional<Group> next;
    std::vector<MonsterKind> unmet;   ///< Those whose first wave this is.
    std::vector<MonsterKind> dormant; ///< Those that outlived the last one.

    void advance(World& world, Events& events);
    void begin(const World& world);
    /// Clears the forest for a lull. What still hunts goes to ground, until `wake`.
    void send_to_ground(World& world, Events& events);
    void wake(World& world, Events& events);

    bool operator==(const Waves&) const = default;
};

} // namespace buckshot::sim
