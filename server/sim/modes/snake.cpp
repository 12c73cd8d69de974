// Snake mode: the players are snakes, and the enemies are rivals, which look and shoot like players.

#include "common/game/modes/snake_tail.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/endless_spawner.hpp"
#include "server/sim/modes/mode_list.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr float self_bite_damage = 10;
/// Long enough for the knockback to move the head clear, so that one mistake costs one bite.
constexpr Ticks self_bite_interval = to_ticks(1s);

constexpr EndlessSpawner rival_spawner{.type = EntityType::rival,
                                       .first_count = 2,
                                       .base_cap = 2,
                                       .cap_per_wave = 0.4F,
                                       .max_cap = 30,
                                       .spawn_interval = to_ticks(1500ms),
                                       .points_per_wave = 250};

struct Snake {
    SnakeTail tail;
    Tick next_bite = 0;

    bool operator==(const Snake&) const = default;
};

using Snakes = std::map<PlayerId, Snake>;

void init_snake(World& world, Player& player) {
    world.predicted(player).status.tail = SnakeTail::neck;
}

/// Knocks the head back, and turns it to run along the tail rather than into it again.
void recoil_from_tail(PlayerStatus& status, Vec2 push_direction) {
    const Vec2 along = perpendicular(push_direction);
    status.heading = Angle::toward(dot(along, status.heading.unit()) >= 0 ? along : -along);
    status.knockback = Angle::toward(push_direction);
    status.knockback_left = tuning::knockback_time;
}

void update_tail(World& world, Player& player, Snake& snake, Events& events) {
    PredictedPlayer& predicted = world.predicted(player);
    snake.tail.follow(predicted.position, predicted.status.tail);
    const auto push_direction = snake.tail.push_aside();
    if (!player.alive()) {
        predicted.status.slithering = false; // The snake starts moving again when its player is ready.
    } else if (push_direction && world.tick >= snake.next_bite) {
        snake.next_bite = world.tick + self_bite_interval;
        recoil_from_tail(predicted.status, *push_direction);
        damage_player(world, player, self_bite_damage, -*push_direction, OwnTail{}, events);
    }
}

void begin_snake(World& world, Events& events) {
    rival_spawner.begin(world, events);
    for (Player& player : world.players) {
        init_snake(world, player);
    }
}

void update_snake(World& world, Events& events) {
    auto& snakes = world.mode_state.as<Snakes>();
    std::erase_if(snakes, [&](const auto& entry) { return world.find(entry.first) == nullptr; });
    for (Player& player : world.players) {
        update_tail(world, player, snakes[player.id], events);
    }
    rival_spawner.update(world, events);
}

void grow_tail(EntityRef corpse, Player* killer) {
    if (killer != nullptr) {
        int& tail = corpse.world.predicted(*killer).status.tail;
        tail = std::min(tail + 1, PlayerStatus::max_tail);
    }
}

} // namespace

constexpr GameMode snake_mode{
    .begin = begin_snake,
    .update = update_snake,
    .base_stats = [](int) { return PlayerStats{.slithers = true}; },
    .on_player_join = init_snake,
    .on_kill = grow_tail,
    .speed_per_wave = 4,
    .top_speed = tuning::player_speed,
};

} // namespace buckshot::sim
