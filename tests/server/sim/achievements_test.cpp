#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/achievements.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <functional>
#include <utility>

namespace buckshot::sim {
namespace {

/// A run whose first tick has been played.
struct Attempt : Arena {
    explicit Attempt(const MatchSettings& match = {}, std::size_t players = 1)
        : Arena({.match = match, .players = players}) {
        judge([] {});
    }

    /// Does something as if within a tick, and has its events heard.
    template <typename AchievementCase>
    void judge(AchievementCase voice_event) {
        const std::size_t first_event = events.size();
        voice_event();
        award_achievements(world, events, first_event);
    }
    void emit(EventKind kind, auto number) {
        const PlayerId about = kind == EventKind::lull ? PlayerId::none : player().id;
        judge([&] {
            events.push_back({.kind = kind, .player = about, .number = static_cast<std::uint32_t>(number)});
        });
    }
    void kill(EntityType type, int times = 1) {
        for (int i = 0; i < times; ++i) {
            judge([&] {
                kill_entity(spawn(world, type, {}, Entrance::instant, events), {.attacker = player().id});
            });
        }
    }
    void hurt_player(float damage) {
        judge([&] { damage_player(world, player(), damage, {}, events); });
    }
    void pass(Duration time) {
        judge([&] { world.state.elapsed += to_ticks(time); });
    }
    [[nodiscard]] int times_emitted(Achievement achievement, std::size_t number = 0) {
        return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
            return event.kind == EventKind::achievement && event.player == player(number).id &&
                   event.number == static_cast<std::uint32_t>(achievement);
        }));
    }
};

struct AchievementRun {
    Achievement achievement;
    MatchSettings match;
    /// Does just enough, or just too little.
    std::function<void(Attempt&, bool enough)> attempt;
};

void PrintTo(const AchievementRun& feat, std::ostream* out) {
    *out << def(feat.achievement).id;
}

AchievementRun beating(Achievement achievement, EntityType boss) {
    return {achievement, {}, [boss](Attempt& it, bool enough) {
                it.add_target(boss, {400, 0});
                it.first(boss).hp() = 2;
                it.first(boss).status() = {};
                it.judge([&] {
                    enough ? void(kill_entity(it.first(boss), {})) : void(damage_entity(it.first(boss), {}));
                });
            }};
}

void shoot_a_file(Attempt& it, bool enough) {
    it.world.base_stats.pierce = 20;
    for (int i = 0; i < (enough ? 10 : 9); ++i) {
        it.add_target(EntityType::spider, {40 + 10 * static_cast<float>(i), 0});
    }
    it.fire_one_pellet();
    it.add_target(EntityType::spider, {40, 0});
    it.fire_one_pellet();
    EXPECT_EQ(it.living(EntityType::spider), 0);
}

void fall_after_a_shield(Attempt& it, bool enough) {
    it.status().powers[Power::shield] = 10;
    it.wait_until([&] { return it.status().powers[Power::shield] == 0; });
    it.wait(enough ? 980ms : 1s);
    it.hurt_player(tuning::player_hp);
}

void fight_a_boss(Attempt& it, bool enough) {
    it.hurt_player(1);
    it.wait(1s);
    it.add_target(EntityType::cannoneer, {400, 0});
    it.judge([&] { it.first(EntityType::cannoneer).emit(EventKind::boss); });
    if (!enough) {
        it.hurt_player(1);
    }
    it.judge([&] { kill_entity(it.first(EntityType::cannoneer), {}); });
}

void stomp_on_mushrooms(Attempt& it, bool enough) {
    for (const int stomps : {9, enough ? 10 : 9}) {
        drop_item(it.world, Item::mushroom, it.position(), it.events);
        it.wait(50ms);
        for (int i = 0; i < stomps; ++i) {
            it.add(EntityType::spider, {});
            it.wait(50ms);
        }
    }
    EXPECT_EQ(it.count(EventKind::stomp), enough ? 19 : 18);
}

void go_shopping(Attempt& it, bool enough) {
    it.emit(EventKind::bought, Ware::third_offer);
    it.emit(EventKind::lull, 2);
    for (const Ware ware :
         {Ware::first_offer, Ware::second_offer, enough ? Ware::third_offer : Ware::beetle}) {
        it.emit(EventKind::bought, ware);
    }
}

void win(Attempt& it, bool enough) {
    it.world.settings.difficulty = enough ? Difficulty::hard : Difficulty::normal;
    it.judge([&] { it.world.outcome = Outcome::won; });
}

void tend_trees(Attempt& it, bool enough) {
    it.pass(179s);
    EXPECT_EQ(it.times_emitted(Achievement::green_thumb), 0);
    it.world.match_state.mode = DefendState{{3, enough ? 3 : 2, 3}};
    it.pass(1s);
}

std::vector<AchievementRun> all_achievement_cases() {
    using enum Achievement;
    return {
        beating(cannoneer, EntityType::cannoneer),
        beating(gravitron, EntityType::gravitron),
        beating(hydra, EntityType::hydra),
        beating(clockwork, EntityType::clockwork),
        beating(queen, EntityType::queen),
        {fireworks, {}, shoot_a_file},
        {bad_timing, {}, fall_after_a_shield},
        {first_blood,
         {},
         [](Attempt& it, bool enough) {
             it.add_target(enough ? EntityType::spider : EntityType::large, {80, 0});
             it.fire_one_pellet();
         }},
        {tenth_wave,
         {},
         [](Attempt& it, bool enough) {
             it.world.score = 9 * 120 - (enough ? 0 : 1);
             it.tick();
         }},
        {exterminator,
         {},
         [](Attempt& it, bool enough) { it.kill(EntityType::spider, enough ? 1000 : 999); }},
        {good_friend,
         {},
         [](Attempt& it, bool enough) {
             add_late_joiner(it.world, PlayerId{2}, it.events);
             for (int rescues = enough ? 3 : 2; rescues > 0; --rescues) {
                 it.player(1).cocoon_left = tuning::cocoon_time;
                 it.wait(3s);
             }
         }},
        {untouched, {}, fight_a_boss},
        {big_foot, {}, stomp_on_mushrooms},
        {big_spender, {}, go_shopping},
        {hard_won, {.mode = Mode::campaign}, win},
        {five_minutes,
         {.mode = Mode::horde},
         [](Attempt& it, bool enough) { it.pass(enough ? 300s : 299s); }},
        {green_thumb, {.mode = Mode::defend}, tend_trees},
        {top_banana,
         {.mode = Mode::monkeys},
         [](Attempt& it, bool enough) { it.kill(EntityType::monkey, enough ? 50 : 49); }},
        {long_story,
         {.mode = Mode::snake},
         [](Attempt& it, bool enough) { it.kill(EntityType::rival, enough ? 18 : 17); }},
    };
}

struct EachAchievement : testing::TestWithParam<AchievementRun> {
    static int times_emitted(bool enough, bool practice = false) {
        Attempt attempt(GetParam().match);
        attempt.world.settings.practice = practice;
        GetParam().attempt(attempt, enough);
        attempt.judge([] {});
        EXPECT_EQ(attempt.player().earned[GetParam().achievement],
                  attempt.times_emitted(GetParam().achievement) > 0);
        return attempt.times_emitted(GetParam().achievement);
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
    Attempt attempt({.first_wave = 12});
    attempt.kill(EntityType::spider);
    EXPECT_EQ(attempt.count(EventKind::achievement), 0);
}

TEST(Achievements, ABossCountsForTheTeamAndAKillOnlyForTheKiller) {
    Attempt attempt({}, 2);
    attempt.kill(EntityType::cannoneer);
    EXPECT_EQ(attempt.times_emitted(Achievement::cannoneer, 1), 1);
    EXPECT_EQ(attempt.times_emitted(Achievement::first_blood, 1), 0);
}

TEST(Achievements, TimeCountsFromWhenAPlayerJoined) {
    Attempt attempt({.mode = Mode::horde});
    attempt.pass(4min);
    attempt.judge([&] { add_late_joiner(attempt.world, PlayerId{2}, attempt.events); });
    attempt.pass(1min);
    EXPECT_EQ(attempt.times_emitted(Achievement::five_minutes, 0), 1);
    EXPECT_EQ(attempt.times_emitted(Achievement::five_minutes, 1), 0);
}

TEST(Achievements, TimeAwayDoesNotCount) {
    for (const auto& [mode, achievement] : {std::pair{Mode::horde, Achievement::five_minutes},
                                            std::pair{Mode::defend, Achievement::green_thumb}}) {
        Attempt attempt({.mode = mode});
        attempt.pass(2min);
        attempt.player().away = true;
        attempt.pass(4min);
        attempt.player().away = false;
        attempt.pass(1s);
        EXPECT_EQ(attempt.times_emitted(achievement), 0);
        attempt.pass(3min);
        EXPECT_EQ(attempt.times_emitted(achievement), 1);
    }
}

TEST(Achievements, OneThatNamesAModeIsEarnedInNoOther) {
    for (const Mode mode : enum_values<Mode>()) {
        Attempt attempt({.mode = mode});
        attempt.world.wave = 10;
        if (mode != Mode::campaign) {
            attempt.world.match_state.mode = DefendState{};
        }
        attempt.pass(5min);
        EXPECT_EQ(attempt.player().earned[Achievement::tenth_wave], mode == Mode::classic);
        EXPECT_EQ(attempt.player().earned[Achievement::five_minutes], mode == Mode::horde);
        EXPECT_EQ(attempt.player().earned[Achievement::green_thumb], mode == Mode::defend);
    }
}

TEST(Achievements, ALossOnHardIsNotHardWon) {
    Attempt attempt({.mode = Mode::campaign, .difficulty = Difficulty::hard});
    attempt.judge([&] { attempt.world.outcome = Outcome::lost; });
    EXPECT_EQ(attempt.times_emitted(Achievement::hard_won), 0);
}

TEST(Achievements, KillsByAShotsBlastCountTowardFireworks) {
    Attempt attempt;
    attempt.status().upgrades[Upgrade::blast] = 3;
    for (int i = 0; i < 10; ++i) {
        attempt.add_target(EntityType::spider, {100 + 5 * static_cast<float>(i), 0});
    }
    attempt.fire_one_pellet();
    EXPECT_EQ(attempt.times_emitted(Achievement::fireworks), 1);
}

} // namespace
} // namespace buckshot::sim
