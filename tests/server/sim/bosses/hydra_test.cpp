#include "tests/server/sim/bosses/fight.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

NeckSectionType section_of(EntityRef self) {
    return static_cast<NeckSectionType>(appearance_of(self).variant);
}

struct HydraFight : testing::Test, Fight {
    HydraFight() : Fight(EntityType::hydra) {}

    std::optional<EntityRef> next_outward(EntityRef inner) {
        for (const EntityRef section : all(EntityType::neck)) {
            if (section.status().tether_id == Appearance::tether_id_of(inner.id())) {
                return section;
            }
        }
        return std::nullopt;
    }
    /// Each neck's sections from the body to the head, found by following the tether ids that clients draw.
    std::vector<std::vector<EntityRef>> necks() {
        std::vector<std::vector<EntityRef>> found;
        for (const EntityRef root : all(EntityType::neck)) {
            if (root.status().tether_id == Appearance::tether_id_of(boss().id())) {
                auto& neck = found.emplace_back(1, root);
                while (const auto next = next_outward(neck.back())) {
                    neck.push_back(*next);
                }
            }
        }
        return found;
    }
    std::vector<EntityRef> shortest_neck() {
        const auto all_necks = necks();
        return *std::ranges::min_element(all_necks, {}, &std::vector<EntityRef>::size);
    }
    void cut_down_to(std::size_t neck_count) {
        while (necks().size() > neck_count) {
            kill(shortest_neck().back());
            tick();
        }
    }
};

TEST_F(HydraFight, OnlyTheHeadAtTheEndOfEachNeckCanBeHurt) {
    EXPECT_FALSE(hit(boss()));
    EXPECT_EQ(necks().size(), 4U);
    for (const auto& neck : necks()) {
        for (const EntityRef section : neck) {
            const bool last = section.id() == neck.back().id();
            EXPECT_EQ(section_of(section) == NeckSectionType::head, last);
            EXPECT_EQ(hit(section), last);
        }
    }
}

TEST_F(HydraFight, HeadsAndShootingSectionsShootAndPlainOnesDoNot) {
    std::array<bool, 3> attacked{};
    run_for(8s, [&] {
        for (const EntityRef section : all(EntityType::neck)) {
            attacked.at(appearance_of(section).variant) |= section.status().pose == Pose::attacking;
        }
    });
    EXPECT_EQ(attacked, (std::array{false, true, true}));
    EXPECT_GT(spawn_count(EntityType::venom), 0);
    EXPECT_GT(spawn_count(EntityType::bolt), 0);
}

TEST_F(HydraFight, KillingAHeadPromotesTheNextSectionAndAddsAShooterToAnotherNeck) {
    const auto cut = necks().front();
    kill(cut.back());
    const EntityRef next = cut[cut.size() - 2];
    EXPECT_EQ(section_of(next), NeckSectionType::head);
    EXPECT_TRUE(hit(next));
    EXPECT_EQ(necks().front().size(), cut.size() - 1);
    const auto grown = necks().back();
    EXPECT_EQ(grown.size(), cut.size() + 1);
    EXPECT_EQ(grown.front().id(), world.last_entity_id);
    EXPECT_EQ(section_of(grown.front()), NeckSectionType::shooting);
}

TEST_F(HydraFight, ItsSectionsAreConservedWhenHeadsAreKilledInTurn) {
    const int sections = living(EntityType::neck);
    for (int kills = 0; kills < 20; ++kills) {
        const auto all_necks = necks();
        kill(std::ranges::max_element(all_necks, {}, &std::vector<EntityRef>::size)->back());
        tick();
        ASSERT_EQ(living(EntityType::neck), sections);
    }
    EXPECT_EQ(necks().size(), 4U);
    EXPECT_GT(boss_bar().health, 0.75 * BossBar::full);
}

TEST_F(HydraFight, ItLosesNecksOneByOneAndDiesWithTheLast) {
    const int sections = living(EntityType::neck);
    for (int lost = 1; lost <= 3; ++lost) {
        const int health = boss_bar().health;
        cut_down_to(static_cast<std::size_t>(4 - lost));
        EXPECT_EQ(appearance_of(boss()).variant, 4 - lost);
        EXPECT_EQ(living(EntityType::neck), sections - lost);
        EXPECT_LT(boss_bar().health, health);
    }
    for (int left = sections - 3; left > 0; --left) {
        ASSERT_EQ(living(EntityType::neck), left);
        kill(shortest_neck().back());
        tick();
    }
    EXPECT_EQ(living(EntityType::hydra), 0);
    EXPECT_EQ(count(EventKind::boss_down), 1);
    EXPECT_GT(player().points, static_cast<std::uint32_t>(def(EntityType::hydra).points));
}

TEST_F(HydraFight, WithSeveralNecksItClosesToRangeAndKeepsAwayWithItsHeadsTowardThePlayer) {
    for (const float start : {700.0F, 100.0F}) {
        boss().position() = position() + Vec2{start, 0};
        wait(7s);
        EXPECT_NEAR(distance_to_boss(), 300, 60);
    }
    Vec2 lean;
    for (const auto& neck : necks()) {
        EXPECT_GT(dot(neck.back().status().forward(), normalized(position() - neck.back().position())), 0.99);
        lean += neck.back().position() - boss().position();
    }
    EXPECT_LT(dot(lean, offset_of(EntityType::hydra)), 0);
}

TEST_F(HydraFight, ItIsNotDrivenIntoABorder) {
    boss().position() = {200, 1100};
    run_for(5s, [this] { position() = boss().position() + Vec2{150, 0}; });
    EXPECT_GT(boss().position().x, 120);
}

TEST_F(HydraFight, ItSpinsSlowlyAndItsJointsSwaySmoothlyAndIndependently) {
    player().away = true; // So that no neck leans toward a player.
    wait(1s);
    const auto bend = [this](std::size_t index) {
        const auto neck = necks().at(index);
        return dot(perpendicular(normalized(neck[1].position() - neck[0].position())),
                   normalized(neck[2].position() - neck[1].position()));
    };
    const Vec2 initial_facing = boss().status().forward();
    float last = bend(0);
    float travelled = 0;
    float difference = 0;
    run_for(5s, [&] {
        ASSERT_NEAR(bend(0), last, 0.05);
        travelled += std::abs(bend(0) - std::exchange(last, bend(0)));
        difference = std::max(difference, std::abs(bend(0) - bend(1)));
    });
    EXPECT_GT(travelled, 0.2);
    EXPECT_GT(difference, 0.2);
    EXPECT_NEAR(dot(initial_facing, boss().status().forward()), 0, 0.5);
}

TEST_F(HydraFight, WithOneNeckItSpeedsAtAPlayerAheadWithItsHeadBehind) {
    cut_down_to(1);
    run_for(3s, [this] { position() = boss().position() + boss().status().forward() * 200; });
    EXPECT_GT(length(boss().velocity()), tuning::player_speed);
    EXPECT_EQ(boss().status().pose, Pose::attacking);
    EXPECT_LT(dot(shortest_neck().back().position() - boss().position(), boss().status().forward()), -200);
}

TEST_F(HydraFight, WithOneNeckItSlowsAndTurnsWhenNobodyIsAheadAndTelegraphsItsLunge) {
    cut_down_to(1);
    wait_for(EntityType::hydra, Pose::attacking);
    const Vec2 before = boss().status().forward();
    position() = boss().position() - before * 400;
    wait(1500ms);
    EXPECT_LT(length(boss().velocity()), 100);
    wait_for(EntityType::hydra, Pose::windup);
    EXPECT_GT(wait_for(EntityType::hydra, Pose::attacking), 0.4);
    EXPECT_LT(dot(boss().status().forward(), before), -0.5);
}

TEST_F(HydraFight, TheWeakPointIsTheHeadOfTheOneShortestNeck) {
    const auto weak_points = [this] {
        std::vector<EntityId> ids;
        for (const EntityRef section : all(EntityType::neck)) {
            if (section.status().has(EntityFlag::weak_point)) {
                ids.push_back(section.id());
            }
        }
        return ids;
    };
    wait(100ms);
    EXPECT_TRUE(weak_points().empty());
    const std::vector<EntityRef> neck = necks().front();
    const EntityRef next_head = neck[neck.size() - 2];
    EXPECT_EQ(neck.back().status().max_hp, neck.back().hp());
    ASSERT_TRUE(kill(neck.back()));
    EXPECT_EQ(weak_points(), std::vector{next_head.id()});
    EXPECT_EQ(next_head.status().max_hp, next_head.hp());
}

} // namespace
} // namespace buckshot::sim
