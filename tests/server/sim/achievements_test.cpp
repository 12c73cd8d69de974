#include "server/sim/entities/pickup.hpp"
#include "server/sim/records/achievements.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <functional>
#include <utility>

namespace buckshot::sim {
namespace {

/// A run in which achievements have been checked once, as after its first tick.
struct AchievementArena : Arena {
    explicit AchievementArena(const MatchSettings& match = {}, std::size_t players = 1)
        : Arena({.match = match, .players = players}) {
        run_and_award([] {});
    }

    /// Runs `action` as if within a tick, then awards achievements for the events that it emitted.
    template <typename Action>
    void run_and_award(Action action) {
        const std::size_t first_event = events.size();
        action();
        award_achievements(world, events, first_event);
    }
    void emit(EventKind kind, auto number) {
        const PlayerId subject = kind == EventKind::lull ? PlayerId::none : player().id;
        run_and_award([&] {
            events.push_back({.kind = kind, .player = subject, .number = static_cast<std::uint32_t>(number)});
        });
    }
    void kill(EntityType type, int times = 1) {
        for (int i = 0; i < times; ++i) {
            run_and_award([&] {
                kill_entity(spawn(world, type, {}, Entrance::instant, events), {.attacker = player().id});
            });
        }
    }
    void hurt_player(float damage) {
        run_and_award([&] { damage_player(world, player(), damage, {}, FoeAttack{}, events); });
    }
    void add_elapsed_time(Duration time) {
        run_and_award([&] { world.state.elapsed += to_ticks(time); });
    }
    [[nodiscard]] int times_emitted(Achievement achievement, std::size_t index = 0) {
        return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
            return event.kind == EventKind::achievement && event.player == player(index).id &&
                   event.number == static_cast<std::uint32_t>(achievement);
        }));
    }
};

struct AchievementCase {
    Achievement achievement;
    MatchSettings match;
    /// Just earns the achievement if `enough` is true, and just misses it otherwise.
    std::function<void(AchievementArena&, bool enough)> play;
};

void PrintTo(const AchievementCase& test_case, std::ostream* out) {
    *out << def(test_case.achievement).id;
}

AchievementCase boss_kill_case(Achievement achievement, EntityType boss) {
    return {achievement, {}, [boss](AchievementArena& arena, bool enough) {
                arena.add_target(boss, {400, 0});
                arena.first(boss).hp() = 2;
                arena.first(boss).status() = {};
                arena.run_and_award([&] {
                    enough ? void(kill_entity(arena.first(boss), {}))
                           : void(damage_entity(arena.first(boss), {}));
                });
            }};
}

void shoot_a_row_of_spiders(AchievementArena& arena, bool enough) {
    arena.world.base_stats.pierce = 20;
    for (int i = 0; i < (enough ? 10 : 9); ++i) {
        arena.add_target(EntityType::spider, {40 + 10 * static_cast<float>(i), 0});
    }
    arena.fire_one_pellet();
    arena.add_target(EntityType::spider, {40, 0});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.living(EntityType::spider), 0);
}

void die_after_shield_expires(AchievementArena& arena, bool enough) {
    arena.status().powers[Power::shield] = 10;
    arena.wait_until([&] { return arena.status().powers[Power::shield] == 0; });
    arena.wait(enough ? 980ms : 1s);
    arena.hurt_player(tuning::player_hp);
}

void fight_a_boss(AchievementArena& arena, bool enough) {
    arena.hurt_player(1);
    arena.wait(1s);
    arena.add_target(EntityType::cannoneer, {400, 0});
    arena.run_and_award([&] { arena.first(EntityType::cannoneer).emit(EventKind::boss); });
    if (!enough) {
        arena.hurt_player(1);
    }
    arena.run_and_award([&] { kill_entity(arena.first(EntityType::cannoneer), {}); });
}

void stomp_on_mushrooms(AchievementArena& arena, bool enough) {
    for (const int stomps : {9, enough ? 10 : 9}) {
        drop_item(arena.world, Item::mushroom, arena.position(), arena.events);
        arena.wait(50ms);
        for (int i = 0; i < stomps; ++i) {
            arena.add(EntityType::spider, {});
            arena.wait(50ms);
        }
    }
    EXPECT_EQ(arena.count(EventKind::stomp), enough ? 19 : 18);
}

void go_shopping(AchievementArena& arena, bool enough) {
    arena.emit(EventKind::bought, Ware::third_offer);
    arena.emit(EventKind::lull, 2);
    for (const Ware ware :
         {Ware::first_offer, Ware::second_offer, enough ? Ware::third_offer : Ware::beetle}) {
        arena.emit(EventKind::bought, ware);
    }
}

void win(AchievementArena& arena, bool enough) {
    arena.world.settings.difficulty = enough ? Difficulty::hard : Difficulty::normal;
    arena.run_and_award([&] { arena.world.outcome = Outcome::won; });
}

void keep_trees_whole(AchievementArena& arena, bool enough) {
    arena.add_elapsed_time(179s);
    EXPECT_EQ(arena.times_emitted(Achievement::green_thumb), 0);
    arena.world.match_state.mode = DefendState{{3, enough ? 3 : 2, 3}};
    arena.add_elapsed_time(1s);
}

std::vector<AchievementCase> all_achievement_cases() {
    using enum Achievement;
    return {
        boss_kill_case(cannoneer, EntityType::cannoneer),
        boss_kill_case(gravitron, EntityType::gravitron),
        boss_kill_case(hydra, EntityType::hydra),
        boss_kill_case(clockwork, EntityType::clockwork),
        boss_kill_case(queen, EntityType::queen),
        {fireworks, {}, shoot_a_row_of_spiders},
        {bad_timing, {}, die_after_shield_expires},
        {first_blood,
         {},
         [](AchievementArena& arena, bool enough) {
             arena.add_target(enough ? EntityType::spider : EntityType::large, {80, 0});
             arena.fire_one_pellet();
         }},
        {tenth_wave,
         {},
         [](AchievementArena& arena, bool enough) {
             arena.world.score = 9 * 120 - (enough ? 0 : 1);
             arena.tick();
         }},
        {exterminator,
         {},
         [](AchievementArena& arena, bool enough) { arena.kill(EntityType::spider, enough ? 1000 : 999); }},
        {good_friend,
         {},
         [](AchievementArena& arena, bool enough) {
             add_late_joiner(arena.world, PlayerId{2}, arena.events);
             for (int rescues = enough ? 3 : 2; rescues > 0; --rescues) {
                 arena.player(1).cocoon_left = tuning::cocoon_time;
                 arena.wait(3s);
             }
         }},
        {untouched, {}, fight_a_boss},
        {big_foot, {}, stomp_on_mushrooms},
        {big_spender, {}, go_shopping},
        {hard_won, {.mode = Mode::campaign}, win},
        {five_minutes,
         {.mode = Mode::horde},
         [](AchievementArena& arena, bool enough) { arena.add_elapsed_time(enough ? 300s : 299s); }},
        {green_thumb, {.mode = Mode::defend}, keep_trees_whole},
        {top_banana,
         {.mode = Mode::monkeys},
         [](AchievementArena& arena, bool enough) { arena.kill(EntityType::monkey, enough ? 50 : 49); }},
        {long_story,
         {.mode = Mode::snake},
         [](AchievementArena& arena, bool enough) { arena.kill(EntityType::rival, enough ? 18 : 17); }},
    };
}

struct EachAchievement : testing::TestWithParam<AchievementCase> {
    static int times_emitted(bool enough, bool practice = false) {
        AchievementArena arena(GetParam().match);
        arena.world.settings.practice = practice;
        GetParam().play(arena, enough);
        arena.run_and_award([] {});
        EXPECT_EQ(arena.player().earned[GetParam().achievement],
                  arena.times_emitted(GetParam().achievement) > 0);
        return arena.times_emitted(GetParam().achievement);
    }
};

INSTANTIATE_TEST_SUITE_P(Achievements, EachAchievement, testing::ValuesIn(all_achievement_cases()));

TEST_P(EachAchievement, IsEarnedOnce) {
    EXPECT_EQ(times_emitted(true), 1);
}

TEST_P(EachAchievement, IsJustMissed) {
    EXPECT_EQ(times_emitted(false), 0);
}

TEST_P(EachAchievement, IsNotEarnedInPractice) {
    EXPECT_EQ(times_emitted(true, true), 0);
}

TEST(Achievements, AllAreTested) {
    EXPECT_EQ(all_achievement_cases().size(), enum_count<Achievement>);
}

TEST(Achievements, ARunThatSkipsAheadEarnsNone) {
    AchievementArena arena({.first_wave = 12});
    arena.kill(EntityType::spider);
    EXPECT_EQ(arena.count(EventKind::achievement), 0);
}

TEST(Achievements, ABossCountsForTheTeamAndAKillOnlyForTheKiller) {
    AchievementArena arena({}, 2);
    arena.kill(EntityType::cannoneer);
    EXPECT_EQ(arena.times_emitted(Achievement::cannoneer, 1), 1);
    EXPECT_EQ(arena.times_emitted(Achievement::first_blood, 1), 0);
}

TEST(Achievements, TimeCountsFromWhenAPlayerJoined) {
    AchievementArena arena({.mode = Mode::horde});
    arena.add_elapsed_time(4min);
    arena.run_and_award([&] { add_late_joiner(arena.world, PlayerId{2}, arena.events); });
    arena.add_elapsed_time(1min);
    EXPECT_EQ(arena.times_emitted(Achievement::five_minutes, 0), 1);
    EXPECT_EQ(arena.times_emitted(Achievement::five_minutes, 1), 0);
}

TEST(Achievements, TimeAwayDoesNotCount) {
    for (const auto& [mode, achievement] : {std::pair{Mode::horde, Achievement::five_minutes},
                                            std::pair{Mode::defend, Achievement::green_thumb}}) {
        AchievementArena arena({.mode = mode});
        arena.add_elapsed_time(2min);
        arena.player().away = true;
        arena.add_elapsed_time(4min);
        arena.player().away = false;
        arena.add_elapsed_time(1s);
        EXPECT_EQ(arena.times_emitted(achievement), 0);
        arena.add_elapsed_time(3min);
        EXPECT_EQ(arena.times_emitted(achievement), 1);
    }
}

TEST(Achievements, ModeSpecificOnesAreEarnedOnlyInTheirMode) {
    for (const Mode mode : enum_values<Mode>()) {
        AchievementArena arena({.mode = mode});
        arena.world.wave = 10;
        if (mode != Mode::campaign) {
            arena.world.match_state.mode = DefendState{};
        }
        arena.add_elapsed_time(5min);
        EXPECT_EQ(arena.player().earned[Achievement::tenth_wave], mode == Mode::classic);
        EXPECT_EQ(arena.player().earned[Achievement::five_minutes], mode == Mode::horde);
        EXPECT_EQ(arena.player().earned[Achievement::green_thumb], mode == Mode::defend);
    }
}

TEST(Achievements, ALossOnHardIsNotHardWon) {
    AchievementArena arena({.mode = Mode::campaign, .difficulty = Difficulty::hard});
    arena.run_and_award([&] { arena.world.outcome = Outcome::lost; });
    EXPECT_EQ(arena.times_emitted(Achievement::hard_won), 0);
}

TEST(Achievements, KillsByAShotsBlastCountTowardFireworks) {
    AchievementArena arena;
    arena.status().build.upgrades[Upgrade::blast] = 3;
    for (int i = 0; i < 10; ++i) {
        arena.add_target(EntityType::spider, {100 + 5 * static_cast<float>(i), 0});
    }
    arena.fire_one_pellet();
    EXPECT_EQ(arena.times_emitted(Achievement::fireworks), 1);
}

} // namespace
} // namespace buckshot::sim
