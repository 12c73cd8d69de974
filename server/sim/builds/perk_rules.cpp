#include "server/sim/builds/perk_rules.hpp"

#include "common/game/builds/perks.hpp"
#include "server/sim/builds/placed_effects.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks crater_interval = to_ticks(400ms);
/// A horseshoe or a charging knight moves about its own width between two strikes.
constexpr Ticks sweep_interval = 4;
constexpr float charge_radius = 34;

void share_berry(const BuildContext& context) {
    for (Player& other : context.world.players) {
        if (other.id != context.player.id &&
            distance(context.world.predicted(other).position, context.position()) < berry_sharing_radius) {
            heal(other, berry_hp * context.world.twists.berry_scale);
        }
    }
}

void on_dodge(const BuildContext& context, const Event& dodge) {
    if (context.stats.perks.caltrop_damage > 0) {
        place_effect(context, EntityType::caltrops, dodge.position);
    }
    if (context.stats.perks.dodge_stamps) {
        const float radius = blast_radius_of(context.world, context.player.id, perks::stamp_radius);
        context.emit(EventKind::stamp, radius);
        context.affect_around({.radius = radius, .damage = perks::stamp_damage, .knockback = 100});
    }
}

void whirl_horseshoes(const BuildContext& context) {
    const int count = context.stats.perks.horseshoes;
    for (int nth = 0; nth < count; ++nth) {
        context.affect_around(
            {.radius = perks::horseshoe_radius, .damage = perks::horseshoe_damage, .knockback = 20},
            perks::horseshoe_offset(nth, count, context.player.view_tick));
    }
}

void call_lightning(const BuildContext& context) {
    std::optional<Vec2> struck;
    float candidates = 0;
    for_each_entity_within(context.world, context.position(), perks::lightning_range, context.events,
                           [&](EntityRef self) {
                               if (self.def().damageable && !self.status().has(EntityFlag::invulnerable) &&
                                   context.world.random.chance(1 / ++candidates)) {
                                   struck = self.position();
                               }
                           });
    if (struck) {
        strike_thunder(context.world, *struck, context.player.id, 0, context.events);
    }
}

} // namespace

void apply_perks(const BuildContext& context, const Event& event) {
    const Perks& own = context.stats.perks;
    Tick& crater_ready = context.player.clocks.crater_ready;
    if (event.kind == EventKind::dodge) {
        on_dodge(context, event);
    } else if (event.kind == EventKind::player_hurt && own.thorn_damage > 0) {
        context.emit(EventKind::thorns, perks::thorn_radius);
        context.affect_around({.radius = perks::thorn_radius, .damage = own.thorn_damage, .knockback = 40});
    } else if (event.kind == EventKind::blast && context.stats.effects.craters &&
               event.tick >= crater_ready) {
        crater_ready = event.tick + crater_interval;
        place_effect(context, EntityType::crater, event.position);
    } else if (event.kind == EventKind::pickup && static_cast<Item>(event.number) == Item::berry &&
               own.shares_berries) {
        share_berry(context);
    }
}

void tick_perks(const BuildContext& context) {
    const Perks& own = context.stats.perks;
    if (context.every(sweep_interval)) {
        whirl_horseshoes(context);
    }
    if (own.dodge_charges && context.predicted().rolling() && context.every(sweep_interval)) {
        context.affect_around({.radius = charge_radius, .damage = perks::charge_damage, .knockback = 110});
    }
    if (own.lightning > 0 && context.every(perks::lightning_interval(own.lightning))) {
        call_lightning(context);
    }
    // Not in a lull, which has no clock.
    if (!context.stats.in_lull && context.world.tick - context.player.clocks.last_hurt >= perks::herb_delay) {
        heal(context.player, perks::herb_hp_per_second(own.herbs) * tick_seconds);
    }
}

} // namespace buckshot::sim
