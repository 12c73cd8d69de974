// The players are snakes, and are hunted by their usual selves.

#include "common/game/modes/snake_tail.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/endless_spawner.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr float self_bite_damage = 10;
/// Long enough to be thrown clear, so that one mistake is one bite.
constexpr Ticks self_bite_interval = to_ticks(1s);

constexpr Onslaught hunting_party{.kind = MonsterKind::rival,
                                  .first_count = 2,
                                  .base_cap = 2,
                                  .cap_per_wave = 0.4F,
                                  .spawn_interval = to_ticks(1500ms),
                                  .points_per_wave = 250};

struct Snake {
    Tail tail;
    Tick next_bite = 0;

    bool operator==(const Snake&) const = default;
};

using Snakes = std::map<PlayerId, Snake>;

void hatch_snake(World& world, Player& player) {
    world.body(player).gear.tail = Tail::neck;
}

/// Throws the head off, and turns it to run along the tail rather than into it again.
void recoil_from_tail(Gear& gear, Vec2 apart) {
    const Vec2 along = perpendicular(apart);
    gear.heading = Angle::toward(dot(along, gear.heading.unit()) >= 0 ? along : -along);
    gear.shove = Angle::toward(apart);
    gear.shove_left = rules::shove_time;
}

void drag_tail(World& world, Player& player, Snake& snake, Events& events) {
    Body& body = world.body(player);
    snake.tail.follow(body.position, body.gear.tail);
    const auto apart = snake.tail.give_way();
    if (!player.standing()) {
        body.gear.slithering = false; // It sets off again when its player is ready.
    } else if (apart && world.tick >= snake.next_bite) {
        snake.next_bite = world.tick + self_bite_interval;
        recoil_from_tail(body.gear, *apart);
        hurt(world, player, self_bite_damage, -*apart, events);
    }
}

void begin_snake(World& world) {
    hunting_party.begin(world);
    for (Player& player : world.players) {
        hatch_snake(world, player);
    }
}

void advance_snake(World& world, Events& events) {
    auto& snakes = world.mode.as<Snakes>();
    std::erase_if(snakes, [&](const auto& entry) { return world.find(entry.first) == nullptr; });
    for (Player& player : world.players) {
        drag_tail(world, player, snakes[player.id], events);
    }
    hunting_party.advance(world, events);
}

void grow_tail(Self corpse, Player* killer) {
    if (killer != nullptr) {
        int& tail = corpse.world.body(*killer).gear.tail;
        tail = std::min(tail + 1, Gear::max_tail);
    }
}

} // namespace

constexpr ModeRules snake_rules{
    .begin = begin_snake,
    .advance = advance_snake,
    .loadout = [](int) { return Loadout{.slithers = true}; },
    .welcome = hatch_snake,
    .killed = grow_tail,
    .speed_per_wave = 4,
    .top_speed = rules::player_speed,
};

} // namespace buckshot::sim
