#include "server/sim/core/entity_ref.hpp"

#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {
namespace {

template <typename Matches>
int count_living(const Entities& entities, Matches matches) {
    int count = 0;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        count += entities.hp[i] > 0 && matches(entities.type[i]) ? 1 : 0;
    }
    return count;
}

} // namespace

std::optional<EntityRef> EntityRef::other(EntityId wanted) const {
    const auto found = world.state.entities.find_living(wanted);
    return found ? std::optional(EntityRef{world, events, *found}) : std::nullopt;
}

void EntityRef::despawn() const {
    if (alive()) {
        hp() = 0;
        emit(EventKind::despawn);
    }
}

void EntityRef::teleport(Vec2 to) const {
    emit(EventKind::teleport);
    position() = standing_position(world, type(), to);
    status().set(EntityFlag::teleport_bit, !status().has(EntityFlag::teleport_bit));
}

void EntityRef::emit(EventKind kind, std::uint32_t number) const {
    events.push_back({.kind = kind,
                      .tick = world.tick,
                      .position = position(),
                      .entity = id(),
                      .entity_type = type(),
                      .number = number});
}

int count_of_class(const World& world, EntityClass entity_class) {
    return count_living(world.state.entities,
                        [entity_class](EntityType type) { return def(type).entity_class == entity_class; });
}

int count_of_type(const World& world, EntityType type) {
    return count_living(world.state.entities, [type](EntityType each) { return each == type; });
}

std::optional<EntityRef> first_of_type(World& world, EntityType type, Events& events) {
    const Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (entities.type[i] == type && entities.hp[i] > 0) {
            return EntityRef{world, events, i};
        }
    }
    return std::nullopt;
}

} // namespace buckshot::sim
