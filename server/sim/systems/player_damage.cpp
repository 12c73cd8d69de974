#include "server/sim/systems/player_damage.hpp"

#include "common/game/builds/skills.hpp"
#include "common/game/defs/foes.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/records/run_records.hpp"
#include "server/sim/systems/area_effects.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks hurt_event_interval = to_ticks(250ms);
/// How long a player is safe once the iron acorn or the phoenix feather has saved them.
constexpr Ticks acorn_protection = to_ticks(700ms);
constexpr Ticks phoenix_protection = to_ticks(2s);

} // namespace

bool is_vulnerable(const World& world, const Player& player) {
    const PredictedPlayer& predicted = world.predicted(player);
    return player.alive() && player.protection_left == 0 && !predicted.rolling() &&
           !predicted.has(Power::shield) && world.outcome == Outcome::running;
}

void use_up(World& world, EntityId id, Events& events) {
    if (const auto index = world.state.entities.find_living(id)) {
        EntityRef{world, events, *index}.despawn();
    }
    world.state.ai_state.erase(id);
    world.lag_history.removed.erase(id);
}

bool is_behind_shield(const PredictedPlayer& predicted, Vec2 toward) {
    return predicted.status.shield_left > 0 &&
           dot(normalized(toward), predicted.aim.unit()) > skills::shield_min_alignment;
}

bool use_relic(World& world, Player& player, Relic relic, Events& events, std::optional<Vec2> position) {
    Tick& ready = player.clocks.relic_ready[relic];
    if (!world.build_of(player).relics[relic] || world.tick < ready) {
        return false;
    }
    ready = world.tick + def(relic).cooldown;
    emit_for_player(world, EventKind::relic_used, position.value_or(world.predicted(player).position),
                    player.id, static_cast<std::uint32_t>(relic), events);
    return true;
}

FoeAttack attack_by(EntityType type) {
    return {owner_of(type), type};
}

void damage_player(World& world, Player& player, float damage, Vec2 from, const DamageSource& source,
                   Events& events) {
    if (!is_vulnerable(world, player) || world.settings.practice) {
        return;
    }
    if (use_relic(world, player, Relic::iron_acorn, events)) {
        player.protection_left = acorn_protection;
        return;
    }
    player.clocks.last_hurt = world.tick;
    const Vec2 position = world.predicted(player).position;
    if (world.tick >= player.next_hurt_event_tick) {
        player.next_hurt_event_tick = world.tick + hurt_event_interval;
        events.push_back({EventKind::player_hurt, world.tick, position, player.id, Angle::toward(from)});
    }
    if (const auto on_damage_override = game_mode_of(world).on_player_damage) {
        record_death(player, source);
        on_damage_override(world, player, events);
        return;
    }
    const float hp_lost =
        damage * world.damage_scale * (static_cast<float>(world.stats_of(player).damage_taken_percent) / 100);
    record_damage_taken(player, std::min(hp_lost, player.hp));
    player.hp -= hp_lost;
    if (player.hp <= 0 && use_relic(world, player, Relic::phoenix_feather, events)) {
        player.hp = tuning::freed_hp;
        player.protection_left = phoenix_protection;
    } else if (player.hp <= 0) {
        record_death(player, source);
        player.hp = 0;
        player.cocoon_left = tuning::cocoon_time;
        events.push_back({EventKind::cocooned, world.tick, position, player.id});
    }
}

bool is_hurt(const World& world, const Player& player) {
    return player.hp < static_cast<float>(world.stats_of(player).perks.max_hp);
}

void heal(Player& player, float hp) {
    if (player.cocoon_left == 0) {
        player.hp = std::min<float>(player.hp + hp, tuning::player_hp);
    }
}

} // namespace buckshot::sim
