// However long a run lasts, each mode stops adding monsters at some limit. Practice runs never end, so these
// tests use them, with players who stand still and kill nothing.

#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

struct Peak {
    int monsters = 0;
    int entities = 0;
};

Peak peak_population(Mode mode, int wave, std::size_t players, Duration time) {
    Arena arena({.match = {.mode = mode, .practice = true, .first_wave = wave},
                 .players = players,
                 .mode_spawns = true});
    Peak peak;
    for (Ticks left = to_ticks(time); left > 0; --left) {
        arena.tick();
        arena.events.clear();
        peak.monsters = std::max(peak.monsters, count_of_class(arena.world, EntityClass::monster));
        peak.entities = std::max(peak.entities, static_cast<int>(arena.entities().size()));
    }
    return peak;
}

TEST(Population, MonkeysStopAtAHundred) {
    EXPECT_EQ(peak_population(Mode::monkeys, tuning::max_wave, 1, 20s).monsters, 100);
}

TEST(Population, HuntersStopAtThirty) {
    EXPECT_EQ(peak_population(Mode::snake, tuning::max_wave, 1, 1min).monsters, 30);
}

TEST(Population, DefendSpawnsNothingWhileAHundredSpidersLive) {
    Arena arena({.match = {.mode = Mode::defend, .practice = true, .first_wave = 30}, .mode_spawns = true});
    while (count_of_class(arena.world, EntityClass::monster) < 98) {
        arena.add_target(EntityType::spider, {600, 0});
    }
    arena.wait(2s);
    EXPECT_EQ(count_of_class(arena.world, EntityClass::monster), 100);
}

TEST(Population, ClassicAllowsThreeMoreWithEveryWave) {
    EXPECT_EQ(peak_population(Mode::classic, 50, 1, 70s).monsters, 6 + 3 * 50);
}

TEST(Population, ClassicStopsAtTheEntityLimit) {
    Arena arena({.match = {.practice = true, .first_wave = tuning::max_wave},
                 .players = tuning::max_players,
                 .mode_spawns = true});
    while (arena.entities().size() < tuning::max_entities - 2) {
        spawn(arena.world, EntityType::spider, {}, Entrance::burrow, arena.events);
    }
    arena.wait(300ms);
    EXPECT_EQ(arena.entities().size(), tuning::max_entities);
}

/// A snapshot cannot count more than `max_entities`, and projectiles are entities too.
TEST(Population, AFullTeamLeavesRoomForProjectiles) {
    const Peak monkeys = peak_population(Mode::monkeys, tuning::max_wave, tuning::max_players, 30s);
    EXPECT_EQ(monkeys.monsters, 1225);
    EXPECT_LT(monkeys.entities, tuning::max_entities / 2);
    const Peak hunters = peak_population(Mode::snake, tuning::max_wave, tuning::max_players, 50s);
    EXPECT_EQ(hunters.monsters, 368);
    EXPECT_LT(hunters.entities, tuning::max_entities / 2);
}

} // namespace
} // namespace buckshot::sim
