#include "common/game/modes/monkey_hop.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

constexpr MatchSettings monkeys_match{.mode = Mode::monkeys};

TEST(Monkeys, AreTheOnlyMonsters) {
    Arena arena({.match = {.mode = Mode::monkeys, .practice = true, .first_wave = 8}, .wild = true});
    arena.wait(10s);
    EXPECT_GT(arena.living(MonsterKind::monkey), 10);
    EXPECT_EQ(arena.living(MonsterKind::monkey), count_of_role(arena.world, Role::monster));
}

TEST(Monkeys, CloseInByHopsAndSitStillBetweenThem) {
    Arena arena({.match = monkeys_match});
    arena.add(MonsterKind::monkey, {800, 0});
    arena.wait(1s);
    for (Ticks left = 4 * hop_period; left > 0; --left) {
        arena.tick();
        const Self monkey = arena.first(MonsterKind::monkey);
        EXPECT_EQ(monkey.velocity() != Vec2{}, hop_time(monkey.id(), arena.world.tick) < hop_flight);
    }
    EXPECT_LT(length(arena.offset_of(MonsterKind::monkey)), 650);
}

TEST(Monkeys, ScreechAndThenThrowABananaThatHurts) {
    Arena arena({.match = monkeys_match});
    arena.add(MonsterKind::monkey, {300, 0});
    arena.wait_for(MonsterKind::monkey, Pose::warning);
    EXPECT_GE(arena.wait_until([&] { return arena.living(MonsterKind::banana) == 1; }), 0.4);
    arena.first(MonsterKind::monkey).vanish();
    EXPECT_FLOAT_EQ(arena.damage_in(1500ms), traits(MonsterKind::banana).blow);
    EXPECT_EQ(arena.living(MonsterKind::banana), 0);
}

TEST(Monkeys, ABananaThatMissesLeavesAPeelToSlipOn) {
    Arena arena({.match = monkeys_match});
    arena.add(MonsterKind::banana, {60, 0});
    arena.wait(2s);
    arena.intents[0].move = {1, 0};
    arena.wait_until([&] { return arena.living(MonsterKind::banana) == 0; });
    arena.intents[0].move = {};
    const float slipped_at = arena.position().x;
    arena.wait(1s);
    EXPECT_GT(arena.position().x - slipped_at, 50);
    EXPECT_FLOAT_EQ(arena.player().hp, 99);
}

TEST(Monkeys, APeelRotsAway) {
    Arena arena({.match = monkeys_match});
    arena.add(MonsterKind::banana, {60, 0});
    EXPECT_NEAR(arena.wait_until([&] { return arena.living(MonsterKind::banana) == 0; }), 7.7, 0.1);
}

} // namespace
} // namespace buckshot::sim
