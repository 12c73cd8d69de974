#include "server/sim/systems/status_effects.hpp"

#include "common/game/defs/pellet_effects.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/area_effects.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {

namespace {

constexpr float spread_radius = 36;
/// A burn or a chill passes to this many neighbours at once, and through this many in a row.
constexpr int max_spread_neighbours = 2;
constexpr int max_spreads = 2;

StatusEffects status_from(int burn_damage, Ticks chill_time, PlayerId source, bool spreads) {
    const int percent = spreads ? pellet_effects::spreading_time_percent : 100;
    return {.burn_left = burn_damage > 0 ? pellet_effects::burn_time * percent / 100 : 0,
            .burn_damage = burn_damage,
            .burn_source = source,
            .chill_left = chill_time * percent / 100,
            .spreads_left = spreads ? max_spreads : 0};
}

StatusEffects status_of(const Pellet& pellet) {
    const PelletEffects& effects = pellet.effects;
    return status_from(effects.fire > 0 ? pellet_effects::burn_damage(effects.fire) : 0,
                       pellet_effects::chill_time(effects.frost), pellet.owner, effects.spreads);
}

bool burns_or_chills(const StatusEffects& effects) {
    return effects.burn_left > 0 || effects.chill_left > 0;
}

void afflict(EntityRef target, const StatusEffects& given) {
    if (given.burn_left > 0) {
        burn(target, given.burn_damage, given.burn_left, given.burn_source);
    }
    chill(target, given.chill_left);
    if (given.spreads_left > 0 && burns_or_chills(given)) {
        target.world.state.status_effects[target.id()].spreads_left = given.spreads_left;
    }
}

void spread(EntityRef from, StatusEffects given) {
    --given.spreads_left;
    int neighbours = 0;
    const auto& all = from.world.state.status_effects;
    for_each_entity_within(from.world, from.position(), from.def().radius + spread_radius, from.events,
                           [&](EntityRef other) {
                               const auto own = all.find(other.id());
                               if (neighbours < max_spread_neighbours && other.def().damageable &&
                                   (own == all.end() || !burns_or_chills(own->second))) {
                                   ++neighbours;
                                   afflict(other, given);
                               }
                           });
}

} // namespace

void burn(EntityRef target, int damage, Ticks time, PlayerId source) {
    constexpr Ticks interval = pellet_effects::burn_interval;
    StatusEffects& status = target.world.state.status_effects[target.id()];
    if (status.burn_left == 0 || damage >= status.burn_damage) {
        status.burn_damage = damage;
        status.burn_source = source;
    }
    // If the entity is already burning, keep the timing of its next burn damage.
    status.burn_left = std::max(status.burn_left, time / interval * interval + status.burn_left % interval);
}

void burn_and_chill(EntityRef target, int burn_damage, Ticks chill_time, PlayerId source) {
    if (burn_damage > 0 || chill_time > 0) {
        const Player* const player = target.world.find(source);
        const bool spreads = player != nullptr && target.world.stats_of(*player).effects.spreads;
        afflict(target, status_from(burn_damage, chill_time, source, spreads));
    }
}

void chill(EntityRef target, Ticks time) {
    if (time > 0 && target.def().entity_class == EntityClass::monster) {
        Ticks& left = target.world.state.status_effects[target.id()].chill_left;
        left = std::max(left, time);
    }
}

void daze(EntityRef target, Ticks time) {
    if (time > 0 && target.def().entity_class == EntityClass::monster) {
        Ticks& left = target.world.state.status_effects[target.id()].daze_left;
        left = std::max(left, time);
    }
}

bool is_chilled(EntityRef target) {
    const auto found = target.world.state.status_effects.find(target.id());
    return found != target.world.state.status_effects.end() && found->second.chill_left > 0;
}

void spread_status_from_corpse(EntityRef corpse, const Pellet& pellet) {
    if (const StatusEffects given = status_of(pellet); given.spreads_left > 0 && burns_or_chills(given)) {
        spread(corpse, given);
    }
}

void apply_status(EntityRef target, const Pellet& pellet) {
    const PelletEffects& effects = pellet.effects;
    afflict(target, status_of(pellet));
    daze(target, effects.dazes ? pellet_effects::daze_time : 0);
    const float kick = pellet_effects::kick_distance(effects.kick) + game_mode_of(target.world).knockback;
    if (kick > 0) {
        apply_knockback(target, pellet.direction * kick * static_cast<float>(effects.damage), pellet.owner);
    }
}

void tick_status_effects(World& world, Events& events) {
    for (auto& [id, effects] : world.state.status_effects) {
        const auto index = world.state.entities.find_living(id);
        if (!index) {
            continue;
        }
        const EntityRef self{world, events, *index};
        effects.chill_left = std::max(effects.chill_left - 1, 0);
        effects.daze_left = std::max(effects.daze_left - 1, 0);
        if (self.def().gait != Gait::flies &&
            def(TerrainView(world.terrain).tile_under(self.position())).ground == Ground::slow) {
            effects.burn_left = 0;
        }
        if (effects.spreads_left > 0 && burns_or_chills(effects) &&
            (static_cast<EntityId>(world.tick) + id) % pellet_effects::burn_interval == 0) {
            spread(self, effects);
        }
        const bool burns = effects.burn_left > 0;
        effects.burn_left = std::max(effects.burn_left - 1, 0);
        if (burns && effects.burn_left % pellet_effects::burn_interval == 0) {
            damage_entity(self, {effects.burn_damage, effects.burn_source});
        }
        self.status().set(EntityFlag::burning, effects.burn_left > 0);
        self.status().set(EntityFlag::chilled, effects.chill_left > 0);
        self.status().set(EntityFlag::dazed, effects.daze_left > 0);
        if (effects.daze_left > 0) {
            self.velocity() = {};
        }
    }
}

} // namespace buckshot::sim
