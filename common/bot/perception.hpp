#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/appearance.hpp"
#include "common/game/state/choice.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_state.hpp"

#include <vector>

namespace buckshot {

/// What a bot can see: no more than a person's screen shows.
struct BotPerception {
    struct Entity {
        EntityId id = 0;
        Vec2 position;
        Vec2 velocity;
        const EntityDef* def = nullptr;
        Appearance appearance;
    };
    struct Teammate {
        Vec2 position;
        LifeState life_state = LifeState::alive;
    };

    PredictedPlayer self;
    PlayerStats stats;
    int hp = tuning::player_hp;
    int coins = 0;
    std::optional<Stall> stall;
    std::optional<Choice> choice;
    LifeState life_state = LifeState::alive;
    MatchState match_state;
    const Terrain* terrain = nullptr; ///< Null or empty on open ground.
    std::vector<Entity> entities;
    std::vector<Teammate> teammates;

    [[nodiscard]] TerrainView ground() const { return terrain != nullptr ? *terrain : TerrainView{}; }

    /// Whether so much is in view that monsters come from every side, as in Horde.
    [[nodiscard]] bool is_swarmed() const {
        constexpr std::size_t swarm_size = 100;
        return entities.size() > swarm_size;
    }

    /// Whether the night leaves `position` in sight.
    [[nodiscard]] bool is_lit(Vec2 position) const {
        const float radius = match_state.road_rules().sight_radius;
        return radius == 0 || distance(position, self.position) < radius;
    }

    /// The entity that `entity` is chained to, if it is in view.
    [[nodiscard]] const Entity* chained_to(const Entity& entity) const {
        if (entity.appearance.tether_id == 0) {
            return nullptr;
        }
        const auto other =
            std::ranges::find(entities, entity.appearance.tether_id,
                              [](const Entity& candidate) { return Appearance::tether_id_of(candidate.id); });
        return other != entities.end() ? &*other : nullptr;
    }
    /// The distance from the bot's centre to an entity's edge.
    [[nodiscard]] float distance_to(const Entity& other) const {
        return distance(other.position, self.position) - other.def->radius;
    }
};

} // namespace buckshot
