#include "server/sim/modes/campaign/waves.hpp"

#include "common/game/modes/campaign_defs.hpp"
#include "common/game/modes/objectives.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/modes/campaign/campaign_state.hpp"
#include "server/sim/modes/campaign/difficulty.hpp"
#include "server/sim/systems/entity_damage.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

constexpr float first_budget_per_second = 1.6F;
constexpr float budget_per_second_per_wave = 0.7F;
constexpr float first_cost_limit = 22;
constexpr float cost_limit_per_wave = 9;
constexpr float group_growth_per_wave = 0.07F;
/// A new monster type waits this long, so that the wave's banner does not hide it.
constexpr Ticks new_type_delay = to_ticks(4s);
constexpr int first_elite_wave = 3;
/// Later loops bring no more monsters, so that they stay far below `tuning::max_entities`.
constexpr int last_growing_wave = 3 * last_campaign_wave;
constexpr Ticks elite_interval = to_ticks(9s);
/// For this long, the first wave comes from the east.
constexpr Ticks eastern_time = to_ticks(10s);

constexpr float min_group_distance = 480;
constexpr float max_group_distance = 620;
constexpr float ring_radius = 420;
/// The minimum distance from any player at which a group's member spawns.
constexpr float member_clearance = 220;

using Formation = Waves::Formation;

float spawn_scale(const World& world) {
    return world.player_count_scale() * difficulty_scales[world.settings.difficulty].spawn_scale *
           world.match_state.road_rules().spawn_scale * world.twists.spawn_scale;
}

EntityType pick_type(World& world) {
    EntityType picked = EntityType::spider;
    float total = 0;
    for (const EntityDef& entity_def : entity_defs) {
        if (entity_def.first_wave > 0 && entity_def.first_wave <= wave_with_loops(world)) {
            total += entity_def.spawn_frequency;
            picked = world.random.chance(entity_def.spawn_frequency / total) ? entity_def.type : picked;
        }
    }
    return picked;
}

Waves::Group plan_group(World& world, EntityType type) {
    constexpr std::array formations{Formation::pack, Formation::ring, Formation::line, Formation::wall};
    const EntityDef& entity_def = def(type);
    if (entity_def.group_size == 1) {
        return {type};
    }
    const Formation formation = entity_def.spawns_in_column
                                    ? Formation::column
                                    : formations[world.random.next_int(formations.size())];
    const float growth =
        (1 + group_growth_per_wave * campaign_progress(world)) * std::sqrt(spawn_scale(world));
    const float formation_scale = formation == Formation::ring || formation == Formation::wall ? 1.4F : 1;
    const float size =
        static_cast<float>(entity_def.group_size) * growth * formation_scale * world.random.range(0.7F, 1.3F);
    return {type, static_cast<int>(size), formation};
}

/// The direction from a player to a group's spawn point. It is biased toward their heading, to cut them off.
Vec2 pick_bearing(World& world, const Player& player) {
    const Vec2 random_direction = direction(world.random.range(0, tau));
    if (world.wave == 1 && time_in_wave(world) < eastern_time) {
        return normalized(Vec2{3, 0} + random_direction);
    }
    const Vec2 bearing = normalized(random_direction + player.recent_velocity * (0.8F / player_step));
    return bearing == Vec2{} ? random_direction : bearing;
}

Vec2 pick_position_near(World& world, const Player& player) {
    return find_spawn_position(world, [&] {
        const Vec2 bearing = pick_bearing(world, player);
        return world.predicted(player).position +
               bearing * world.random.range(min_group_distance, max_group_distance);
    });
}

/// The position of one `member` of a group that spawns at `anchor` and faces a player at `focus`.
Vec2 position_in_formation(const Waves::Group& group, int member, Vec2 anchor, Vec2 focus) {
    const float spacing = 2 * def(group.type).radius + 8;
    const Vec2 outward = normalized(anchor - focus);
    const auto nth = static_cast<float>(member);
    const float from_middle = nth - static_cast<float>(group.size - 1) / 2;
    switch (group.formation) {
    case Formation::pack: return anchor + direction(golden_angle * nth) * (0.7F * spacing * std::sqrt(nth));
    case Formation::ring: return focus + direction(tau * nth / static_cast<float>(group.size)) * ring_radius;
    case Formation::line: return anchor + outward * (1.5F * spacing * nth);
    case Formation::wall: return anchor + perpendicular(outward) * (1.3F * spacing * from_middle);
    case Formation::column: return anchor + outward * (spacing * nth);
    }
    return anchor;
}

void spawn_group(World& world, Waves::Group group, Events& events) {
    if (world.wave == 1 && time_in_wave(world) < eastern_time && group.formation == Formation::ring) {
        group.formation = Formation::wall;
    }
    const Player& player = random_player(world);
    const Vec2 anchor = pick_position_near(world, player);
    for (int member = 0; member < group.size; ++member) {
        const Vec2 position = position_in_formation(group, member, anchor, world.predicted(player).position);
        if (member == 0 && group.formation != Formation::ring) {
            spawn(world, group.type, tuning::world.contains(position) ? position : anchor, Entrance::burrow,
                  events);
        } else if (tuning::world.contains(position) &&
                   distance_to_nearest_player(world, position) >= member_clearance) {
            spawn(world, group.type, position, Entrance::burrow, events);
        }
    }
}

} // namespace

Ticks time_in_wave(const World& world) {
    return wave_time_of(world.seed, world.wave) - campaign_of(world).ticks_left;
}

int wave_with_loops(const World& world) {
    return world.wave + campaign_of(world).loop * last_campaign_wave;
}

float campaign_progress(const World& world) {
    const bool in_wave = world.match_state.phase() == CampaignPhase::wave;
    return static_cast<float>(std::min(wave_with_loops(world), last_growing_wave) - 1) +
           (in_wave ? static_cast<float>(time_in_wave(world)) /
                          static_cast<float>(wave_time_of(world.seed, world.wave))
                    : 0);
}

float cost_alive(const World& world) {
    const Entities& entities = world.state.entities;
    float cost = 0;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const EntityDef& entity_def = def(entities.type[i]);
        // The cost of a stitched ring's knot covers all its members.
        const bool is_stitched = entity_def.hostile && entities.status[i].tether_id != 0;
        cost += entities.hp[i] > 0 && !is_stitched ? entity_def.spawn_cost : 0;
    }
    return cost;
}

float cost_limit(const World& world) {
    return (first_cost_limit + cost_limit_per_wave * campaign_progress(world)) * spawn_scale(world);
}

void Waves::begin(const World& world) {
    budget = cost_limit(world) / 3;
    next.reset();
    elites_left = wave_with_loops(world) >= first_elite_wave
                      ? world.match_state.road_rules().elites_per_wave + world.twists.extra_elites
                      : 0;
    for (const EntityDef& entity_def : entity_defs) {
        if (entity_def.first_wave == wave_with_loops(world)) {
            new_types.push_back(entity_def.type);
        }
    }
}

void Waves::update(World& world, Events& events) {
    if (world.players.empty()) {
        return;
    }
    if (elites_left > 0 && time_in_wave(world) % elite_interval == elite_interval - 1) {
        --elites_left;
        spawn_elite(world, pick_position_near(world, random_player(world)), events);
    }
    const float rate = first_budget_per_second + budget_per_second_per_wave * campaign_progress(world);
    budget = std::min(budget + rate * spawn_scale(world) * tick_seconds, cost_limit(world));
    if (!next) {
        const bool introduces_type = !new_types.empty() && time_in_wave(world) >= new_type_delay;
        next = plan_group(world, introduces_type ? new_types.front() : pick_type(world));
    }
    // The limit falls when players leave, so shrink the group; one that no longer fitted would wait for ever.
    const float unit_cost = def(next->type).spawn_cost;
    next->size = std::max(std::min(next->size, static_cast<int>(cost_limit(world) / 2 / unit_cost)), 1);
    const float cost = unit_cost * static_cast<float>(next->size);
    if (cost <= budget && cost_alive(world) + cost <= cost_limit(world)) {
        budget -= cost;
        std::erase(new_types, next->type);
        spawn_group(world, *std::exchange(next, std::nullopt), events);
    }
}

void Waves::clear_for_lull(World& world, Events& events) {
    for_each_entity(world, events, [this](EntityRef self) {
        const EntityDef& entity_def = self.def();
        if (entity_def.first_wave > 0 && entity_def.respawns_next_wave) {
            survivors.push_back(entity_def.type);
        }
        if (!behaviours()[entity_def.type].survives_lull && entity_def.entity_class != EntityClass::pickup &&
            entity_def.entity_class != EntityClass::ally) {
            self.despawn();
        }
    });
    remove_dead(world);
    for (ForceField& force_field : world.state.force_fields) {
        if (force_field.kind != ForceFieldKind::turbulence) {
            force_field.lifetime = std::min(force_field.lifetime, force_field.age);
        }
    }
}

void Waves::respawn_survivors(World& world, Events& events) {
    for (const EntityType type : std::exchange(survivors, {})) {
        if (!world.players.empty()) {
            spawn(world, type, pick_position_near(world, random_player(world)), Entrance::burrow, events);
        }
    }
}

} // namespace buckshot::sim
