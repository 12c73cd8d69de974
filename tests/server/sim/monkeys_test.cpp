#include "common/game/modes/monkey_hop.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

constexpr MatchSettings monkeys_match{.mode = Mode::monkeys};

TEST(Monkeys, AreTheOnlyMonsters) {
    Arena arena({.match = {.mode = Mode::monkeys, .practice = true, .first_wave = 8}, .mode_spawns = true});
    arena.wait(10s);
    EXPECT_GT(arena.living(EntityType::monkey), 10);
    EXPECT_EQ(arena.living(EntityType::monkey), count_of_class(arena.world, EntityClass::monster));
}

TEST(Monkeys, CloseInByHopsAndSitStillBetweenThem) {
    Arena arena({.match = monkeys_match});
    arena.add(EntityType::monkey, {800, 0});
    arena.wait(1s);
    for (Ticks left = 4 * hop_period; left > 0; --left) {
        arena.tick();
        const EntityRef monkey = arena.first(EntityType::monkey);
        EXPECT_EQ(monkey.velocity() != Vec2{}, hop_time(monkey.id(), arena.world.tick) < hop_air_time);
    }
    EXPECT_LT(length(arena.offset_of(EntityType::monkey)), 650);
}

TEST(Monkeys, TelegraphAndThenThrowABananaThatHurts) {
    Arena arena({.match = monkeys_match});
    arena.add(EntityType::monkey, {300, 0});
    arena.wait_for(EntityType::monkey, Pose::windup);
    EXPECT_GE(arena.wait_until([&] { return arena.living(EntityType::banana) == 1; }), 0.4);
    arena.first(EntityType::monkey).despawn();
    EXPECT_FLOAT_EQ(arena.damage_in(1500ms), def(EntityType::banana).hit_damage);
    EXPECT_EQ(arena.living(EntityType::banana), 0);
}

TEST(Monkeys, ABananaThatMissesLeavesAPeelToSlipOn) {
    Arena arena({.match = monkeys_match});
    arena.add(EntityType::banana, {60, 0});
    arena.wait(2s);
    arena.intents[0].move = {1, 0};
    arena.wait_until([&] { return arena.living(EntityType::banana) == 0; });
    arena.intents[0].move = {};
    const float slipped_at = arena.position().x;
    arena.wait(1s);
    EXPECT_GT(arena.position().x - slipped_at, 50);
    EXPECT_FLOAT_EQ(arena.player().hp, 99);
}

TEST(Monkeys, APeelExpires) {
    Arena arena({.match = monkeys_match});
    arena.add(EntityType::banana, {60, 0});
    EXPECT_NEAR(arena.wait_until([&] { return arena.living(EntityType::banana) == 0; }), 7.7, 0.1);
}

} // namespace
} // namespace buckshot::sim
