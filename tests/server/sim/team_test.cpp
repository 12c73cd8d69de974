#include "server/match/match.hpp"
#include "tests/server/sim/arena.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

using enum EntityType;

/// Cocoons a player with a spider's bite, then removes all entities.
void cocoon(Arena& arena, std::size_t index) {
    arena.player(index).hp = 0.01F;
    arena.add(spider, arena.position(index) - arena.position());
    arena.tick();
    arena.entities() = {};
}

/// Two players `dist` apart. The first has just been cocooned.
Arena with_one_cocooned(float dist) {
    Arena arena({.players = 2});
    arena.position(0) = centre;
    arena.position(1) = centre + Vec2{dist, 0};
    cocoon(arena, 0);
    return arena;
}

TEST(TeamSize, EachTeammateAddsThreeQuartersToTheCapAndTheSpawnRate) {
    for (const auto& [players, scale] : {std::pair{2U, 1.75}, {5U, 4.0}, {16U, 12.25}}) {
        Arena arena({.match = {.practice = true, .first_wave = 2}, .players = players, .mode_spawns = true});
        arena.wait(2s);
        EXPECT_NEAR(arena.count(EventKind::spawn), 5 * scale, 0.99);
        arena.wait(4s);
        EXPECT_EQ(static_cast<double>(arena.entities().size()), 12 * scale);
    }
}

TEST(TeamSize, EachTeammateAddsThreeQuartersToTheWaveThreshold) {
    for (const auto& [players, threshold] : {std::pair{2U, 210U}, {5U, 480U}, {16U, 1470U}}) {
        Arena arena({.players = players});
        for (int wave = 1; wave < 4; ++wave) {
            arena.world.score += threshold - 1;
            arena.tick();
            EXPECT_EQ(arena.world.wave, wave);
            arena.world.score += 1;
            arena.tick();
            EXPECT_EQ(arena.world.wave, wave + 1);
        }
    }
}

TEST(TeamSize, LosingTeammatesSkipsNoWaves) {
    Arena arena({.match = {.first_wave = 10}, .players = 5});
    arena.world.score += 479;
    arena.player(1).away = true;
    arena.tick();
    EXPECT_EQ(arena.world.wave, 10);
    arena.world.players.resize(1);
    arena.tick();
    EXPECT_EQ(arena.world.wave, 10);
    arena.world.score += 1 + 120;
    arena.tick();
    EXPECT_EQ(arena.world.wave, 12);
}

TEST(TeamSize, GainingTeammatesStallsNoWaves) {
    Arena arena({.match = {.first_wave = 10}});
    add_late_joiner(arena.world, PlayerId{2}, arena.events);
    arena.world.score += 120 + 210;
    arena.tick();
    EXPECT_EQ(arena.world.wave, 12);
}

TEST(Team, SharesTheScoreButNotTheKills) {
    Arena arena({.players = 2});
    arena.add_target(spider, {60, 0});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.world.score, 15U);
    EXPECT_EQ(arena.player(0).kills, 1U);
    EXPECT_EQ(arena.player(0).points, 15U);
    EXPECT_EQ(arena.player(1).kills, 0U);
}

TEST(Team, HasNoFriendlyFireOrPlayerCollision) {
    Arena arena({.players = 2});
    const Vec2 start = arena.position(0);
    arena.position(1) = start + Vec2{50, 0};
    arena.add_target(spider, {120, 0});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.count(EventKind::kill), 1);
    EXPECT_EQ(arena.player(1).hp, 100);
    arena.intents[0].move = {1, 0};
    arena.wait(1s);
    EXPECT_NEAR(arena.position(0).x - start.x, 210, 0.1);
}

TEST(Team, SpidersTargetTheNearestActivePlayer) {
    Arena arena({.players = 4});
    arena.position(1) = arena.position(0) + Vec2{0, 150};
    arena.position(2) = arena.position(0) + Vec2{400, 0};
    arena.position(3) = arena.position(0) + Vec2{-500, 0};
    cocoon(arena, 0);
    arena.player(1).away = true;
    arena.add(spider, {0, 40});
    arena.wait_until([&] { return arena.player(2).hp < 100; });
    EXPECT_EQ(arena.player(3).hp, 100);
}

TEST(Cocoon, HoldsAPlayerStillWhileTheRunGoesOn) {
    Arena arena = with_one_cocooned(300);
    arena.intents[0] = {.move = {1, 0}, .fire = true};
    arena.wait(1s);
    EXPECT_EQ(arena.player().life_state(), LifeState::cocooned);
    EXPECT_EQ(arena.position(), centre);
    EXPECT_EQ(arena.count(EventKind::shot), 0);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
}

TEST(Cocoon, ATeammateWithin60OpensItInTwoAndAHalfSeconds) {
    Arena arena = with_one_cocooned(60);
    EXPECT_NEAR(arena.wait_until([&] { return arena.player().alive(); }), 2.5, one_tick);
    EXPECT_EQ(arena.player(0).hp, 40);
    EXPECT_EQ(arena.player(1).revives, 1U);
}

TEST(Cocoon, OpensByItselfAfterThirtySeconds) {
    Arena arena = with_one_cocooned(61);
    EXPECT_NEAR(arena.wait_until([&] { return arena.player().alive(); }), 30, one_tick);
    EXPECT_EQ(arena.player(0).hp, 40);
    EXPECT_EQ(arena.player(1).revives, 0U);
}

TEST(Cocoon, AnAbandonedRescueStartsAgain) {
    Arena arena = with_one_cocooned(50);
    arena.wait(2s);
    arena.position(1).x += 100;
    arena.wait(2s);
    arena.position(1).x -= 100;
    EXPECT_NEAR(arena.wait_until([&] { return arena.player().alive(); }), 2.5, one_tick);
}

TEST(Cocoon, IsNotOpenedByCocoonedOrAwayPlayers) {
    Arena arena({.players = 4});
    arena.position(3) = {100, 100};
    arena.player(2).away = true;
    cocoon(arena, 0);
    cocoon(arena, 1);
    arena.wait(5s);
    EXPECT_EQ(arena.count(EventKind::freed), 0);
}

TEST(Cocoon, CocooningTheLastPlayerEndsTheRun) {
    Arena arena = with_one_cocooned(300);
    cocoon(arena, 1);
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
}

TEST(LateJoiner, SpawnsBesideALivingTeammateProtectedForThreeSeconds) {
    Arena arena = with_one_cocooned(600);
    add_late_joiner(arena.world, PlayerId{3}, arena.events);
    EXPECT_LT(distance(arena.position(2), arena.position(1)), 60);
    arena.add(spider, arena.position(2) - arena.position());
    EXPECT_NEAR(arena.wait_until([&] { return arena.player(2).hp < 100; }), 3, one_tick);
}

TEST(LateJoiner, GetsFreshStateInAReusedSlot) {
    Arena arena({.players = 16});
    arena.fire_times(1);
    arena.world.players.erase(arena.world.players.begin());
    arena.position(0) = {14, 14};
    add_late_joiner(arena.world, PlayerId{17}, arena.events);
    EXPECT_EQ(arena.weapon(15), WeaponState{});
    EXPECT_TRUE(player_bounds.contains(arena.position(15)));
}

TEST(Away, APlayerCanNeitherActNorBeHurtUntilTheyAreBack) {
    Arena arena;
    arena.player().away = true;
    arena.intents[0] = {.move = {1, 0}, .fire = true};
    arena.add(large, {});
    EXPECT_EQ(arena.damage_in(500ms), 0);
    EXPECT_EQ(arena.position(), centre);
    EXPECT_EQ(arena.count(EventKind::shot), 0);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
    arena.player().away = false;
    arena.intents[0] = {};
    EXPECT_GT(arena.damage_in(500ms), 0);
}

TEST(Away, APlayerDoesNotKeepACocoonedTeamsRunGoing) {
    Arena arena = with_one_cocooned(300);
    arena.player(1).away = true;
    arena.tick();
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
}

/// The intent of a bot at the centre that sees one spider `dist` to its east.
Intent intent_facing_spider(float dist, WeaponState weapon = {}) {
    Bot bot(1);
    bot.think({.self = {.weapon = weapon}, .entities = {{1, centre + Vec2{dist, 0}, {}, &def(spider)}}});
    return bot.take_intent();
}

TEST(Bot, ClosesInBeforeItShoots) {
    EXPECT_GT(intent_facing_spider(400).move.x, 0.9F);
    EXPECT_FALSE(intent_facing_spider(400).fire);
    EXPECT_TRUE(intent_facing_spider(150).fire);
    EXPECT_GT(intent_facing_spider(150).aim.unit().x, 0.98F);
}

TEST(Bot, BacksOffToReload) {
    EXPECT_LT(intent_facing_spider(100, {.shells = 0, .reload_left = 60}).move.x, -0.3F);
}

TEST(Bot, TopsUpItsGunOnlyWhenNothingIsNear) {
    EXPECT_TRUE(intent_facing_spider(600, {.shells = 1}).reload);
    EXPECT_FALSE(intent_facing_spider(250, {.shells = 1}).reload);
}

TEST(Bot, WastesNoShellOnWhatCannotBeHurt) {
    const EntityDef undamageable{.radius = 16, .damageable = false};
    Bot bot(1);
    bot.think({.entities = {{1, centre + Vec2{100, 0}, {}, &undamageable}}});
    EXPECT_FALSE(bot.take_intent().fire);
}

TEST(Bot, FreesATeammateWhereverTheyFell) {
    for (const Vec2 position : {centre, Vec2{14, 1100}, Vec2{14, 14}, Vec2{2186, 2186}}) {
        Arena arena = with_one_cocooned(500);
        arena.position(0) = position;
        server::Bots bots;
        while (!arena.player(0).alive()) {
            arena.intents[1].move = bots.next_cmd(arena.world, arena.player(1), {}, arena.commands).move();
            arena.tick();
        }
        EXPECT_EQ(arena.player(1).revives, 1U) << position.x << ", " << position.y;
    }
}

TEST(Bot, SeldomStandsOnATeammate) {
    server::Roster roster(8, 8);
    server::Match match({.mode = Mode::horde, .seed = 1, .practice = true});
    match.start_run(roster);
    const World& world = *match.world();
    Ticks overlapping = 0;
    while (world.tick < to_ticks(20s)) {
        std::vector<PlayerCmd> cmds;
        match.tick(roster, cmds);
        for (const Player& one : world.players) {
            for (const Player& other : world.players) {
                const float dist = distance(world.predicted(one).position, world.predicted(other).position);
                overlapping += one.id < other.id && dist < 20 ? 1 : 0;
            }
        }
    }
    EXPECT_LT(overlapping, to_ticks(1s));
}

TEST(Bot, AloneItLosesClassicAfterOneToFourMinutes) {
    std::vector<Tick> run_lengths;
    for (Seed seed = 1; seed <= 20; ++seed) {
        server::Roster roster(1, 1);
        server::Match match({.seed = seed});
        match.start_run(roster);
        while (match.phase() == MatchPhase::playing && match.world()->tick <= to_ticks(240s)) {
            std::vector<PlayerCmd> cmds;
            match.tick(roster, cmds);
        }
        run_lengths.push_back(match.world()->tick);
    }
    std::ranges::sort(run_lengths);
    RecordProperty("median_seconds", (run_lengths[9] + run_lengths[10]) / 2 / ticks_per_second);
    EXPECT_GE(run_lengths[9], to_ticks(60s));
    EXPECT_LE(run_lengths[10], to_ticks(240s));
}

} // namespace
} // namespace buckshot::sim
