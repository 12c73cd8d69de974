#pragma once

#include "common/game/defs/entity_defs.hpp"
#include "common/game/state/appearance.hpp"

#include <optional>
#include <vector>

namespace buckshot {

/// Every entity, as parallel arrays sorted by id.
struct Entities {
    std::vector<EntityId> id;
    std::vector<EntityType> type;
    std::vector<std::uint16_t> hp;
    std::vector<Vec2> position;
    std::vector<Vec2> velocity; ///< Units per second.
    std::vector<EntityStatus> status;
    std::vector<SpeedTier> speed_tier;
    std::vector<Appearance> appearance; ///< Derived from the rest at the end of each tick.
    std::vector<Tick> active_tick;      ///< When the entity finishes burrowing up.

    [[nodiscard]] std::size_t size() const { return id.size(); }
    /// `new_id` must be greater than every existing id.
    void add(EntityId new_id, EntityType new_type, Vec2 new_position, Tick active_at);
    /// The index of an entity, or nullopt if it is removed.
    [[nodiscard]] std::optional<std::size_t> find(EntityId wanted) const;
    /// The index of an entity, or nullopt if it is dead or removed.
    [[nodiscard]] std::optional<std::size_t> find_living(EntityId wanted) const;
    void remove_dead();

    bool operator==(const Entities&) const = default;
};

} // namespace buckshot
