#include "server/sim/modes/campaign/companion.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum MonsterKind;

/// She stands west of the first player, and any other is far to the south.
Arena with_rabbit(std::size_t players = 1) {
    Arena arena({.players = players});
    arena.position(players - 1) = centre + Vec2{0, 500};
    arena.position() = centre;
    arena.add(rabbit, {-70, 0});
    return arena;
}

std::vector<Topic> topics_in(const Arena& arena) {
    std::vector<Topic> topics;
    for (const Event& event : arena.events) {
        if (event.kind == EventKind::speech) {
            topics.push_back(static_cast<Topic>(event.number));
        }
    }
    return topics;
}

/// What she says first, once `arrange` has had its way.
template <typename Arrange>
Topic first_topic(Arrange arrange) {
    Arena arena = with_rabbit(2);
    arrange(arena);
    arena.wait_until([&] { return arena.count(EventKind::speech) > 0; });
    return topics_in(arena).at(0);
}

TEST(Rabbit, KeepsUpWithHerPlayerEvenInBoots) {
    Arena arena = with_rabbit();
    arena.gear().powers[Power::boots] = to_ticks(10s);
    arena.intents[0].move = {1, 0};
    arena.wait(3s);
    EXPECT_LT(length(arena.offset_of(rabbit)), 200);
    arena.intents[0].move = {};
    arena.wait(2s);
    EXPECT_NEAR(length(arena.offset_of(rabbit)), 70, 10);
}

TEST(Rabbit, KeepsToOnePlayerUntilTheyFall) {
    Arena arena = with_rabbit(2);
    arena.tick();
    arena.position(1) = centre - Vec2{80, 0};
    arena.intents[0].move = {1, 0};
    arena.wait(2s);
    EXPECT_LT(length(arena.offset_of(rabbit)), 160);
    arena.player().cocoon_left = rules::cocoon_time;
    arena.wait(3s);
    EXPECT_LT(distance(arena.first(rabbit).position(), arena.position(1)), 100);
}

TEST(Rabbit, GetsOutOfAMonstersWay) {
    Arena arena = with_rabbit();
    arena.add(marcher, {-300, 0});
    arena.first(marcher).hp() = 1000;
    arena.wait(5s);
    EXPECT_GT(arena.offset_of(marcher).x, 100);
    EXPECT_EQ(arena.first(rabbit).hp(), traits(rabbit).hp);
}

TEST(Rabbit, ShootsTheMonsterNearestToHerPlayerOrHerself) {
    for (const auto& [near, far] : {std::pair<Vec2, Vec2>{{120, 0}, {-70, 160}}, {{-70, 130}, {170, 0}}}) {
        Arena arena = with_rabbit();
        arena.add_target(large, far);
        arena.add_target(spider, near);
        arena.wait(2500ms);
        EXPECT_EQ(arena.count(EventKind::ally_shot), 1);
        EXPECT_EQ(arena.living(spider), 0);
        EXPECT_EQ(arena.first(large).hp(), traits(large).hp);
    }
}

TEST(Rabbit, HoldsHerFireWithNothingInRange) {
    Arena arena = with_rabbit();
    arena.add_target(spider, {400, 0});
    arena.add_target(pickup, {100, 0});
    arena.wait(3s);
    EXPECT_EQ(arena.count(EventKind::ally_shot), 0);
}

TEST(Rabbit, SharesHerPlayersUpgrades) {
    Arena arena = with_rabbit();
    arena.gear().build[Upgrade::multi_shot] = 2;
    arena.gear().build[Upgrade::fire] = 1;
    arena.add_target(spider, {120, 0});
    arena.wait_until([&] { return arena.count(EventKind::ally_shot) == 1; });
    ASSERT_EQ(arena.world.scene.pellets.size(), 15U);
    EXPECT_EQ(arena.world.scene.pellets[0].payload.fire, 1);
}

TEST(Rabbit, IsHurtByShotsButNotByPellets) {
    Arena arena = with_rabbit();
    arena.intents[0].aim = Angle::toward({-1, 0});
    arena.fire_times(2);
    EXPECT_EQ(arena.first(rabbit).hp(), traits(rabbit).hp);
    arena.add(venom, {-70, 0});
    arena.tick();
    EXPECT_EQ(arena.first(rabbit).hp(), traits(rabbit).hp - traits(venom).blow);
    EXPECT_EQ(arena.living(venom), 0);
}

TEST(Rabbit, DiesOfBitesWithALastWord) {
    Arena arena = with_rabbit();
    arena.add(large, {500, 0});
    arena.first(large).hp() = 1000;
    const double seconds = arena.wait_until([&] {
        const bool dead = arena.living(rabbit) == 0;
        arena.first(large).position() = dead ? Vec2{} : arena.first(rabbit).position();
        arena.player().hp = 100;
        return dead;
    });
    EXPECT_NEAR(seconds, traits(rabbit).hp / traits(large).damage_per_second, 0.3);
    EXPECT_EQ(topics_in(arena), std::vector{Topic::dying});
    EXPECT_EQ(arena.world.score, 0);
}

TEST(Rabbit, MendsInALull) {
    Arena arena = with_rabbit();
    arena.first(rabbit).hp() = 10;
    arena.world.situation.stage = Stage::lull;
    arena.wait(12s);
    EXPECT_NEAR(arena.first(rabbit).hp(), 28, 3);
}

TEST(Rabbit, SitsOutTheEggAndTheBossAndThenComesBack) {
    for (const Stage stage : {Stage::egg, Stage::boss}) {
        Arena arena = with_rabbit();
        arena.world.situation.stage = stage;
        arena.position() += {900, 0};
        arena.add(venom, {-970, 0});
        arena.add_target(spider, {-900, 0});
        arena.wait(2s);
        EXPECT_EQ(arena.first(rabbit).position(), (centre - Vec2{70, 0}));
        EXPECT_EQ(arena.first(rabbit).guise().pose, Pose::fading);
        EXPECT_EQ(arena.first(rabbit).hp(), traits(rabbit).hp);
        EXPECT_EQ(arena.count(EventKind::ally_shot), 0);

        arena.world.situation.stage = Stage::lull;
        arena.wait(1s);
        EXPECT_EQ(arena.first(rabbit).guise().pose, Pose::idle);
        EXPECT_LT(length(arena.offset_of(rabbit)), 100);
    }
}

TEST(Chatter, SheGreetsAsSheJoinsAndAsSheIsRevived) {
    for (const auto& [wave, topic] :
         {std::pair{companion_wave, Topic::joined}, {companion_wave + 1, Topic::revived}}) {
        Arena arena;
        arena.tick();
        arena.world.wave = wave;
        bring_companion(arena.world, arena.events);
        arena.wait(1s);
        EXPECT_EQ(topics_in(arena), std::vector{topic});
    }
}

TEST(Chatter, SheSpeaksOfTheStage) {
    const auto in = [](Stage stage, int wave) {
        return first_topic([=](Arena& arena) {
            arena.world.situation.stage = stage;
            arena.world.wave = wave;
        });
    };
    EXPECT_EQ(in(Stage::wave, 13), Topic::idle);
    EXPECT_EQ(in(Stage::lull, 13), Topic::market);
    EXPECT_EQ(in(Stage::egg, 16), Topic::boss_coming);
    EXPECT_EQ(in(Stage::lull, 16), Topic::boss_beaten);
}

TEST(Chatter, SheSpeaksOfHowTheFightGoes) {
    EXPECT_EQ(first_topic([](Arena& arena) { arena.first(rabbit).hp() = 10; }), Topic::hurt);
    EXPECT_EQ(first_topic([](Arena& arena) { arena.player().hp = 20; }), Topic::player_hurt);
    EXPECT_EQ(first_topic([](Arena& arena) { arena.player(1).cocoon_left = rules::cocoon_time; }),
              Topic::player_down);
    EXPECT_EQ(first_topic([](Arena& arena) { arena.gear().powers[Power::boots] = longest_power; }),
              Topic::power_up);
    const auto beset = [](Arena& arena) {
        for (int i = 0; i < 12; ++i) {
            arena.add_target(spider, {-70, 280});
        }
    };
    EXPECT_EQ(first_topic(beset), Topic::crowd);
}

TEST(Chatter, SheNeitherBabblesNorRepeatsHerselfWithMuchToSay) {
    Arena arena = with_rabbit();
    arena.first(rabbit).hp() = 10;
    arena.player().hp = 20;
    arena.gear().powers[Power::boots] = to_ticks(1min);
    arena.wait(50s);
    EXPECT_EQ(topics_in(arena), (std::vector{Topic::hurt, Topic::player_hurt, Topic::power_up}));
}

} // namespace
} // namespace buckshot::sim
