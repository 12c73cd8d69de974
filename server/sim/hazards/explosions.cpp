#include "server/sim/hazards/explosions.hpp"

#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr float blast_knockback = 100;
/// Within this fraction of its radius a blast breaks walls. Out to the second, it sets them alight.
constexpr float breaking_fraction = 0.45F;
constexpr float igniting_fraction = 0.62F;
constexpr int throw_speed = 900;
constexpr Ticks throw_time = to_ticks(250ms);

int damage_to(EntityRef victim, Explosion explosion) {
    const float fraction =
        victim.def().entity_class == EntityClass::boss ? explosion.boss_fraction : explosion.tough_fraction;
    return std::max(explosion.damage,
                    static_cast<int>(fraction * static_cast<float>(victim.status().max_hp)));
}

} // namespace

void explode(World& world, Vec2 centre, Explosion explosion, PlayerId culprit, Events& events) {
    explosion.radius = blast_radius_of(world, culprit, explosion.radius);
    events.push_back({.kind = EventKind::explosion,
                      .tick = world.tick,
                      .position = centre,
                      .number = static_cast<std::uint32_t>(explosion.radius)});
    damage_area(world, centre, explosion, culprit, events);
    throw_players(world, centre, explosion.radius);
    for_each_tile_within(centre, explosion.radius, [&](TilePos pos) {
        const float fraction = distance(pos.centre(), centre) / explosion.radius;
        if (def(world.terrain.tile(pos)).ground != Ground::breakable || fraction <= breaking_fraction) {
            damage_tile(world, pos, UINT8_MAX, culprit);
        } else if (fraction <= igniting_fraction) {
            ignite_tile(world, pos, culprit);
        }
    });
}

void damage_area(World& world, Vec2 centre, Explosion explosion, PlayerId culprit, Events& events) {
    for_each_entity_within(world, centre, explosion.radius, events, [&](EntityRef victim) {
        const int damage = damage_to(victim, explosion);
        if (victim.def().damageable && !damage_entity(victim, {.damage = damage, .attacker = culprit})) {
            apply_knockback(victim, normalized(victim.position() - centre) * blast_knockback, culprit);
        }
    });
}

void throw_players(World& world, Vec2 centre, float radius) {
    // A cloud of gas goes off tile by tile, and should throw a player only once.
    const bool just_thrown =
        std::ranges::any_of(world.state.force_fields, [=](const ForceField& force_field) {
            return force_field.kind == ForceFieldKind::burst && force_field.is_active() &&
                   distance(force_field.centre(), centre) < radius;
        });
    if (!just_thrown) {
        add_force_field(world, ForceFieldKind::burst, centre, static_cast<int>(radius), throw_speed,
                        throw_time);
    }
}

} // namespace buckshot::sim
