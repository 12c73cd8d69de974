#include "server/sim/modes/horde/experience.hpp"

#include "server/sim/builds/choices.hpp"
#include "server/sim/builds/offers.hpp"
#include "server/sim/core/game_mode.hpp"

namespace buckshot::sim {
namespace {

/// So that leaving and joining again never beats staying.
constexpr int missed_levels_percent = 80;

} // namespace

float experience_needed(int level) {
    const auto n = static_cast<float>(level);
    return 40 + n * (45 + n * (9 + 0.6F * n));
}

void Experience::add_kill(EntityRef corpse) {
    World& world = corpse.world;
    HordeState& horde = horde_of(world);
    const float worth = corpse.def().spawn_cost / def(EntityType::spiderling).spawn_cost;
    fraction += worth / (experience_needed(horde.level) * world.player_count_scale());
    if (fraction >= 1) {
        fraction = 0;
        horde.level = std::min(horde.level + 1, HordeState::max_level);
        owe_everyone_an_upgrade(world);
        emit_global(world, EventKind::level_up, horde.level, corpse.events);
    }
    horde.progress = static_cast<int>(fraction * HordeState::progress_steps);
}

int usual_level(int wave) {
    return static_cast<int>(1 + 4.2F * std::sqrt(static_cast<float>(wave - 1)));
}

void grant_missed_levels(World& world, Player& player) {
    const int missed = horde_of(world).level - 1;
    Events unannounced;
    for (int level = 1; level < missed * missed_levels_percent / 100; ++level) {
        gain_random_upgrade(world, player, unannounced);
    }
    player.rewards.upgrades_owed = std::min(missed, 1);
    refill(world.predicted(player).weapon, world.stats_of(player));
}

} // namespace buckshot::sim
