#include "server/sim/modes/campaign/companion.hpp"
#include "tests/server/sim/arena.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

using enum EntityType;

/// The companion stands west of the first player. A second player, if any, is far to the south.
Arena with_companion(std::size_t players = 1) {
    Arena arena({.players = players});
    arena.position(players - 1) = centre + Vec2{0, 500};
    arena.position() = centre;
    arena.add(companion, {-70, 0});
    return arena;
}

std::vector<BarkTopic> topics_in(const Arena& arena) {
    std::vector<BarkTopic> topics;
    for (const Event& event : arena.events) {
        if (event.kind == EventKind::bark) {
            topics.push_back(static_cast<BarkTopic>(event.number));
        }
    }
    return topics;
}

/// The topic of the companion's first bark, after `arrange` has set up the arena.
template <typename Arrange>
BarkTopic first_topic(Arrange arrange) {
    Arena arena = with_companion(2);
    arrange(arena);
    arena.wait_until([&] { return arena.count(EventKind::bark) > 0; });
    return topics_in(arena).at(0);
}

TEST(Companion, SharesHerPlayersArmour) {
    const auto hp_after_a_shot = [](int armour) {
        Arena arena = with_companion();
        arena.status().build.upgrades[Upgrade::armour] = static_cast<std::uint8_t>(armour);
        for (int i = 0; i < 3; ++i) {
            const Vec2 at = arena.first(EntityType::companion).position();
            spawn(arena.world, EntityType::bolt, at, Entrance::instant, arena.events);
        }
        arena.wait(100ms);
        return arena.first(EntityType::companion).hp();
    };
    EXPECT_LT(hp_after_a_shot(0), hp_after_a_shot(3));
}

TEST(Companion, KeepsUpWithHerPlayerEvenInBoots) {
    Arena arena = with_companion();
    arena.status().powers[Power::boots] = to_ticks(10s);
    arena.intents[0].move = {1, 0};
    arena.wait(3s);
    EXPECT_LT(length(arena.offset_of(companion)), 200);
    arena.intents[0].move = {};
    arena.wait(2s);
    EXPECT_NEAR(length(arena.offset_of(companion)), 70, 10);
}

TEST(Companion, FollowsOnePlayerUntilTheyAreCocooned) {
    Arena arena = with_companion(2);
    arena.tick();
    arena.position(1) = centre - Vec2{80, 0};
    arena.intents[0].move = {1, 0};
    arena.wait(2s);
    EXPECT_LT(length(arena.offset_of(companion)), 160);
    arena.player().cocoon_left = tuning::cocoon_time;
    arena.wait(3s);
    EXPECT_LT(distance(arena.first(companion).position(), arena.position(1)), 100);
}

TEST(Companion, AvoidsAnApproachingMonster) {
    Arena arena = with_companion();
    arena.add(marcher, {-300, 0});
    arena.first(marcher).hp() = 1000;
    arena.wait(5s);
    EXPECT_GT(arena.offset_of(marcher).x, 100);
    EXPECT_EQ(arena.first(companion).hp(), def(companion).hp);
}

TEST(Companion, ShootsTheMonsterNearestToHerPlayerOrHerself) {
    for (const auto& [near, far] : {std::pair<Vec2, Vec2>{{120, 0}, {-70, 160}}, {{-70, 130}, {170, 0}}}) {
        Arena arena = with_companion();
        arena.add_target(large, far);
        arena.add_target(spider, near);
        arena.wait(2500ms);
        EXPECT_EQ(arena.count(EventKind::companion_shot), 1);
        EXPECT_EQ(arena.living(spider), 0);
        EXPECT_EQ(arena.first(large).hp(), def(large).hp);
    }
}

TEST(Companion, HoldsHerFireWithNothingInRange) {
    Arena arena = with_companion();
    arena.add_target(spider, {400, 0});
    arena.add_target(pickup, {100, 0});
    arena.wait(3s);
    EXPECT_EQ(arena.count(EventKind::companion_shot), 0);
}

TEST(Companion, SharesHerPlayersUpgrades) {
    Arena arena = with_companion();
    arena.status().build.upgrades[Upgrade::multi_shot] = 2;
    arena.status().build.upgrades[Upgrade::fire] = 1;
    arena.add_target(spider, {120, 0});
    arena.wait_until([&] { return arena.count(EventKind::companion_shot) == 1; });
    ASSERT_EQ(arena.world.state.pellets.size(), 15U);
    EXPECT_EQ(arena.world.state.pellets[0].effects.fire, 1);
}

TEST(Companion, IsHurtByProjectilesButNotByPellets) {
    Arena arena = with_companion();
    arena.intents[0].aim = Angle::toward({-1, 0});
    arena.fire_times(2);
    EXPECT_EQ(arena.first(companion).hp(), def(companion).hp);
    arena.add(venom, {-70, 0});
    arena.tick();
    EXPECT_EQ(arena.first(companion).hp(), def(companion).hp - def(venom).hit_damage);
    EXPECT_EQ(arena.living(venom), 0);
}

TEST(Companion, DiesOfBitesAndBarksAsSheDies) {
    Arena arena = with_companion();
    arena.add(large, {500, 0});
    arena.first(large).hp() = 1000;
    const double seconds = arena.wait_until([&] {
        const bool dead = arena.living(companion) == 0;
        arena.first(large).position() = dead ? Vec2{} : arena.first(companion).position();
        arena.player().hp = 100;
        return dead;
    });
    EXPECT_NEAR(seconds, def(companion).hp / def(large).damage_per_second, 0.3);
    EXPECT_EQ(topics_in(arena), std::vector{BarkTopic::dying});
    EXPECT_EQ(arena.world.score, 0);
}

TEST(Companion, HealsInALull) {
    Arena arena = with_companion();
    arena.first(companion).hp() = 10;
    arena.world.match_state.mode = CampaignState{.phase = CampaignPhase::lull};
    arena.wait(12s);
    EXPECT_NEAR(arena.first(companion).hp(), 28, 3);
}

TEST(Companion, HidesDuringTheEggAndBossPhasesAndThenComesBack) {
    for (const CampaignPhase phase : {CampaignPhase::egg, CampaignPhase::boss}) {
        Arena arena = with_companion();
        arena.world.match_state.mode = CampaignState{.phase = phase};
        arena.position() += {900, 0};
        arena.add(venom, {-970, 0});
        arena.add_target(spider, {-900, 0});
        arena.wait(2s);
        EXPECT_EQ(arena.first(companion).position(), (centre - Vec2{70, 0}));
        EXPECT_EQ(arena.first(companion).status().pose, Pose::fading);
        EXPECT_EQ(arena.first(companion).hp(), def(companion).hp);
        EXPECT_EQ(arena.count(EventKind::companion_shot), 0);

        arena.world.match_state.mode = CampaignState{.phase = CampaignPhase::lull};
        arena.wait(1s);
        EXPECT_EQ(arena.first(companion).status().pose, Pose::idle);
        EXPECT_LT(length(arena.offset_of(companion)), 100);
    }
}

TEST(Barks, TheCompanionGreetsOnJoiningAndOnBeingRevived) {
    for (const auto& [wave, topic] :
         {std::pair{companion_wave, BarkTopic::joined}, {companion_wave + 1, BarkTopic::revived}}) {
        Arena arena;
        arena.tick();
        arena.world.wave = wave;
        spawn_companion(arena.world, arena.events);
        arena.wait(1s);
        EXPECT_EQ(topics_in(arena), std::vector{topic});
    }
}

TEST(Barks, TheTopicFollowsTheCampaignPhase) {
    const auto topic_in = [](CampaignPhase phase, int wave) {
        return first_topic([=](Arena& arena) {
            arena.world.match_state.mode = CampaignState{.phase = phase};
            arena.world.wave = wave;
        });
    };
    EXPECT_EQ(topic_in(CampaignPhase::wave, 13), BarkTopic::idle);
    EXPECT_EQ(topic_in(CampaignPhase::lull, 13), BarkTopic::market);
    EXPECT_EQ(topic_in(CampaignPhase::egg, 16), BarkTopic::boss_coming);
    EXPECT_EQ(topic_in(CampaignPhase::lull, 16), BarkTopic::boss_beaten);
}

TEST(Barks, TheTopicFollowsTheStateOfTheFight) {
    EXPECT_EQ(first_topic([](Arena& arena) { arena.first(companion).hp() = 10; }), BarkTopic::hurt);
    EXPECT_EQ(first_topic([](Arena& arena) { arena.player().hp = 20; }), BarkTopic::player_hurt);
    EXPECT_EQ(first_topic([](Arena& arena) { arena.player(1).cocoon_left = tuning::cocoon_time; }),
              BarkTopic::player_down);
    EXPECT_EQ(first_topic([](Arena& arena) { arena.status().powers[Power::boots] = max_power_duration; }),
              BarkTopic::power_up);
    const auto add_crowd = [](Arena& arena) {
        for (int i = 0; i < 12; ++i) {
            arena.add_target(spider, {-70, 280});
        }
    };
    EXPECT_EQ(first_topic(add_crowd), BarkTopic::crowd);
}

TEST(Barks, AreRateLimitedAndDoNotRepeatWhenManyTopicsApply) {
    Arena arena = with_companion();
    arena.first(companion).hp() = 10;
    arena.player().hp = 20;
    arena.status().powers[Power::boots] = to_ticks(1min);
    arena.wait(50s);
    EXPECT_EQ(topics_in(arena), (std::vector{BarkTopic::hurt, BarkTopic::player_hurt, BarkTopic::power_up}));
}

} // namespace
} // namespace buckshot::sim
