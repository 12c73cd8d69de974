#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/endless_spawner.hpp"
#include "server/sim/modes/mode_list.hpp"

namespace buckshot::sim {
namespace {

/// Starts with fewer monsters than Classic, since monkeys have a ranged attack.
constexpr EndlessSpawner monkey_spawner{.type = EntityType::monkey,
                                        .first_count = 5,
                                        .base_cap = 4,
                                        .cap_per_wave = 1.5F,
                                        .max_cap = 100,
                                        .spawn_interval = to_ticks(650ms),
                                        .spawn_rate_per_wave = 0.035F,
                                        .points_per_wave = 200};

} // namespace

constexpr GameMode monkeys_mode{
    .begin = [](World& world, Events& events) { monkey_spawner.begin(world, events); },
    .update = [](World& world, Events& events) { monkey_spawner.update(world, events); },
    .speed_per_wave = 4,
    .top_speed = 1.25F * tuning::player_speed,
};

} // namespace buckshot::sim
