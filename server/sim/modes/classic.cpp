#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/endless_spawner.hpp"
#include "server/sim/modes/mode_list.hpp"

namespace buckshot::sim {
namespace {

constexpr float large_chance_per_wave = 0.04F;
constexpr float max_large_chance = 0.28F;

EntityType pick_spider(World& world) {
    const float large_chance =
        std::min(large_chance_per_wave * static_cast<float>(world.wave), max_large_chance);
    return world.random.chance(large_chance) ? EntityType::large : EntityType::spider;
}

constexpr EndlessSpawner spiders{.pick_type = pick_spider};

} // namespace

constexpr GameMode classic_mode{
    .begin = [](World& world, Events& events) { spiders.begin(world, events); },
    .update = [](World& world, Events& events) { spiders.update(world, events); },
    .speed_per_wave = 5,
};

} // namespace buckshot::sim
