#include "server/sim/combat.hpp"

#include "server/sim/modes/mode.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks bite_telling_interval = to_ticks(250ms);

void reward_kill(World& world, PlayerId killer, MonsterKind kind) {
    const auto points = static_cast<std::uint32_t>(traits(kind).points);
    world.score += points;
    if (Player* const player = world.find(killer)) {
        ++player->kills;
        player->points += points;
    }
}

struct Bites {
    float damage_per_second = 0;
    Vec2 from;
};

Bites bites_on(const World& world, const Player& player) {
    const Monsters& monsters = world.scene.monsters;
    const Vec2 here = world.body(player).position;
    Bites bites;
    const Box reach = Box{here, here}.grown(rules::player_radius);
    world.grid_at(player.seen_tick).for_each_near(reach, [&](const Grid::Entry& entry) {
        const float touching = entry.radius + rules::player_radius;
        if (length_squared(entry.position - here) > touching * touching) {
            return;
        }
        const auto index = monsters.find_living(entry.id);
        if (index && monsters.emerges[*index] <= player.seen_tick) {
            bites.damage_per_second += traits(monsters.kind[*index]).damage_per_second;
            bites.from = entry.position - here;
        }
    });
    return bites;
}

} // namespace

void move_pellets(World& world, Events& events) {
    Monsters& monsters = world.scene.monsters;
    const auto can_be_hit = [&](MonsterId id) {
        const auto index = monsters.find_living(id);
        return index && traits(monsters.kind[*index]).hurtable;
    };
    for (Pellet& pellet : world.scene.pellets) {
        fly(pellet, world.grid_at(world.tick - pellet.lag), can_be_hit, [&](const Grid::Entry& target) {
            const std::size_t index = *monsters.find_living(target.id);
            const MonsterKind kind = monsters.kind[index];
            events.push_back(strike_event(EventKind::hit, pellet, target, kind, world.tick));
            if (--monsters.hp[index] > 0) {
                return false;
            }
            events.push_back(strike_event(EventKind::kill, pellet, target, kind, world.tick));
            reward_kill(world, pellet.owner, kind);
            return true;
        });
    }
    std::erase_if(world.scene.pellets,
                  [&](const Pellet& pellet) { return pellet.spent() || world.outcome != Outcome::running; });
}

void apply_bites(World& world, Events& events) {
    for (Player& player : world.players) {
        if (!player.standing() || player.shield_left > 0 || world.settings.practice ||
            world.outcome != Outcome::running) {
            continue;
        }
        const Bites bites = bites_on(world, player);
        if (bites.damage_per_second == 0) {
            continue;
        }
        const Vec2 here = world.body(player).position;
        player.hp -= std::min(bites.damage_per_second, rules_of(world).max_damage_per_second) * tick_seconds;
        if (world.tick >= player.next_bite_told) {
            player.next_bite_told = world.tick + bite_telling_interval;
            events.push_back({EventKind::bite, world.tick, here, player.id, Angle::toward(bites.from)});
        }
        if (player.hp <= 0) {
            player.hp = 0;
            player.cocoon_left = rules::cocoon_time;
            events.push_back({EventKind::cocooned, world.tick, here, player.id});
        }
    }
}

} // namespace buckshot::sim
