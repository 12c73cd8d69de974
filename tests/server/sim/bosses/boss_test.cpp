// The egg, and what holds for every boss.

#include "server/match/bots.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "tests/server/sim/bosses/fight.hpp"

#include <numeric>

namespace buckshot::sim {
namespace {

TEST(Egg, HatchesOnlyOnceTheOtherMonstersAreDead) {
    Arena arena;
    arena.add(MonsterKind::egg, {200, 0});
    arena.add_target(MonsterKind::large, {0, 200});
    arena.add_target(MonsterKind::large, {0, -200});
    arena.wait(3s);
    slay(arena.first(MonsterKind::large), {});
    arena.wait(3s);
    EXPECT_EQ(arena.count(EventKind::egg), 1);
    EXPECT_EQ(arena.first(MonsterKind::egg).guise().pose, Pose::idle);
    EXPECT_NEAR(arena.world.situation.bosses.at(0).health, BossBar::full / 2.0, 1);

    slay(arena.first(MonsterKind::large), {});
    arena.wait(1s);
    EXPECT_EQ(arena.first(MonsterKind::egg).guise().pose, Pose::warning);
    arena.wait(1s);
    EXPECT_EQ(arena.living(MonsterKind::egg), 0);
    EXPECT_EQ(arena.world.situation.stage, Stage::boss);
}

TEST(Egg, MarksDistantMonstersAtOnceAndTheRestLater) {
    Arena arena;
    arena.add(MonsterKind::egg, {200, 0});
    arena.add_target(MonsterKind::spider, {0, 200});
    arena.add_target(MonsterKind::large, {0, 900});
    arena.wait(100ms);
    EXPECT_FALSE(arena.first(MonsterKind::spider).guise().has(Mark::straggler));
    EXPECT_TRUE(arena.first(MonsterKind::large).guise().has(Mark::straggler));
    arena.wait(10s);
    EXPECT_TRUE(arena.first(MonsterKind::spider).guise().has(Mark::straggler));
}

TEST(Egg, AMonsterThatNobodyFinishesCannotHoldItUp) {
    Arena arena;
    arena.add(MonsterKind::egg, {200, 0});
    arena.add_target(MonsterKind::large, {0, 900});
    EXPECT_GT(arena.wait_until([&] { return arena.count(EventKind::boss) == 1; }), 30);
    EXPECT_EQ(arena.living(MonsterKind::large), 0);
}

struct EveryBoss : testing::TestWithParam<int> {
    MonsterKind kind = act_bosses.at(static_cast<std::size_t>(GetParam()));
    int wave = (GetParam() + 1) * waves_per_act;

    /// The seconds in which bots with `build` beat it, up to `limit`.
    [[nodiscard]] double seconds_to_beat(std::size_t players, const Build& build, Duration limit) const {
        Arena arena({.match = {.mode = Mode::campaign, .practice = true, .first_wave = wave},
                     .players = players,
                     .wild = true});
        World& world = arena.world;
        host::Bots bots;
        const auto beaten = [&] {
            return world.situation.stage == Stage::boss && world.situation.bosses.empty();
        };
        while (!beaten() && world.tick < to_ticks(limit)) {
            std::vector<PlayerInput> inputs;
            for (Player& player : world.players) {
                world.body(player).gear.build = build;
                inputs.push_back({player.id, bots.play(world, player)});
            }
            step(world, inputs, arena.events);
        }
        return static_cast<double>(world.tick) / ticks_per_second;
    }
};

INSTANTIATE_TEST_SUITE_P(Bosses, EveryBoss, testing::Range(0, act_count), [](const auto& act) {
    return std::string(traits(act_bosses.at(static_cast<std::size_t>(act.param))).id);
});

TEST_P(EveryBoss, HatchesInItsActWithABarAndNothingElseSpawnsMeanwhile) {
    Arena arena({.match = {.mode = Mode::campaign, .first_wave = wave}, .wild = true});
    arena.tick();
    EXPECT_EQ(arena.first(MonsterKind::egg).guise().variant, GetParam());
    arena.wait_until([&] { return arena.count(EventKind::boss) == 1; });
    EXPECT_EQ(count_of_role(arena.world, Role::monster), 0);
    ASSERT_EQ(arena.world.situation.bosses.size(), 1U);
    const BossBar& bar = arena.world.situation.bosses.front();
    EXPECT_EQ(bar.kind, kind);
    EXPECT_EQ(bar.health, BossBar::full);
    EXPECT_LT(distance(bar.position(), arena.first(kind).position()), 2);
}

TEST_P(EveryBoss, NeitherHurtsNorIsHurtDuringItsEntrance) {
    Arena arena;
    arena.add(kind, {50, 0});
    EXPECT_EQ(arena.damage_in(2400ms), 0);
    const auto hp = arena.monsters().hp;
    for_each_monster(arena.world, arena.events, [](Self self) { wound(self, {}); });
    EXPECT_EQ(arena.monsters().hp, hp);
    EXPECT_GT(arena.damage_in(300ms), 0);
}

TEST_P(EveryBoss, ItsHpAndItsPartsGrowWithTheCrewAndTheDifficulty) {
    const auto total_hp = [this](std::size_t players, float toughness) {
        Arena arena({.players = players});
        arena.world.toughness = toughness;
        arena.add(kind, {300, 0});
        return std::accumulate(arena.monsters().hp.begin(), arena.monsters().hp.end(), 0.0);
    };
    EXPECT_NEAR(total_hp(5, 1) / total_hp(1, 1), 4, 0.01);
    EXPECT_NEAR(total_hp(1, 2) / total_hp(1, 1), 2, 0.01);
}

TEST(Bosses, TakeMoreBlowsFromEveryLargerCrewEvenOnceTheirHpIsAtItsLimit) {
    for (const std::size_t players : {1U, 5U, 9U, 16U}) {
        Arena arena({.players = players});
        arena.add_target(MonsterKind::queen, {300, 0});
        arena.first(MonsterKind::queen).guise() = {};
        const float full = arena.first(MonsterKind::queen).hp();
        for (int blow = 0; blow < 4000; ++blow) {
            wound(arena.first(MonsterKind::queen), {});
        }
        const float lost = 1 - static_cast<float>(arena.first(MonsterKind::queen).hp()) / full;
        EXPECT_NEAR(4000 / lost / traits(MonsterKind::queen).hp / arena.world.crew(), 1, 0.06) << players;
    }
}

TEST(Bosses, TakeAsManyBlowsAsThePresentCrewIsDueWhoeverBeganTheFight) {
    const auto share_lost = [](MonsterKind kind, std::size_t began, std::size_t present) {
        Arena arena({.players = began});
        arena.add_target(kind, {300, 0});
        arena.first(kind).guise() = {};
        arena.world.players.resize(present, arena.player());
        const float full = arena.first(kind).hp();
        wound(arena.first(kind), {.damage = traits(kind).hp / 2});
        return 1 - static_cast<float>(arena.first(kind).hp()) / full;
    };
    for (const MonsterKind kind : {MonsterKind::cannon, MonsterKind::gravitron, MonsterKind::queen}) {
        EXPECT_NEAR(share_lost(kind, 5, 1), 0.5, 0.04) << traits(kind).id;
        EXPECT_NEAR(share_lost(kind, 1, 5), 0.125, 0.04) << traits(kind).id;
    }
}

TEST_P(EveryBoss, FollowsAPlayerWhoRunsToACorner) {
    Fight fight(kind);
    fight.intents[0].move = {-1, -1};
    fight.wait(12s);
    fight.watch(5s, [&] { ASSERT_LT(fight.gap(), 480); });
}

TEST_P(EveryBoss, EveryShotComesFromSomethingThatGaveWarning) {
    Fight fight(kind);
    std::map<MonsterId, Ticks> warned_for;
    MonsterId newest = fight.world.last_monster;
    int shots = 0;
    fight.watch(20s, [&] {
        std::vector<Vec2> attackers;
        for_each_monster(fight.world, fight.events, [&](Self self) {
            Ticks& warned = warned_for[self.id()];
            if (self.guise().pose == Pose::attacking && warned >= to_ticks(400ms)) {
                attackers.push_back(self.position());
            }
            warned =
                self.guise().pose == Pose::idle ? 0 : warned + (self.guise().pose == Pose::warning ? 1 : 0);
            if (self.id() > newest && self.traits().role == Role::shot) {
                ++shots;
                EXPECT_TRUE(std::ranges::any_of(attackers,
                                                [&](Vec2 at) { return distance(at, self.position()) < 70; }));
            }
        });
        newest = fight.world.last_monster;
    });
    EXPECT_GT(shots, 5);
}

TEST(BossBolt, OneThatLeadsHitsAPlayerWhoKeepsGoingAndMissesOneWhoStops) {
    for (const bool stops : {false, true}) {
        Arena arena;
        arena.intents[0].move = {0, 0.6F};
        arena.wait(500ms);
        arena.add_target(MonsterKind::cannon, {-300, 0});
        const Self shooter = arena.first(MonsterKind::cannon);
        fire_fan(shooter, way_to_intercept(shooter), 1, 0);
        arena.intents[0].move *= stops ? 0 : 1;
        EXPECT_EQ(arena.damage_in(3s) == 0, stops);
    }
}

TEST_P(EveryBoss, TheSameSeedGivesTheSameFight) {
    Fight one(kind, 2);
    Fight other(kind, 2);
    one.wait(5s);
    other.wait(5s);
    EXPECT_TRUE(one.world == other.world);
}

TEST_P(EveryBoss, IsBeatenWithAWeakBuildAndWithTheStrongest) {
    Build weak;
    weak[Upgrade::shells] = static_cast<std::uint8_t>(GetParam());
    weak[Upgrade::slugs] = static_cast<std::uint8_t>(GetParam());
    Build strongest;
    strongest.values.fill(UpgradeTraits::highest_level);
    EXPECT_LT(seconds_to_beat(1, weak, 15min), 900);
    EXPECT_LT(seconds_to_beat(4, strongest, 2min), 120);
}

} // namespace
} // namespace buckshot::sim
