#include "server/sim/spawning.hpp"

#include "server/sim/behaviour.hpp"
#include "server/sim/modes/mode.hpp"

namespace buckshot::sim {
namespace {

Self add_monster(World& world, MonsterKind kind, Vec2 position, Tick emerges, Events& events) {
    world.scene.monsters.add(++world.last_monster, kind, rules::world.clamp(position), emerges);
    const Self self{world, events, world.scene.monsters.size() - 1};
    if (self.traits().role == Role::boss || self.traits().role == Role::part) {
        const float hp = boss_hp(world, kind);
        self.hp() = static_cast<std::uint16_t>(std::clamp<float>(hp, 1, rules::max_monster_hp));
    }
    if (const auto prepare = rules_of(world).prepare) {
        prepare(self);
    }
    if (const auto born = behaviours()[kind].born) {
        born(self);
    }
    return self;
}

} // namespace

float boss_hp(const World& world, MonsterKind kind) {
    return static_cast<float>(traits(kind).hp) * world.crew() * world.toughness;
}

float clearance(const World& world, Vec2 position) {
    float nearest = 2 * rules::world_size;
    for (const Player& player : world.players) {
        nearest = std::min(nearest, distance(world.body(player).position, position));
    }
    return nearest;
}

void place_monster(World& world, MonsterKind kind, Vec2 position) {
    Events untold;
    add_monster(world, kind, position, world.tick, untold);
}

Self spawn_monster(World& world, MonsterKind kind, Vec2 position, Events& events) {
    const Self self = add_monster(world, kind, position, world.tick + rules::burrow_time, events);
    self.tell(EventKind::spawn);
    return self;
}

Self release_monster(World& world, MonsterKind kind, Vec2 position, Events& events) {
    const Self self = add_monster(world, kind, position, world.tick, events);
    self.tell(EventKind::spawn);
    return self;
}

} // namespace buckshot::sim
