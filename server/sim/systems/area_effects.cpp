#include "server/sim/systems/area_effects.hpp"

#include "common/game/builds/perks.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/status_effects.hpp"

namespace buckshot::sim {

int apply_area_effect(World& world, Vec2 centre, const AreaEffect& effect, PlayerId source, Events& events) {
    int reached = 0;
    const auto affect = [&](EntityRef victim) {
        if (!victim.def().damageable || victim.status().deflects(normalized(victim.position() - centre))) {
            return;
        }
        ++reached;
        if (effect.damage > 0 && damage_entity(victim, {.damage = effect.damage, .attacker = source})) {
            return;
        }
        if (effect.knockback > 0) {
            apply_knockback(victim, normalized(victim.position() - centre) * effect.knockback, source);
        }
        burn_and_chill(victim, effect.burn_damage, effect.chill_time, source);
        daze(victim, effect.daze_time);
    };
    for_each_entity_within(world, effect.view_tick.value_or(world.tick), centre, effect.radius, events,
                           affect);
    return reached;
}

void strike_thunder(World& world, Vec2 position, PlayerId source, Ticks daze_time, Events& events) {
    const float radius = blast_radius_of(world, source, perks::lightning_radius);
    emit_for_player(world, EventKind::thunder, position, source, static_cast<std::uint32_t>(radius), events);
    apply_area_effect(world, position,
                      {.radius = radius, .damage = perks::lightning_damage, .daze_time = daze_time}, source,
                      events);
}

float blast_radius_of(const World& world, PlayerId source, float radius) {
    const Player* const player = world.find(source);
    return player != nullptr ? radius * static_cast<float>(world.stats_of(*player).perks.blast_percent) / 100
                             : radius;
}

void emit_for_player(const World& world, EventKind kind, Vec2 position, PlayerId player, std::uint32_t number,
                     Events& events) {
    events.push_back(
        {.kind = kind, .tick = world.tick, .position = position, .player = player, .number = number});
}

} // namespace buckshot::sim
