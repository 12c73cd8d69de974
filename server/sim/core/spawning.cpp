#include "server/sim/core/spawning.hpp"

#include "common/game/terrain/pockets.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/game_mode.hpp"

namespace buckshot::sim {
namespace {

float scaled_hp(const World& world, EntityType type, float player_count_scale) {
    return static_cast<float>(def(type).hp) * player_count_scale * world.boss_hp_scale;
}

float spawn_hp(const World& world, EntityType type) {
    return std::min<float>(scaled_hp(world, type, world.boss_player_count_scale), tuning::max_entity_hp);
}

EntityRef add_entity(World& world, EntityType type, Vec2 position, Tick active_tick, Events& events) {
    if (is_boss_or_part(type) &&
        count_of_class(world, EntityClass::boss) + count_of_class(world, EntityClass::boss_part) == 0) {
        world.boss_player_count_scale = world.player_count_scale();
    }
    world.state.entities.add(++world.last_entity_id, type, standing_position(world, type, position),
                             active_tick);
    const EntityRef self{world, events, world.state.entities.size() - 1};
    if (is_boss_or_part(type)) {
        self.hp() = static_cast<std::uint16_t>(std::max(spawn_hp(world, type), 1.0F));
    }
    if (const auto on_spawn = game_mode_of(world).on_spawn) {
        on_spawn(self);
    }
    if (const auto on_spawn = behaviours()[type].on_spawn) {
        on_spawn(self);
    }
    return self;
}

} // namespace

float damage_taken_scale(const World& world, EntityType type) {
    return is_boss_or_part(type) ? spawn_hp(world, type) / scaled_hp(world, type, world.player_count_scale())
                                 : 1;
}

Vec2 standing_position(const World& world, EntityType type, Vec2 wanted) {
    // A monster that flies still comes out of the ground, where a wall would hide it.
    const EntityDef& entity_def = def(type);
    const bool needs_ground = is_blocked_by_terrain(entity_def) || entity_def.first_wave > 0 ||
                              entity_def.entity_class == EntityClass::pickup;
    const Vec2 position = tuning::world.clamp(wanted);
    if (!needs_ground || world.terrain.empty()) {
        return position;
    }
    return out_of_pocket(world.terrain, nearest_clear(world.terrain, position, collider_of(entity_def)));
}

float distance_to_nearest_player(const World& world, Vec2 position) {
    float nearest = 2 * tuning::world_size;
    for (const Player& player : world.players) {
        nearest = std::min(nearest, distance(world.predicted(player).position, position));
    }
    return nearest;
}

const Player& random_player(World& world) {
    return world.players[world.random.next_int(world.players.size())];
}

EntityRef spawn(World& world, EntityType type, Vec2 position, Entrance entrance, Events& events) {
    const Tick active_tick = world.tick + (entrance == Entrance::burrow ? tuning::burrow_time : 0);
    const EntityRef self = add_entity(world, type, position, active_tick, events);
    if (entrance != Entrance::preplaced) {
        self.emit(EventKind::spawn);
    }
    return self;
}

} // namespace buckshot::sim
