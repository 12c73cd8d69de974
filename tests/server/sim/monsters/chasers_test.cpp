#include "server/sim/ai/attack_cycle.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

class Attacker : public testing::TestWithParam<EntityType> {};

TEST_P(Attacker, TelegraphsOnScreenBeforeItDoesAnyHarm) {
    Arena arena;
    arena.add(GetParam(), {0, 500});
    arena.wait_for(GetParam(), Pose::windup);
    if (GetParam() != blinker) {
        EXPECT_LT(length(arena.offset_of(GetParam())), tuning::standard_view.y / 2);
    }
    arena.wait(400ms);
    EXPECT_EQ(arena.first(GetParam()).status().pose, Pose::windup);
    EXPECT_EQ(arena.player().hp, 100);
    EXPECT_EQ(arena.status().stun_left, 0);
    arena.wait_until([&] { return arena.player().hp < 100 || arena.status().stun_left > 0; });
}

INSTANTIATE_TEST_SUITE_P(Monsters, Attacker, testing::Values(spitter, dart, stunner, wisp, blinker, stalker),
                         [](const auto& each) { return std::string(def(each.param).id); });

TEST(Spitter, KeepsItsDistanceFromEitherSide) {
    for (const float start : {60.0F, 600.0F}) {
        Arena arena({.match = {.practice = true}});
        arena.add(spitter, {start, 0});
        arena.wait(8s);
        EXPECT_NEAR(length(arena.offset_of(spitter)), 260, 25);
    }
}

TEST(Spitter, SpitsVenomThatIsSlowerThanAPlayer) {
    Arena arena;
    arena.add(spitter, {260, 0});
    arena.wait_for(spitter, Pose::attacking);
    ASSERT_EQ(arena.living(venom), 1);
    EXPECT_LT(length(arena.first(venom).velocity()), tuning::player_speed);
    EXPECT_FLOAT_EQ(arena.damage_in(2s), def(venom).hit_damage);
}

TEST(Spitter, SpitsAtTheNearestPlayer) {
    Arena arena({.players = 2});
    arena.position(1) = arena.position() + Vec2{500, 0};
    arena.add(spitter, {300, 0});
    arena.wait(2500ms);
    EXPECT_EQ(arena.player(0).hp, 100);
    EXPECT_LT(arena.player(1).hp, 100);
}

TEST(Spitter, LeadsAMovingPlayer) {
    Arena arena;
    arena.add(spitter, {260, 0});
    arena.intents[0].move = {0, 1};
    arena.wait_for(spitter, Pose::attacking);
    const Vec2 straight = normalized(-arena.offset_of(spitter));
    EXPECT_GT(normalized(arena.first(venom).velocity()).y, straight.y + 0.05F);
}

TEST(Dart, AimsOnceAndThenFliesStraightAndFast) {
    Arena arena;
    arena.add(dart, {300, 0});
    arena.wait_for(dart, Pose::windup);
    arena.intents[0].move = {0, 1};
    arena.wait_for(dart, Pose::attacking);
    arena.wait(1s);
    EXPECT_NEAR(arena.first(dart).position().y, centre.y, 1);
    EXPECT_NEAR(arena.first(dart).position().x, centre.x + 300 - 430, 10);
    arena.wait(2s);
    EXPECT_EQ(arena.living(dart), 0);
    EXPECT_EQ(arena.player().hp, 100);
}

TEST(Dart, SomeLeadAMovingPlayerAndHitThem) {
    int hits = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        Arena arena({.seed = seed});
        arena.intents[0].move = {0, 1};
        arena.wait(300ms);
        arena.add(dart, {300, 0});
        hits += arena.damage_in(2500ms) > 0 ? 1 : 0;
    }
    EXPECT_NEAR(hits, 10, 5);
}

TEST(Dart, StrikesOnceAndBreaks) {
    Arena arena;
    arena.add(dart, {300, 0});
    EXPECT_FLOAT_EQ(arena.damage_in(2s), def(dart).hit_damage);
    EXPECT_EQ(arena.living(dart), 0);
}

TEST(Dart, ItsShieldBlocksPelletsFromTheFrontOnly) {
    Arena arena;
    arena.add_target(dart, {100, 0});
    arena.first(dart).status().set(EntityFlag::front_shield);
    arena.fire_one_pellet();
    EXPECT_EQ(arena.count(EventKind::hit), 0);
    arena.first(dart).status().face({0, 1});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.count(EventKind::hit), 1);
}

TEST(Dart, ShieldsGrowCommonerWithTheWave) {
    const auto shields_in = [](int wave) {
        Arena arena;
        arena.world.wave = wave;
        for (int i = 0; i < 100; ++i) {
            spawn(arena.world, dart, {}, Entrance::preplaced, arena.events);
        }
        return std::ranges::count_if(arena.entities().status, [](EntityStatus status) {
            return status.has(EntityFlag::front_shield);
        });
    };
    EXPECT_EQ(shields_in(1), 0);
    EXPECT_NEAR(shields_in(6), 20, 12);
    EXPECT_NEAR(shields_in(19), 60, 15);
}

TEST(Stunner, DoesNoDamageButSwitchesUpgradesOffForSixSeconds) {
    Arena arena;
    arena.status().build.upgrades[Upgrade::multi_shot] = 1;
    const auto pellets = [&] { return arena.world.stats_of(arena.player()).pellets; };
    arena.add(stunner, {200, 0});
    arena.wait_until([&] { return arena.count(EventKind::stunned) == 1; });
    EXPECT_EQ(arena.count(EventKind::blast), 1);
    EXPECT_EQ(arena.living(stunner), 0);
    EXPECT_EQ(arena.player().hp, 100);
    EXPECT_EQ(pellets(), 9);
    EXPECT_NEAR(arena.wait_until([&] { return pellets() == 12; }), 6, one_tick);
}

TEST(Stunner, MissesAPlayerWhoRunsDuringItsTelegraph) {
    Arena arena;
    arena.add(stunner, {200, 0});
    arena.wait_for(stunner, Pose::windup);
    arena.wait(200ms);
    arena.intents[0].move = {-1, 0};
    arena.wait(1s);
    EXPECT_EQ(arena.count(EventKind::blast), 1);
    EXPECT_EQ(arena.count(EventKind::stunned), 0);
}

TEST(Stunner, DoesNotStunShieldedOrDistantPlayers) {
    Arena arena({.players = 3});
    arena.position(1) = arena.position();
    arena.position(2) = arena.position() - Vec2{200, 0};
    arena.status(1).powers[Power::shield] = to_ticks(10s);
    arena.add(stunner, {200, 0});
    arena.wait(2s);
    EXPECT_GT(arena.status(0).stun_left, 0);
    EXPECT_EQ(arena.status(1).stun_left, 0);
    EXPECT_EQ(arena.status(2).stun_left, 0);
}

TEST(Wisp, CanBeShotWhereItsLightIs) {
    Arena arena;
    EXPECT_GT(def(wisp).light_radius, 100);
    arena.add_target(wisp, {60, 0});
    arena.fire_times(1);
    arena.wait(200ms);
    EXPECT_EQ(arena.living(wisp), 0);
}

TEST(Wisp, ItsLungeCanBeSidestepped) {
    Arena arena;
    arena.add(wisp, {95, 0});
    arena.wait_for(wisp, Pose::windup);
    arena.intents[0].move = {0, 1};
    arena.wait_for(wisp, Pose::idle);
    EXPECT_LT(distance(arena.first(wisp).position(), centre), 20);
    EXPECT_EQ(arena.player().hp, 100);
}

TEST(Lunge, HitsAStationaryPlayerOnce) {
    for (const EntityType type : {wisp, stalker}) {
        Arena arena;
        arena.add(type, {95, 0});
        arena.wait_for(type, Pose::attacking);
        const float bites = arena.damage_in(400ms) - def(type).hit_damage;
        EXPECT_GT(bites, 0);
        EXPECT_LT(bites, 5);
    }
}

TEST(Blinker, HitsAPlayerThatItLandsOn) {
    Arena arena;
    arena.add(blinker, {900, 0});
    arena.wait_for(blinker, Pose::windup);
    arena.position() = arena.first(blinker).position() - Vec2{def(EntityType::blinker).attack_radius, 0};
    arena.wait_for(blinker, Pose::attacking);
    EXPECT_NEAR(arena.player().hp, 92, 0.5);
}

TEST(Blinker, RepeatedlyTeleportsInTheTelegraphedDirection) {
    Arena arena;
    arena.add(blinker, {900, 0});
    arena.intents[0].move = {0, 0.3F};
    for (int blink = 0; blink < 2; ++blink) {
        EXPECT_LT(arena.wait_for(blinker, Pose::windup), 3);
        const EntityStatus telegraphed = arena.first(blinker).status();
        const Vec2 landing =
            arena.first(blinker).position() + telegraphed.forward() * def(EntityType::blinker).attack_radius;
        arena.wait_for(blinker, Pose::attacking);
        EXPECT_LT(distance(arena.first(blinker).position(), landing), 0.1F);
        EXPECT_NE(arena.first(blinker).status().has(EntityFlag::teleport_bit),
                  telegraphed.has(EntityFlag::teleport_bit));
    }
}

TEST(Stalker, HeadsForWhereItsTargetWillBe) {
    Arena arena;
    arena.intents[0] = {.move = {0, 1}, .aim = Angle::toward({-1, 0})};
    arena.wait(500ms);
    arena.add(stalker, {190, 0});
    arena.wait(200ms);
    const Vec2 straight = normalized(-arena.offset_of(stalker));
    EXPECT_GT(normalized(arena.first(stalker).velocity()).y, straight.y + 0.3F);
}

TEST(Stalker, CirclesBehindItsTargetBeforeItComesInRange) {
    Arena arena;
    arena.add(stalker, {600, 0});
    arena.wait_until([&] { return length(arena.offset_of(stalker)) < 200; });
    EXPECT_LT(normalized(arena.offset_of(stalker)).x, -0.5F);
}

TEST(Stalker, AttacksAtCloseRangeEvenWhenAimedAt) {
    Arena arena;
    arena.add(stalker, {190, 0});
    EXPECT_GT(arena.damage_in(1500ms), 0);
}

TEST(Stalker, EventuallyAttacksAPlayerWhoKeepsFacingIt) {
    Arena arena;
    arena.add(stalker, {400, 0});
    const double seconds = arena.wait_until([&] {
        arena.intents[0].aim = Angle::toward(arena.offset_of(stalker));
        return arena.player().hp < 100;
    });
    EXPECT_NEAR(seconds, 13, 5);
}

} // namespace
} // namespace buckshot::sim
