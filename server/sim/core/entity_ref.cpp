#include "server/sim/core/entity_ref.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/flocking.hpp"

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

Player* EntityRef::target() const {
    Player* nearest = nullptr;
    const auto distance_to = [this](const Player& player) {
        return distance(world.predicted(player).position, position());
    };
    for (Player& player : world.players) {
        if (player.alive() && (nearest == nullptr || distance_to(player) < distance_to(*nearest))) {
            nearest = &player;
        }
    }
    return world.outcome == Outcome::running ? nearest : nullptr;
}

std::optional<Vec2> EntityRef::target_position() const {
    const Player* const player = target();
    return player != nullptr ? std::optional(lag_predicted_position(world, *player)) : std::nullopt;
}

float EntityRef::speed() const {
    return walking_speed(world, type(), appearance());
}

void EntityRef::walk(Vec2 desired) const {
    steer_with_separation(world, index, desired);
}

void EntityRef::teleport(Vec2 to) const {
    position() = tuning::world.clamp(to);
    appearance().set(EntityFlag::teleport_bit, !appearance().has(EntityFlag::teleport_bit));
}

void EntityRef::emit(EventKind what, std::uint32_t number) const {
    events.push_back({.kind = what,
                      .tick = world.tick,
                      .position = position(),
                      .entity = id(),
                      .entity_type = type(),
                      .number = number});
}

int count_of_class(const World& world, EntityClass role) {
    return count_living(world.state.entities,
                        [role](EntityType type) { return def(type).entity_class == role; });
}

int count_of_type(const World& world, EntityType type) {
    return count_living(world.state.entities, [type](EntityType each) { return each == type; });
}

Vec2 lag_predicted_position(const World& world, const Player& player) {
    const auto lag = static_cast<float>(world.tick - player.view_tick);
    return player_bounds.clamp(world.predicted(player).position + player.recent_velocity * lag);
}

} // namespace buckshot::sim
