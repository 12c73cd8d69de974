#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// A handle on one monster, good until the end of the tick. The references that it hands out last
/// only until another monster is added.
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
    /// Whether it has finished burrowing up.
    [[nodiscard]] bool is_active() const { return world.state.entities.active_tick[index] < world.tick; }
    /// Its own struct, as its behaviour keeps it. This reference lasts until the end of the tick.
    template <typename State>
    [[nodiscard]] State& state() const {
        return world.state.ai_state[id()].as<State>();
    }

    /// Another monster, unless it is dead or gone.
    [[nodiscard]] std::optional<EntityRef> other(EntityId wanted) const;

    /// Changes its place with no sliding on any screen.
    void teleport(Vec2 to) const;
    /// Removes it with no reward, and without calling its `died`.
    void despawn() const { hp() = 0; }
    /// An event at its place that names it.
    void emit(EventKind what, std::uint32_t number = 0) const;
};

/// Calls `visit(self)` for each living monster that is there as the call begins.
template <typename Visit>
void for_each_entity(World& world, Events& events, Visit visit) {
    for (std::size_t i = 0, count = world.state.entities.size(); i < count; ++i) {
        if (const EntityRef self{world, events, i}; self.alive()) {
            visit(self);
        }
    }
}

/// How many living monsters have this role, or are of this kind.
int count_of_class(const World& world, EntityClass role);
int count_of_type(const World& world, EntityType type);

/// The oldest living monster of a kind.
std::optional<EntityRef> first_of_type(World& world, EntityType type, Events& events);

} // namespace buckshot::sim
