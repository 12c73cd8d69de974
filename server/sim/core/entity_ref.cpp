#include "server/sim/core/entity_ref.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/flocking.hpp"

namespace buckshot::sim {
namespace {

template <typename Matches>
int count_living(const Monsters& monsters, Matches matches) {
    int count = 0;
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        count += monsters.hp[i] > 0 && matches(monsters.kind[i]) ? 1 : 0;
    }
    return count;
}

} // namespace

std::optional<Self> Self::other(MonsterId wanted) const {
    const auto found = world.scene.monsters.find_living(wanted);
    return found ? std::optional(Self{world, events, *found}) : std::nullopt;
}

Player* Self::quarry() const {
    Player* nearest = nullptr;
    const auto gap = [this](const Player& player) {
        return distance(world.body(player).position, position());
    };
    for (Player& player : world.players) {
        if (player.standing() && (nearest == nullptr || gap(player) < gap(*nearest))) {
            nearest = &player;
        }
    }
    return world.outcome == Outcome::running ? nearest : nullptr;
}

std::optional<Vec2> Self::prey() const {
    const Player* const player = quarry();
    return player != nullptr ? std::optional(expected_place(world, *player)) : std::nullopt;
}

float Self::speed() const {
    return walking_speed(world, kind(), guise());
}

void Self::walk(Vec2 wish) const {
    jostle(world, index, wish);
}

void Self::teleport(Vec2 to) const {
    position() = rules::world.clamp(to);
    guise().set(Mark::jumped, !guise().has(Mark::jumped));
}

void Self::tell(EventKind what, std::uint32_t number) const {
    events.push_back({.kind = what,
                      .tick = world.tick,
                      .position = position(),
                      .monster = id(),
                      .species = kind(),
                      .number = number});
}

int count_of_role(const World& world, Role role) {
    return count_living(world.scene.monsters, [role](MonsterKind kind) { return traits(kind).role == role; });
}

int count_of_kind(const World& world, MonsterKind kind) {
    return count_living(world.scene.monsters, [kind](MonsterKind each) { return each == kind; });
}

Vec2 expected_place(const World& world, const Player& player) {
    const auto lag = static_cast<float>(world.tick - player.seen_tick);
    return player_bounds.clamp(world.body(player).position + player.stride * lag);
}

} // namespace buckshot::sim
