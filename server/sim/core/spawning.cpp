#include "server/sim/core/spawning.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/game_mode.hpp"

namespace buckshot::sim {
namespace {

float hp_due(const World& world, MonsterKind kind, float crew) {
    return static_cast<float>(traits(kind).hp) * crew * world.toughness;
}

float hp_given(const World& world, MonsterKind kind) {
    return std::min<float>(hp_due(world, kind, world.boss_crew), rules::max_monster_hp);
}

Self add_monster(World& world, MonsterKind kind, Vec2 position, Tick emerges, Events& events) {
    if (is_of_a_boss(kind) && count_of_role(world, Role::boss) + count_of_role(world, Role::part) == 0) {
        world.boss_crew = world.crew();
    }
    world.scene.monsters.add(++world.last_monster, kind, rules::world.clamp(position), emerges);
    const Self self{world, events, world.scene.monsters.size() - 1};
    if (is_of_a_boss(kind)) {
        self.hp() = static_cast<std::uint16_t>(std::max(hp_given(world, kind), 1.0F));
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

float share_of_damage(const World& world, MonsterKind kind) {
    return is_of_a_boss(kind) ? hp_given(world, kind) / hp_due(world, kind, world.crew()) : 1;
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
