#include "common/game/player/pellets.hpp"

namespace buckshot {
namespace {

float range_for(Seconds life, const PlayerStats& stats) {
    return life.count() * tuning::pellet_speed * static_cast<float>(stats.range_percent) / 100;
}

PelletEffects pellet_effects_of(const PlayerStats& stats) {
    const auto level = [](int count) { return static_cast<std::uint8_t>(count); };
    return {false,
            level(stats.piercing),
            level(stats.ricochets),
            level(stats.fire),
            level(stats.frost),
            level(stats.blast),
            level(stats.kick),
            level(stats.leech)};
}

} // namespace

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
                          .choke = static_cast<std::uint8_t>(actions.weapon.choke)});
    }
}

float spread_radians(const PlayerStats& stats, int choke) {
    const float base_spread = static_cast<float>(stats.spread_milliradians) / 1000;
    if (choke == 0 || !stats.choke) {
        return base_spread;
    }
    // Quadratic in the setting: from almost a line to a half circle.
    const float fraction = static_cast<float>(choke) / default_choke;
    return base_spread * fraction * (0.44F + 0.56F * fraction);
}

void spawn_pellets(const Event& shot, const PlayerStats& stats, Seed seed, Ticks lag,
                   std::vector<Pellet>& pellets) {
    Random random{mix(mix(seed, static_cast<std::uint32_t>(shot.player)), shot.number)};
    const float spread = spread_radians(stats, shot.choke);
    const int count = stats.pellets * shot.shells;
    const int slugs = stats.slugs * shot.shells;
    PelletEffects effects = pellet_effects_of(stats);
    for (int i = 0; i < count; ++i) {
        // One pellet in each slice of the cone, so that the pattern has no large holes.
        const float across = (static_cast<float>(i) + random.next_float()) / static_cast<float>(count);
        const Seconds life{random.range(shortest_pellet_life.count(), longest_pellet_life.count())};
        const int from_first_slug = i - (count - slugs) / 2;
        effects.slug = from_first_slug >= 0 && from_first_slug < slugs;
        pellets.push_back({.position = shot.position + shot.angle.unit() * tuning::muzzle_offset,
                           .swept_to = shot.position,
                           .direction = direction(shot.angle.radians() + (2 * across - 1) * spread),
                           .range = range_for(effects.slug ? longest_pellet_life : life, stats),
                           .pierce = stats.pierce,
                           .owner = shot.player,
                           .shot = shot.kind == EventKind::shot ? shot.number : 0,
                           .aim = shot.angle,
                           .lag = lag,
                           .effects = effects,
                           .seed = mix(~random.seed, random.drawn)});
    }
}

bool is_graze(const Pellet& pellet, const SpatialGrid::Entry& target) {
    constexpr float graze_margin = 1.5F;
    const Vec2 from = pellet.position - pellet.direction * (pellet_step + tuning::muzzle_offset);
    const Vec2 to = pellet.position + pellet.direction * (pellet.range - pellet.flown);
    return !sweep_circle(from, to, target.position, target.radius - graze_margin);
}

void apply_pellet_forces(Pellet& pellet, const MoveEnvironment& environment) {
    // A pellet's life is too short for a force to displace it much, so the force turns it instead.
    constexpr float turn_scale = 0.8F / tuning::pellet_speed;
    if (const Vec2 force = environment.force_at(pellet.position); force != Vec2{}) {
        pellet.direction = normalized(pellet.direction + force * turn_scale);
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

float effective_range(const PlayerStats& stats) {
    return tuning::muzzle_offset + range_for((shortest_pellet_life + longest_pellet_life) / 2, stats);
}

Event hit_event(EventKind kind, const Pellet& pellet, const SpatialGrid::Entry& target,
                EntityType entity_type, Tick tick) {
    return {kind, tick, target.position, pellet.owner, pellet.aim, target.id, entity_type, pellet.shot};
}

} // namespace buckshot
