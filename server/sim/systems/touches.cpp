#include "server/sim/systems/touches.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr int stomp_points_multiplier = 10;
constexpr float chain_thickness = 3;

struct ContactDamage {
    float damage_per_second = 0;
    Vec2 from;
    EntityType worst = EntityType::spider; ///< Whatever does the most of the damage gets the blame.
    float worst_rate = 0;

    void add(EntityType type, float rate, Vec2 toward) {
        damage_per_second += rate;
        from = toward;
        if (rate > worst_rate) {
            worst = type;
            worst_rate = rate;
        }
    }
};

/// A giant cannot stomp what has a health bar.
bool stomps(const PredictedPlayer& predicted, EntityType type, const EntityStatus& status) {
    return predicted.has(Power::mushroom) && def(type).entity_class == EntityClass::monster &&
           def(type).damageable && status.max_hp == 0;
}

void stomp(EntityRef entity, Player& player, Vec2 seen_at) {
    const Score scored =
        kill_entity(entity, {.attacker = player.id, .seen_at = seen_at}, stomp_points_multiplier);
    entity.emit(EventKind::stomp, static_cast<std::uint32_t>(scored));
    entity.events.back().player = player.id;
    // It must not bite if the mushroom wears off before the player has seen it die.
    predicted_hp_of(entity.world, player, entity.id()) = {.entity = entity.id(), .tick = entity.world.tick};
}

/// The state struct for an entity's `on_touch` hook, even if the entity is gone. Null if it was used up.
AnyState* touch_state(World& world, EntityId id) {
    if (const auto present = world.state.ai_state.find(id); present != world.state.ai_state.end()) {
        return &present->second;
    }
    const auto removed = world.lag_history.removed.find(id);
    return removed != world.lag_history.removed.end() ? &removed->second.state : nullptr;
}

/// The entity as the player sees it, unless it has been used up or cleared away.
std::optional<SeenEntity> find_touchable(World& world, const Player& player, EntityId id) {
    const auto seen = find_seen(world, &player, player.view_tick, id);
    if (!seen || seen->doomed()) {
        return std::nullopt;
    }
    const bool used_up = behaviours()[seen->type].on_touch != nullptr && touch_state(world, id) == nullptr;
    // The market opens on every screen at once, so what the lull has cleared away must do no more harm.
    const bool cleared =
        world.match_state.phase() == CampaignPhase::lull && !world.state.entities.find_living(id);
    return used_up || cleared ? std::nullopt : seen;
}

ContactDamage touch_entities(World& world, Player& player, Events& events) {
    const PredictedPlayer& predicted = world.predicted(player);
    const Behaviours& table = behaviours();
    const Aabb bounds = Aabb{predicted.position, predicted.position}.expanded(predicted.radius());
    ContactDamage contact;
    world.grid_at(player.view_tick).for_each_near(bounds, [&](const SpatialGrid::Entry& entry) {
        const float contact_distance = entry.radius + predicted.radius();
        const Vec2 from = entry.position - predicted.position;
        const auto seen = length_squared(from) <= contact_distance * contact_distance
                              ? find_touchable(world, player, entry.id)
                              : std::nullopt;
        if (!seen || !seen->active) {
            return;
        }
        if (stomps(predicted, seen->type, seen->status)) {
            if (const auto index = world.state.entities.find_living(entry.id)) {
                stomp({world, events, *index}, player, entry.position);
            }
            return;
        }
        if (seen->status.is_subdued() ||
            (def(seen->type).entity_class == EntityClass::monster && is_behind_shield(predicted, from))) {
            return;
        }
        if (const float rate = def(seen->type).damage_per_second; rate > 0) {
            contact.add(seen->type, rate, from);
        }
        if (const auto on_touch = table[seen->type].on_touch) {
            const Touch touch{world,          events,         player,           seen->type,
                              entry.position, seen->velocity, seen->status.pose};
            if (on_touch(*touch_state(world, entry.id), touch) == TouchResult::used_up) {
                use_up(world, entry.id, events);
            }
        }
    });
    return contact;
}

void touch_chains(World& world, const Player& player, ContactDamage& contact) {
    const PredictedPlayer& predicted = world.predicted(player);
    for (const Chain& chain : world.chains_at(player.view_tick)) {
        if (chain.damage_per_second == 0) {
            continue;
        }
        const auto from = find_touchable(world, player, chain.from);
        const auto to = find_touchable(world, player, chain.to);
        if (from && to &&
            sweep_circle(from->position, to->position, predicted.position,
                         predicted.radius() + chain_thickness)) {
            contact.add(from->type, chain.damage_per_second,
                        (from->position + to->position) / 2 - predicted.position);
        }
    }
}

/// Applies the bursts that the player's view has reached, except those of stunners that they shot in time.
void apply_stun_bursts(World& world, Player& player, Events& events) {
    PredictedPlayer& predicted = world.predicted(player);
    const auto is_seen = [&](const StunBurst& burst) { return burst.tick <= player.view_tick; };
    for (const StunBurst& burst : player.unseen_bursts) {
        if (is_seen(burst) && is_vulnerable(world, player) && !saw_own_kill(world, player, burst.source) &&
            distance(burst.centre, predicted.position) < burst.radius &&
            !use_relic(world, player, Relic::shears, events)) {
            predicted.status.stun_left = std::max(predicted.status.stun_left, burst.stun_time);
            events.push_back({EventKind::stunned, world.tick, predicted.position, player.id});
        }
    }
    std::erase_if(player.unseen_bursts, is_seen);
}

} // namespace

void apply_touches(World& world, Events& events) {
    for (Player& player : world.players) {
        apply_stun_bursts(world, player, events);
        if (!player.alive() || world.outcome != Outcome::running) {
            continue;
        }
        ContactDamage contact = touch_entities(world, player, events);
        touch_chains(world, player, contact);
        if (contact.damage_per_second > 0) {
            // `damage_player` multiplies by the scale, and the cap is on the result.
            const float rate = std::min(contact.damage_per_second, game_mode_of(world).max_damage_per_second /
                                                                       std::max(world.damage_scale, 1.0F));
            damage_player(world, player, rate * tick_seconds, contact.from, attack_by(contact.worst), events);
        }
    }
}

} // namespace buckshot::sim
