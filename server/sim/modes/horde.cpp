#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {
namespace {

constexpr int first_population = 200;
constexpr Ticks climb_time = to_ticks(10min);
constexpr WaveClock horde_waves{to_ticks(30s)};
constexpr float spider_share = 0.06F;
/// A large spider stops a pellet, so more of them keep a run getting harder once the crowd is full.
constexpr float large_share_growth = 0.0028F;
constexpr float final_large_share = 0.12F;
/// The gun has outgrown the screen by then.
constexpr int last_upgrade_wave = 40;

/// Climbs slowly at first, so that the gun has time to grow.
std::size_t population(const World& world) {
    if (world.settings.population > 0) {
        return static_cast<std::size_t>(world.settings.population);
    }
    const float time = static_cast<float>(std::min(world.scene.elapsed, climb_time)) / climb_time;
    const float climb = time * (0.25F + 0.75F * time);
    return first_population + static_cast<std::size_t>(climb * (rules::max_monsters - first_population));
}

MonsterKind random_kind(World& world) {
    const float large_share =
        std::min(large_share_growth * static_cast<float>(world.wave + 2), final_large_share);
    const float draw = world.random.unit();
    if (draw < large_share) {
        return MonsterKind::large;
    }
    return draw < large_share + spider_share ? MonsterKind::spider : MonsterKind::spiderling;
}

Vec2 anywhere_clear(World& world) {
    return find_spawn_place(world, [&random = world.random] {
        return Vec2{random.between(0, rules::world_size), random.between(0, rules::world_size)};
    });
}

void begin_horde(World& world) {
    horde_waves.set(world);
    while (world.scene.monsters.size() < population(world)) {
        const Vec2 place = anywhere_clear(world);
        place_monster(world, random_kind(world), place);
    }
}

void advance_horde(World& world, Events& events) {
    horde_waves.advance(world, events);
    while (world.scene.monsters.size() < population(world)) {
        const Vec2 place = anywhere_clear(world);
        spawn_monster(world, random_kind(world), place, events);
    }
}

Loadout growing_gun(int wave) {
    const int growth = std::min(wave, last_upgrade_wave) - 1;
    return {.capacity = 8 + growth / 4,
            .pellets = 12 + growth / 2,
            .spread_milliradians = 420 + 4 * growth,
            .range_percent = 105 + growth,
            .pierce = 2 + growth / 8};
}

} // namespace

constexpr ModeRules horde_rules{
    .begin = begin_horde, .advance = advance_horde, .loadout = growing_gun, .max_damage_per_second = 40};

} // namespace buckshot::sim
