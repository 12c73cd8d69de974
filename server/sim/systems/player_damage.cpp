#include "server/sim/systems/player_damage.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/entity_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks bite_telling_interval = to_ticks(250ms);
constexpr int stomp_multiple = 10;
constexpr float chain_thickness = 3;

struct Bites {
    float damage_per_second = 0;
    Vec2 from;
};

bool stomps(const Body& body, Self monster) {
    return body.has(Power::mushroom) && monster.traits().role == Role::monster && monster.traits().hurtable;
}

void stomp(Self monster, const Player& player) {
    const Score scored = slay(monster, {.by = player.id}, stomp_multiple);
    monster.tell(EventKind::stomp, static_cast<std::uint32_t>(scored));
    monster.events.back().player = player.id;
}

Bites touch_monsters(World& world, Player& player, Events& events) {
    const Body& body = world.body(player);
    const Behaviours& all = behaviours();
    const Box reach = Box{body.position, body.position}.grown(body.radius());
    Bites bites;
    world.grid_at(player.seen_tick).for_each_near(reach, [&](const Grid::Entry& entry) {
        const float touching = entry.radius + body.radius();
        const Vec2 from = entry.position - body.position;
        const auto index = length_squared(from) <= touching * touching
                               ? world.scene.monsters.find_living(entry.id)
                               : std::nullopt;
        if (!index || world.scene.monsters.emerges[*index] > player.seen_tick) {
            return;
        }
        const Self monster{world, events, *index};
        if (stomps(body, monster)) {
            stomp(monster, player);
            return;
        }
        if (monster.traits().damage_per_second > 0) {
            bites = {bites.damage_per_second + monster.traits().damage_per_second, from};
        }
        if (const auto touch = all[monster.kind()].touch) {
            touch(monster, player);
        }
    });
    return bites;
}

void touch_chains(const World& world, const Player& player, Bites& bites) {
    const Body& body = world.body(player);
    for (const Chain& chain : world.scene.chains) {
        if (chain.damage_per_second == 0) {
            continue;
        }
        std::optional<Vec2> from;
        std::optional<Vec2> to;
        const Box near = Box{body.position, body.position}.grown(chain.length + body.radius());
        world.grid_at(player.seen_tick).for_each_near(near, [&](const Grid::Entry& entry) {
            from = entry.id == chain.from ? entry.position : from;
            to = entry.id == chain.to ? entry.position : to;
        });
        if (from && to && sweep(*from, *to, body.position, body.radius() + chain_thickness)) {
            bites = {bites.damage_per_second + chain.damage_per_second, (*from + *to) / 2 - body.position};
        }
    }
}

} // namespace

bool is_exposed(const World& world, const Player& player) {
    const Body& body = world.body(player);
    return player.standing() && player.shield_left == 0 && !body.rolling() && !body.has(Power::shield) &&
           world.outcome == Outcome::running;
}

void hurt(World& world, Player& player, float damage, Vec2 from, Events& events) {
    if (!is_exposed(world, player) || world.settings.practice) {
        return;
    }
    const Vec2 here = world.body(player).position;
    if (world.tick >= player.next_bite_told) {
        player.next_bite_told = world.tick + bite_telling_interval;
        events.push_back({EventKind::bite, world.tick, here, player.id, Angle::toward(from)});
    }
    if (const auto instead = rules_of(world).hurt) {
        instead(world, player, events);
        return;
    }
    player.hp -= damage * world.ferocity * (static_cast<float>(world.loadout_of(player).harm_percent) / 100);
    if (player.hp <= 0) {
        player.hp = 0;
        player.cocoon_left = rules::cocoon_time;
        events.push_back({EventKind::cocooned, world.tick, here, player.id});
    }
}

void heal(Player& player, float hp) {
    if (player.cocoon_left == 0) {
        player.hp = std::min<float>(player.hp + hp, rules::player_hp);
    }
}

void apply_touches(World& world, Events& events) {
    for (Player& player : world.players) {
        if (!player.standing() || world.outcome != Outcome::running) {
            continue;
        }
        Bites bites = touch_monsters(world, player, events);
        touch_chains(world, player, bites);
        if (bites.damage_per_second > 0) {
            const float rate = std::min(bites.damage_per_second, rules_of(world).max_damage_per_second);
            hurt(world, player, rate * tick_seconds, bites.from, events);
        }
    }
}

} // namespace buckshot::sim
