#include "server/sim/builds/relic_rules.hpp"

#include "common/game/builds/perks.hpp"
#include "server/sim/builds/skill_rules.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/hazards/explosions.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {
namespace relic_rules {

constexpr Ticks relic_shield_time = to_ticks(4s);
constexpr Ticks relic_status_time = to_ticks(2500ms);
constexpr float skull_radius = 100;
constexpr int skull_damage = 10;
constexpr int wire_damage = 2;
constexpr float locket_hp_per_second = 1;
/// The wolf's tooth heals for this long after a kill. Later it starves its owner, but never to death.
constexpr Ticks fed_time = to_ticks(1500ms);
constexpr Ticks starving_delay = to_ticks(4s);
constexpr float fed_hp_per_second = 1.5F;
constexpr float starving_hp_per_second = 1;
constexpr float starved_hp = 10;

bool use(const BuildContext& context, Relic relic, std::optional<Vec2> position = std::nullopt) {
    return use_relic(context.world, context.player, relic, context.events, position);
}

void grant_shield(const BuildContext& context) {
    Ticks& left = context.predicted().status.powers[Power::shield];
    left = std::max(left, relic_shield_time);
}

Player* nearest_friend(const BuildContext& context, float within) {
    Player* nearest = nullptr;
    for (Player& other : context.world.players) {
        const float dist = distance(context.world.predicted(other).position, context.position());
        if (other.id != context.player.id && other.alive() && dist < within) {
            within = dist;
            nearest = &other;
        }
    }
    return nearest;
}

void rise_in_flames(const BuildContext& context, const Event& used) {
    if (static_cast<Relic>(used.number) == Relic::phoenix_feather) {
        context.affect_around(
            {.radius = perks::burst_radius, .damage = 10, .knockback = 110, .burn_damage = 3});
    }
}

void sweep_shots(const BuildContext& context, const Event& /*dodge*/) {
    if (stop_shots(context, perks::burst_radius, [](const PredictedPlayer&, Vec2) { return true; })) {
        use(context, Relic::hand_mirror);
    }
}

void chill_attackers(const BuildContext& context, const Event& /*hurt*/) {
    if (use(context, Relic::hourglass)) {
        context.affect_around({.radius = perks::burst_radius, .chill_time = relic_status_time});
    }
}

void explode_kill(const BuildContext& context, const Event& kill) {
    if (use(context, Relic::trophy_skull, kill.position)) {
        const float radius = blast_radius_of(context.world, context.player.id, skull_radius);
        emit_for_player(context.world, EventKind::blast, kill.position, context.player.id,
                        static_cast<std::uint32_t>(radius), context.events);
        apply_area_effect(context.world, kill.position,
                          {.radius = radius, .damage = skull_damage, .knockback = 60}, context.player.id,
                          context.events);
    }
}

void light_the_near(const BuildContext& context) {
    if (context.every(to_ticks(250ms))) {
        context.affect_around({.radius = perks::candle_radius, .burn_damage = 1});
    }
}

void shield_for_berry(const BuildContext& context, const Event& pickup) {
    if (static_cast<Item>(pickup.number) == Item::berry && use(context, Relic::berry_basket)) {
        grant_shield(context);
    }
}

void daze_the_near(const BuildContext& context, const Event& /*skill*/) {
    if (use(context, Relic::storm_bottle)) {
        context.affect_around({.radius = perks::burst_radius, .daze_time = relic_status_time});
    }
}

void drop_power_up(const BuildContext& context, const Event& kill) {
    if (use(context, Relic::clover, kill.position)) {
        World& world = context.world;
        drop_item(world, item_of(static_cast<Power>(world.random.next_int(enum_count<Power>))), kill.position,
                  context.events);
    }
}

void lure_elite(const BuildContext& context) {
    World& world = context.world;
    if (world.match_state.phase().value_or(CampaignPhase::wave) == CampaignPhase::wave &&
        use(context, Relic::perfume)) {
        const Vec2 position = find_spawn_position(world, [&] {
            return context.position() + direction(world.random.range(0, tau)) * (spawn_clearance + 80);
        });
        spawn_elite(world, position, context.events);
    }
}

void heal_for_elite(const BuildContext& context, const Event& kill) {
    const Entities& entities = context.world.state.entities;
    if (const auto index = entities.find(kill.entity); index && entities.status[*index].is_elite()) {
        heal(context.player, tuning::player_hp);
    }
}

void note_kill(const BuildContext& context, const Event& kill) {
    context.player.clocks.last_kill = kill.tick;
}

void feed_or_starve(const BuildContext& context) {
    Player& player = context.player;
    if (context.stats.in_lull) {
        player.clocks.last_kill = context.world.tick - fed_time;
    }
    const Ticks since_kill = context.world.tick - player.clocks.last_kill;
    if (since_kill < fed_time) {
        heal(player, fed_hp_per_second * tick_seconds);
    } else if (since_kill >= starving_delay && player.hp > starved_hp && !context.world.settings.practice) {
        player.hp -= starving_hp_per_second * tick_seconds;
        if (context.every(to_ticks(2s))) {
            use(context, Relic::wolf_tooth);
        }
    }
}

void cut_along_wire(const BuildContext& context) {
    constexpr float half_thickness = 4;
    const Player* const other =
        context.every(to_ticks(130ms)) ? nearest_friend(context, perks::wire_length) : nullptr;
    if (other == nullptr) {
        return;
    }
    World& world = context.world;
    const Vec2 from = context.position();
    const Vec2 to = world.predicted(*other).position;
    world.grid_at(context.player.view_tick)
        .for_each_near(
            Aabb{from, from}.including(to).expanded(half_thickness), [&](const SpatialGrid::Entry& entry) {
                const bool crosses =
                    sweep_circle(from, to, entry.position, entry.radius + half_thickness).has_value();
                if (const auto index = crosses ? world.state.entities.find_living(entry.id) : std::nullopt) {
                    damage_entity({world, context.events, *index},
                                  {.damage = wire_damage, .attacker = context.player.id});
                }
            });
}

void heal_side_by_side(const BuildContext& context) {
    if (Player* const other = nearest_friend(context, perks::locket_radius);
        other != nullptr && !context.stats.in_lull) {
        heal(*other, locket_hp_per_second * tick_seconds);
        heal(context.player, locket_hp_per_second * tick_seconds);
    }
}

void toll_for_friend(const BuildContext& context, const Event& cocooned) {
    if (use(context, Relic::passing_bell)) {
        explode(context.world, cocooned.position, keg_explosion, context.player.id, context.events);
        grant_shield(context);
    }
}

struct EventRule {
    Relic relic;
    EventKind kind;
    void (*apply)(const BuildContext&, const Event&);
};

constexpr auto event_rules = std::to_array<EventRule>({
    {Relic::phoenix_feather, EventKind::relic_used, rise_in_flames},
    {Relic::hand_mirror, EventKind::dodge, sweep_shots},
    {Relic::hourglass, EventKind::player_hurt, chill_attackers},
    {Relic::trophy_skull, EventKind::kill, explode_kill},
    {Relic::berry_basket, EventKind::pickup, shield_for_berry},
    {Relic::storm_bottle, EventKind::skill, daze_the_near},
    {Relic::clover, EventKind::kill, drop_power_up},
    {Relic::perfume, EventKind::kill, heal_for_elite},
    {Relic::wolf_tooth, EventKind::kill, note_kill},
    {Relic::passing_bell, EventKind::cocooned, toll_for_friend},
});

struct TickRule {
    Relic relic;
    void (*apply)(const BuildContext&);
};

constexpr auto tick_rules = std::to_array<TickRule>({
    {Relic::corpse_candle, light_the_near},
    {Relic::perfume, lure_elite},
    {Relic::wolf_tooth, feed_or_starve},
    {Relic::wire, cut_along_wire},
    {Relic::locket, heal_side_by_side},
});

} // namespace relic_rules
} // namespace

void apply_relics(const BuildContext& context, const Event& event) {
    for (const auto& [relic, kind, apply] : relic_rules::event_rules) {
        if (kind == event.kind && context.world.build_of(context.player).relics[relic]) {
            apply(context, event);
        }
    }
}

void tick_relics(const BuildContext& context) {
    for (const auto& [relic, apply] : relic_rules::tick_rules) {
        if (context.world.build_of(context.player).relics[relic]) {
            apply(context);
        }
    }
}

} // namespace buckshot::sim
