#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/endless_spawner.hpp"

namespace buckshot::sim {
namespace {

/// Fewer than Classic's spiders at first, since each can throw.
constexpr Onslaught monkey_troop{.kind = MonsterKind::monkey,
                                 .first_count = 5,
                                 .base_cap = 4,
                                 .cap_per_wave = 1.5F,
                                 .spawn_interval = to_ticks(650ms),
                                 .hurry_per_wave = 0.035F,
                                 .points_per_wave = 200};

} // namespace

constexpr ModeRules monkeys_rules{
    .begin = [](World& world) { monkey_troop.begin(world); },
    .advance = [](World& world, Events& events) { monkey_troop.advance(world, events); },
    .speed_per_wave = 4,
    .top_speed = 1.25F * rules::player_speed,
};

} // namespace buckshot::sim
