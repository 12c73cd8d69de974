#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/endless_spawner.hpp"

namespace buckshot::sim {
namespace {

constexpr float large_share_per_wave = 0.04F;
constexpr float max_large_share = 0.28F;

MonsterKind draw_spider(World& world) {
    const float large_share =
        std::min(large_share_per_wave * static_cast<float>(world.wave), max_large_share);
    return world.random.chance(large_share) ? MonsterKind::large : MonsterKind::spider;
}

constexpr Onslaught spiders{.draw_kind = draw_spider};

} // namespace

constexpr ModeRules classic_rules{
    .begin = [](World& world) { spiders.begin(world); },
    .advance = [](World& world, Events& events) { spiders.advance(world, events); },
    .speed_per_wave = 5,
};

} // namespace buckshot::sim
