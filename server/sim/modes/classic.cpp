#include "server/sim/modes/mode.hpp"
#include "server/sim/spawning.hpp"

namespace buckshot::sim {
namespace {

constexpr int first_spiders = 7;
constexpr float edge_band = 120;
constexpr int base_cap = 6;
constexpr int cap_per_wave = 3;
constexpr Ticks spawn_interval = to_ticks(400ms);
constexpr float nearest_spawn = 500;
constexpr float farthest_spawn = 700;
constexpr int points_per_wave = 120;
constexpr float large_share_per_wave = 0.04F;
constexpr float max_large_share = 0.28F;

/// Each wave is priced as it begins. Were the whole score judged by the present crew, a teammate
/// who fell silent for a moment would throw the rest many waves ahead.
Score price_of(const World& world, int waves) {
    return static_cast<Score>(static_cast<float>(waves * points_per_wave) * world.crew());
}

bool has_room(const World& world) {
    const float cap = static_cast<float>(base_cap + cap_per_wave * world.wave) * world.crew();
    return static_cast<float>(world.scene.monsters.size()) < std::min<float>(cap, rules::max_monsters);
}

Vec2 near_an_edge(Random& random) {
    const float along = random.between(0, rules::world_size);
    const float inset = random.between(traits(MonsterKind::spider).radius, edge_band);
    const float across = random.chance(0.5F) ? inset : rules::world_size - inset;
    return random.chance(0.5F) ? Vec2{along, across} : Vec2{across, along};
}

void spawn_spider(World& world, Events& events) {
    Random& random = world.random;
    const Vec2 place = find_spawn_place(world, [&] {
        const Vec2 centre = world.body(world.players[random.below(world.players.size())]).position;
        const Vec2 way = direction(random.between(0, tau));
        return centre + way * random.between(nearest_spawn, farthest_spawn);
    });
    const float large_share =
        std::min(large_share_per_wave * static_cast<float>(world.wave), max_large_share);
    spawn_monster(world, random.chance(large_share) ? MonsterKind::large : MonsterKind::spider, place,
                  events);
}

void begin_classic(World& world) {
    world.score = price_of(world, world.wave - 1);
    world.next_wave_score = world.score + price_of(world, 1);
    for (int i = 0; i < first_spiders; ++i) {
        place_monster(world, MonsterKind::spider, near_an_edge(world.random));
    }
}

void advance_classic(World& world, Events& events) {
    while (world.score >= world.next_wave_score && world.wave < rules::max_wave) {
        world.next_wave_score += price_of(world, 1);
        begin_next_wave(world, events);
    }
    float& progress = world.scene.spawn_progress;
    progress = has_room(world) && !world.players.empty() ? progress + world.crew() : 0;
    if (progress >= spawn_interval) {
        progress -= spawn_interval;
        spawn_spider(world, events);
    }
}

} // namespace

constexpr ModeRules classic_rules{.begin = begin_classic, .advance = advance_classic, .speed_per_wave = 5};

} // namespace buckshot::sim
