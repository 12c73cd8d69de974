#include "server/sim/systems/player_damage.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/entity_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks hurt_event_interval = to_ticks(250ms);
constexpr int stomp_points_multiplier = 10;
constexpr float chain_thickness = 3;

struct ContactDamage {
    float damage_per_second = 0;
    Vec2 from;
};

bool stomps(const PredictedPlayer& predicted, EntityRef entity) {
    return predicted.has(Power::mushroom) && entity.def().entity_class == EntityClass::monster &&
           entity.def().damageable;
}

void stomp(EntityRef entity, const Player& player) {
    const Score scored = kill_entity(entity, {.attacker = player.id}, stomp_points_multiplier);
    entity.emit(EventKind::stomp, static_cast<std::uint32_t>(scored));
    entity.events.back().player = player.id;
}

ContactDamage touch_entities(World& world, Player& player, Events& events) {
    const PredictedPlayer& predicted = world.predicted(player);
    const Behaviours& table = behaviours();
    const Aabb bounds = Aabb{predicted.position, predicted.position}.expanded(predicted.radius());
    ContactDamage contact;
    world.grid_at(player.view_tick).for_each_near(bounds, [&](const SpatialGrid::Entry& entry) {
        const float contact_distance = entry.radius + predicted.radius();
        const Vec2 from = entry.position - predicted.position;
        const auto index = length_squared(from) <= contact_distance * contact_distance
                               ? world.state.entities.find_living(entry.id)
                               : std::nullopt;
        if (!index || world.state.entities.active_tick[*index] > player.view_tick) {
            return;
        }
        const EntityRef entity{world, events, *index};
        if (stomps(predicted, entity)) {
            stomp(entity, player);
            return;
        }
        if (entity.def().damage_per_second > 0) {
            contact = {contact.damage_per_second + entity.def().damage_per_second, from};
        }
        if (const auto on_touch = table[entity.type()].on_touch) {
            on_touch(entity, player);
        }
    });
    return contact;
}

void touch_chains(const World& world, const Player& player, ContactDamage& contact) {
    const PredictedPlayer& predicted = world.predicted(player);
    for (const Chain& chain : world.state.chains) {
        if (chain.damage_per_second == 0) {
            continue;
        }
        std::optional<Vec2> from;
        std::optional<Vec2> to;
        const Aabb search_bounds =
            Aabb{predicted.position, predicted.position}.expanded(chain.length + predicted.radius());
        world.grid_at(player.view_tick).for_each_near(search_bounds, [&](const SpatialGrid::Entry& entry) {
            from = entry.id == chain.from ? entry.position : from;
            to = entry.id == chain.to ? entry.position : to;
        });
        if (from && to &&
            sweep_circle(*from, *to, predicted.position, predicted.radius() + chain_thickness)) {
            contact = {contact.damage_per_second + chain.damage_per_second,
                       (*from + *to) / 2 - predicted.position};
        }
    }
}

} // namespace

bool is_vulnerable(const World& world, const Player& player) {
    const PredictedPlayer& predicted = world.predicted(player);
    return player.alive() && player.protection_left == 0 && !predicted.rolling() &&
           !predicted.has(Power::shield) && world.outcome == Outcome::running;
}

void damage_player(World& world, Player& player, float damage, Vec2 from, Events& events) {
    if (!is_vulnerable(world, player) || world.settings.practice) {
        return;
    }
    const Vec2 position = world.predicted(player).position;
    if (world.tick >= player.next_hurt_event_tick) {
        player.next_hurt_event_tick = world.tick + hurt_event_interval;
        events.push_back({EventKind::player_hurt, world.tick, position, player.id, Angle::toward(from)});
    }
    if (const auto on_damage_override = game_mode_of(world).on_player_damage) {
        on_damage_override(world, player, events);
        return;
    }
    player.hp -=
        damage * world.damage_scale * (static_cast<float>(world.stats_of(player).damage_taken_percent) / 100);
    if (player.hp <= 0) {
        player.hp = 0;
        player.cocoon_left = tuning::cocoon_time;
        events.push_back({EventKind::cocooned, world.tick, position, player.id});
    }
}

void heal(Player& player, float hp) {
    if (player.cocoon_left == 0) {
        player.hp = std::min<float>(player.hp + hp, tuning::player_hp);
    }
}

void apply_touches(World& world, Events& events) {
    for (Player& player : world.players) {
        if (!player.alive() || world.outcome != Outcome::running) {
            continue;
        }
        ContactDamage contact = touch_entities(world, player, events);
        touch_chains(world, player, contact);
        if (contact.damage_per_second > 0) {
            const float rate = std::min(contact.damage_per_second, game_mode_of(world).max_damage_per_second);
            damage_player(world, player, rate * tick_seconds, contact.from, events);
        }
    }
}

} // namespace buckshot::sim
