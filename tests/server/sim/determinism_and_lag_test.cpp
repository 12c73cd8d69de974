#include "server/sim/bosses/queen/guard.hpp"
#include "tests/server/sim/arena.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

using enum EntityType;

/// Plays for `time` with every player moving and shooting at random. Inputs and lag change every 250 ms.
void play_fight(Arena& arena, Seed seed, Duration time) {
    Random random{seed};
    for (Ticks left = to_ticks(time); left > 0; left -= to_ticks(250ms)) {
        for (Intent& intent : arena.intents) {
            intent = {direction(random.range(0, tau)), Angle::from_radians(random.range(0, tau)),
                      random.chance(0.7F), random.chance(0.1F)};
        }
        arena.lag = random.next_int(30);
        arena.wait(250ms);
    }
}

Arena after_a_fight(Mode mode, Seed seed) {
    Arena arena({.match = {.mode = mode, .first_wave = 2}, .players = 3, .seed = seed, .mode_spawns = true});
    // In a mode with few monsters, random shots need more rounds to kill one.
    for (Seed round = 99; round < 109 && arena.count(EventKind::kill) == 0; ++round) {
        play_fight(arena, round, 8s);
    }
    return arena;
}

TEST(Determinism, TheSameSeedAndInputsGiveTheSameWorldAndAnotherSeedDoesNot) {
    for (const ModeDef& row : modes) {
        Arena first = after_a_fight(row.mode, 1);
        const Arena second = after_a_fight(row.mode, 1);
        Arena other = after_a_fight(row.mode, 2);
        EXPECT_GT(first.count(EventKind::kill), 0);
        EXPECT_TRUE(first.world == second.world);
        EXPECT_TRUE(first.events == second.events);
        EXPECT_EQ(state_hash(first.world), state_hash(second.world));
        EXPECT_FALSE(first.entities() == other.entities());
        EXPECT_NE(state_hash(first.world), state_hash(other.world));
    }
}

TEST(Determinism, ACopyOfTheWorldContinuesIdentically) {
    for (const ModeDef& row : modes) {
        Arena original = after_a_fight(row.mode, 1);
        Arena copy = original;
        play_fight(original, 5, 3s);
        EXPECT_FALSE(copy.world == original.world);
        play_fight(copy, 5, 3s);
        EXPECT_TRUE(copy.world == original.world);
    }
}

TEST(Determinism, TheStateHashCoversEverythingThatAffectsLaterTicks) {
    static constexpr EntityId guard_id = 1000;
    using Change = void (*)(World&);
    const auto changes = std::to_array<Change>({
        [](World& world) { world.settings.practice = true; },
        [](World& world) { world.settings.population = 5; },
        [](World& world) { world.random.next(); },
        [](World& world) { ++world.score; },
        [](World& world) { ++world.next_wave_score; },
        [](World& world) { ++world.wave; },
        [](World& world) { world.players[0].hp -= 0.001F; },
        [](World& world) { --world.players[0].view_tick; },
        [](World& world) { ++world.state.predicted[0].weapon.cooldown_left; },
        [](World& world) { world.state.entities.velocity.back().y += 0.001F; },
        [](World& world) { world.state.pellets.back().range += 0.001F; },
        [](World& world) { world.state.pellets.back().lag += 1; },
        [](World& world) { world.state.entities.speed_tier.back() = SpeedTier::red; },
        [](World& world) { world.state.entities.status.back().set(EntityFlag::straggler); },
        [](World& world) { world.state.status_effects[1].burn_left = 1; },
        [](World& world) { world.state.chains.push_back({1, 2}); },
        [](World& world) { ++world.state.predicted[0].status.knockback_left; },
        [](World& world) { ++world.state.ai_state[guard_id].as<CardGuard>().cycle.left; },
        [](World& world) { world.state.ai_state[guard_id].as<CardGuard>().ticks_since_charge_order = 0; },
        [](World& world) { world.mode_state.as<int>() = 1; },
        [](World& world) { world.saved_state = world.state; },
        [](World& world) { world.lag_history.ticks.front().grid = {}; },
        [](World& world) { world.lag_history.ticks.front().entities = {}; },
        [](World& world) { world.lag_history.kills.emplace_back(); },
        [](World& world) { world.lag_history.removed[1].tick = 1; },
        [](World& world) { world.players[0].predicted_hp.emplace_back(); },
        [](World& world) { world.players[0].screen_owner = PlayerId{2}; },
        [](World& world) { world.players[0].unseen_bursts.emplace_back(); },
        [](World& world) { world.match_state.mode = CampaignState{}; },
        [](World& world) { ++world.match_state.rewind_left; },
        [](World& world) { ++world.base_stats.pellets; },
        [](World& world) { world.damage_scale *= 2; },
        [](World& world) { ++world.coins_found; },
        [](World& world) { world.players[0].out = true; },
        [](World& world) { world.players[0].stall.emplace(); },
        [](World& world) { ++world.players[0].inputs_missed; },
        [](World& world) { world.players[0].average_velocity.x += 1; },
    });
    Arena arena({.mode_spawns = true});
    arena.fire_times(1);
    arena.world.state.ai_state[guard_id].as<CardGuard>();
    for (std::size_t i = 0; i < changes.size(); ++i) {
        World changed = arena.world;
        changes[i](changed);
        EXPECT_NE(state_hash(changed), state_hash(arena.world)) << i;
    }
}

/// An arena in which a spider stood at `offset` from a player with `lag`, and was teleported far away
/// `ago` before the current tick.
Arena after_teleport(Vec2 offset, Duration ago, Duration lag) {
    Arena arena;
    arena.lag = to_ticks(lag);
    arena.add(spider, {});
    for (Ticks left = to_ticks(1s); left > 0; --left) {
        arena.entities().position[0] = centre + offset;
        arena.entities().velocity[0] = {};
        arena.tick();
    }
    arena.entities().position[0] = {100, 100};
    arena.wait(ago);
    return arena;
}

bool shot_kills(Arena arena) {
    arena.fire_times(1);
    arena.wait(500ms);
    return arena.count(EventKind::kill) == 1;
}

TEST(LagCompensation, AShotIsTestedAgainstWhatTheShooterSaw) {
    EXPECT_TRUE(shot_kills(after_teleport({45, 0}, 200ms - tick_duration, 200ms)));
    EXPECT_FALSE(shot_kills(after_teleport({45, 0}, 200ms, 200ms)));
    EXPECT_FALSE(shot_kills(after_teleport({45, 0}, 0ms, 0ms)));
}

TEST(LagCompensation, APelletKeepsItsShootersLagAsItFlies) {
    EXPECT_TRUE(shot_kills(after_teleport({150, 0}, 0ms, 200ms)));
    EXPECT_FALSE(shot_kills(after_teleport({150, 0}, 150ms, 200ms)));
}

TEST(LagCompensation, AShotIsRewoundByAtMost400Milliseconds) {
    EXPECT_TRUE(shot_kills(after_teleport({45, 0}, 400ms - tick_duration, 1s)));
    EXPECT_FALSE(shot_kills(after_teleport({45, 0}, 400ms, 1s)));
}

TEST(LagCompensation, ABiteContinuesWhileThePlayerSeesItForUpTo400Milliseconds) {
    for (const auto& [lag, seconds] : {std::pair{0ms, 0.0}, {200ms, 0.2}, {400ms, 0.4}, {900ms, 0.4}}) {
        EXPECT_NEAR(after_teleport({20, 0}, 0ms, lag).damage_in(1s), 9 * seconds, 0.01);
    }
}

TEST(LagCompensation, ASpiderDoesNotBiteBeforeThePlayerSeesItArrive) {
    Arena arena;
    arena.lag = to_ticks(200ms);
    arena.wait(1s);
    arena.add(spider, {20, 0});
    EXPECT_NEAR(arena.wait_until([&] { return arena.player().hp < 100; }), 0.2, one_tick);
}

TEST(LagCompensation, ADeadSpiderInTheHistoryNeitherBitesNorIsKilledAgain) {
    Arena arena = after_teleport({20, 0}, 0ms, 400ms);
    arena.intents[0].fire = true;
    EXPECT_EQ(arena.damage_in(1s), 0);
    EXPECT_EQ(arena.world.score, 15U);
}

TEST(LagCompensation, LagDoesNotProtectAPlayerWhoRunsFromAFasterSpider) {
    for (const Duration lag : {0ms, 100ms, 250ms, 400ms}) {
        Arena arena({.match = {.first_wave = 40}});
        arena.lag = to_ticks(lag);
        arena.add(spider, {-60, 0});
        arena.intents[0].move = {1, 0};
        arena.wait(3s);
        EXPECT_NEAR(arena.damage_in(1s), 9, 0.5) << lag / 1ms << " ms";
    }
}

TEST(FalseViewTick, CannotRewindFurtherForOneShot) {
    Arena arena = after_teleport({45, 0}, 100ms, 0ms);
    arena.lag = to_ticks(300ms);
    EXPECT_FALSE(shot_kills(arena));
}

TEST(FalseViewTick, CannotSkipOverABite) {
    Arena arena = after_teleport({20, 0}, 0ms, 400ms);
    arena.lag = 0;
    EXPECT_GE(arena.damage_in(1s), 9 * 0.2 - 0.01) << "the view tick may advance at most two ticks per tick";
}

TEST(FalseViewTick, CannotAvoidDamageFromASpiderInContact) {
    Arena arena;
    arena.add(spider, {20, 0});
    Random random{1};
    while (arena.world.tick < to_ticks(5s)) {
        const Tick now = arena.world.tick;
        const std::array claims{0, -1, INT32_MIN, INT32_MAX, now + 5, now - random.next_int(40)};
        const PlayerCmd input{arena.player().id, {.view_tick = claims[random.next_int(claims.size())]}};
        step(arena.world, {}, {&input, 1}, arena.events);
    }
    EXPECT_NEAR(arena.player().hp, 100 - 5 * 9, 0.01);
}

} // namespace
} // namespace buckshot::sim
