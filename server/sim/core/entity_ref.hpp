#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// A handle to one entity, valid until the next `remove_dead`. The references that it returns are invalidated
/// when another entity is added.
struct EntityRef {
    World& world;
    Events& events;
    std::size_t index = 0;

    [[nodiscard]] EntityId id() const { return world.state.entities.id[index]; }
    [[nodiscard]] EntityType type() const { return world.state.entities.type[index]; }
    [[nodiscard]] const EntityDef& def() const { return buckshot::def(type()); }
    [[nodiscard]] Vec2& position() const { return world.state.entities.position[index]; }
    [[nodiscard]] Vec2& velocity() const { return world.state.entities.velocity[index]; }
    [[nodiscard]] std::uint16_t& hp() const { return world.state.entities.hp[index]; }
    [[nodiscard]] EntityStatus& status() const { return world.state.entities.status[index]; }
    [[nodiscard]] SpeedTier& speed_tier() const { return world.state.entities.speed_tier[index]; }
    [[nodiscard]] bool alive() const { return hp() > 0; }
    /// Whether the entity has finished burrowing up.
    [[nodiscard]] bool is_active() const { return world.state.entities.active_tick[index] < world.tick; }
    /// The entity's state struct, created on first use. This reference stays valid when entities are added.
    template <typename State>
    [[nodiscard]] State& state() const {
        return world.state.ai_state[id()].as<State>();
    }

    /// The entity with this id, unless it is dead or removed.
    [[nodiscard]] std::optional<EntityRef> other(EntityId wanted) const;

    /// Moves the entity and flips its teleport bit, so that clients do not interpolate across the jump.
    void teleport(Vec2 to) const;
    /// Removes the entity with no reward and without calling its `on_death`.
    void despawn() const;
    /// Emits an event with this entity's id, type and position.
    void emit(EventKind kind, std::uint32_t number = 0) const;
};

/// Calls `visit(self)` for each living entity. Entities added during the loop are not visited.
template <typename Visit>
void for_each_entity(World& world, Events& events, Visit visit) {
    for (std::size_t i = 0, count = world.state.entities.size(); i < count; ++i) {
        if (const EntityRef self{world, events, i}; self.alive()) {
            visit(self);
        }
    }
}

/// The number of living entities of a class or of a type.
int count_of_class(const World& world, EntityClass entity_class);
int count_of_type(const World& world, EntityType type);

/// The oldest living entity of a type.
std::optional<EntityRef> first_of_type(World& world, EntityType type, Events& events);

} // namespace buckshot::sim
