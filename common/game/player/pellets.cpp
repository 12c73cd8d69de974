#include "common/game/player/pellets.hpp"

#include "common/game/builds/perks.hpp"

namespace buckshot {

void emit_action_events(const MoveEvents& actions, const PredictedPlayer& predicted, PlayerId player,
                        Tick tick, Events& events) {
    const auto emit_if = [&](bool happened, EventKind kind, Angle angle = {}) {
        if (happened) {
            events.push_back({kind, tick, predicted.position, player, angle});
        }
    };
    emit_if(actions.dodged, EventKind::dodge, predicted.status.heading);
    emit_if(actions.raised_ghost, EventKind::ghost);
    emit_if(actions.swapped, EventKind::swap);
    emit_if(actions.threw, EventKind::keg_thrown, predicted.aim);
    emit_if(actions.rallied, EventKind::rallied);
    emit_if(actions.used_skill, EventKind::skill, predicted.aim);
    if (actions.used_skill) {
        events.back().number = static_cast<std::uint32_t>(def(predicted.status.build.loadout.hunter).skill);
        events.back().power = static_cast<std::uint8_t>(actions.reach);
    }
    emit_if(actions.weapon.loaded_shell, EventKind::shell_loaded);
    emit_if(actions.weapon.finished_reload, EventKind::reloaded);
    emit_if(actions.weapon.began_reload, EventKind::reload);
    if (actions.weapon.fired > 0) {
        events.push_back({.kind = EventKind::shot,
                          .tick = tick,
                          .position = predicted.position,
                          .player = player,
                          .angle = predicted.aim,
                          .number = predicted.weapon.shots,
                          .shells = static_cast<std::uint8_t>(actions.weapon.fired),
                          .choke = static_cast<std::uint8_t>(actions.weapon.choke),
                          .power = static_cast<std::uint8_t>(actions.weapon.power),
                          .first_shell = actions.weapon.first_shell,
                          .last_shell = actions.weapon.last_shell,
                          .spurred = actions.spurred});
    }
}

bool is_graze(const Pellet& pellet, const SpatialGrid::Entry& target) {
    constexpr float graze_margin = 1.5F;
    const Vec2 from = pellet.position - pellet.direction * (pellet_step + tuning::muzzle_offset);
    const Vec2 to = pellet.position + pellet.direction * (pellet.range - pellet.flown);
    return !sweep_circle(from, to, target.position,
                         target.radius + static_cast<float>(pellet.effects.radius) - graze_margin);
}

void apply_pellet_forces(Pellet& pellet, const MoveEnvironment& environment) {
    // A pellet's life is too short for a force to displace it much, so the force turns it instead.
    constexpr float turn_scale = 0.8F / tuning::pellet_speed;
    if (const Vec2 force = environment.force_at(pellet.position); force != Vec2{} && pellet.is_live()) {
        pellet.direction = normalized(pellet.direction + force * turn_scale);
    }
}

void kindle_pellet(Pellet& pellet, Vec2 position) {
    constexpr int added_levels = 2;
    if (pellet.effects.kindled_by_friends && pellet.is_live() &&
        distance(pellet.position, position) < perks::torch_radius) {
        pellet.effects.kindled_by_friends = false;
        pellet.effects.fire += added_levels;
    }
}

void step_dormant_pellet(Pellet& pellet, TerrainView terrain) {
    if (pellet.fuse == 0) {
        pellet.position += pellet.direction * pellet.step;
        pellet.flown += pellet.step;
    } else if (--pellet.fuse == 0 && walls.has(terrain.tile_under(pellet.swept_to))) {
        // A shell that comes down on a wall bursts beside it.
        pellet.position = pellet.swept_to = nearest_clear(terrain, pellet.swept_to, {.obstacles = walls});
    }
}

void stop_pellet_at_wall(Pellet& pellet, const RayHit& wall) {
    if (pellet.effects.wall_bounces == 0) {
        pellet.flown = pellet.range;
        return;
    }
    --pellet.effects.wall_bounces;
    pellet.position = pellet.swept_to = wall.point - pellet.direction;
    const Vec2 side = wall.point - wall.pos.centre();
    float& across = std::abs(side.x) > std::abs(side.y) ? pellet.direction.x : pellet.direction.y;
    across = -across;
    pellet.flown = 0;
}

void curve_pellet(Pellet& pellet) {
    constexpr float whirl_radians_per_tick = 0.16F;
    if (pellet.spent() && pellet.effects.returns > 0) {
        --pellet.effects.returns;
        pellet.returned = true;
        pellet.flown = 0;
        pellet.last_hit = 0;
        pellet.direction *= pellet.effects.whirls ? 1 : -1;
    }
    if (pellet.effects.whirls && pellet.returned) {
        pellet.direction = normalized(rotated(pellet.direction, whirl_radians_per_tick));
    }
}

void deflect_pellet(Pellet& pellet, const SpatialGrid::Entry& target, std::optional<Vec2> next) {
    constexpr float max_veer_radians = 0.9F;
    constexpr float min_range_after_veer = 90;
    if (next) {
        --pellet.effects.ricochets;
        pellet.direction = normalized(*next - target.position);
        pellet.range = std::max(pellet.range, pellet.flown + distance(*next, target.position) + pellet_step);
    } else if (pellet.effects.piercing > 0) {
        --pellet.effects.piercing;
        const Vec2 veer =
            direction(Random{pellet.seed, target.id}.range(-max_veer_radians, max_veer_radians));
        pellet.direction = pellet.direction * veer.x + perpendicular(pellet.direction) * veer.y;
        pellet.range = std::max(pellet.range, pellet.flown + min_range_after_veer);
    } else {
        pellet.flown = pellet.range;
        return;
    }
    pellet.last_hit = target.id;
    pellet.position = pellet.swept_to = target.position;
}

Event hit_event(EventKind kind, const Pellet& pellet, const SpatialGrid::Entry& target,
                EntityType entity_type, Tick tick) {
    return {kind, tick, target.position, pellet.owner, pellet.aim, target.id, entity_type, pellet.shot};
}

} // namespace buckshot
