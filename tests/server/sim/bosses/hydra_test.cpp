#include "tests/server/sim/bosses/fight.hpp"

namespace buckshot::sim {
namespace {

Section section_of(Self self) {
    return static_cast<Section>(self.guise().variant);
}

struct HydraFight : testing::Test, Fight {
    HydraFight() : Fight(MonsterKind::hydra) {}

    std::optional<Self> next_outward(Self inner) {
        for (const Self section : all(MonsterKind::neck)) {
            if (section.guise().link == Guise::link_to(inner.id())) {
                return section;
            }
        }
        return std::nullopt;
    }
    /// Each from the body to the head, by the links that clients draw.
    std::vector<std::vector<Self>> necks() {
        std::vector<std::vector<Self>> found;
        for (const Self root : all(MonsterKind::neck)) {
            if (root.guise().link == Guise::link_to(boss().id())) {
                auto& neck = found.emplace_back(1, root);
                while (const auto next = next_outward(neck.back())) {
                    neck.push_back(*next);
                }
            }
        }
        return found;
    }
    std::vector<Self> shortest_neck() {
        const auto each = necks();
        return *std::ranges::min_element(each, {}, &std::vector<Self>::size);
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
        for (const Self section : neck) {
            const bool last = section.id() == neck.back().id();
            EXPECT_EQ(section_of(section) == Section::head, last);
            EXPECT_EQ(hit(section), last);
        }
    }
}

TEST_F(HydraFight, HeadsAndShootingSectionsShootAndPlainOnesDoNot) {
    std::array<bool, 3> attacked{};
    watch(8s, [&] {
        for (const Self section : all(MonsterKind::neck)) {
            attacked.at(section.guise().variant) |= section.guise().pose == Pose::attacking;
        }
    });
    EXPECT_EQ(attacked, (std::array{false, true, true}));
    EXPECT_GT(made(MonsterKind::venom), 0);
    EXPECT_GT(made(MonsterKind::bolt), 0);
}

TEST_F(HydraFight, AKilledHeadPassesToTheNextSectionAndAnotherNeckGrowsAShooterAtTheBody) {
    const auto cut = necks().front();
    kill(cut.back());
    const Self next = cut[cut.size() - 2];
    EXPECT_EQ(section_of(next), Section::head);
    EXPECT_TRUE(hit(next));
    EXPECT_EQ(necks().front().size(), cut.size() - 1);
    const auto grown = necks().back();
    EXPECT_EQ(grown.size(), cut.size() + 1);
    EXPECT_EQ(grown.front().id(), world.last_monster);
    EXPECT_EQ(section_of(grown.front()), Section::shooting);
}

TEST_F(HydraFight, ItsSectionsAreConservedWhenHeadsAreKilledInTurn) {
    const int sections = living(MonsterKind::neck);
    for (int kills = 0; kills < 20; ++kills) {
        const auto each = necks();
        kill(std::ranges::max_element(each, {}, &std::vector<Self>::size)->back());
        tick();
        ASSERT_EQ(living(MonsterKind::neck), sections);
    }
    EXPECT_EQ(necks().size(), 4U);
    EXPECT_GT(bar().health, 0.75 * BossBar::full);
}

TEST_F(HydraFight, ItDiesNeckByNeckAndTheLastTakesTheBody) {
    const int sections = living(MonsterKind::neck);
    for (int lost = 1; lost <= 3; ++lost) {
        const int health = bar().health;
        cut_down_to(static_cast<std::size_t>(4 - lost));
        EXPECT_EQ(boss().guise().variant, 4 - lost);
        EXPECT_EQ(living(MonsterKind::neck), sections - lost);
        EXPECT_LT(bar().health, health);
    }
    for (int left = sections - 3; left > 0; --left) {
        ASSERT_EQ(living(MonsterKind::neck), left);
        kill(shortest_neck().back());
        tick();
    }
    EXPECT_EQ(living(MonsterKind::hydra), 0);
    EXPECT_EQ(count(EventKind::boss_down), 1);
    EXPECT_GT(player().points, static_cast<std::uint32_t>(traits(MonsterKind::hydra).points));
}

TEST_F(HydraFight, WithSeveralNecksItClosesToRangeAndKeepsAwayWithItsHeadsTowardThePlayer) {
    for (const float start : {700.0F, 100.0F}) {
        boss().position() = position() + Vec2{start, 0};
        wait(7s);
        EXPECT_NEAR(gap(), 300, 60);
    }
    Vec2 lean;
    for (const auto& neck : necks()) {
        EXPECT_GT(dot(neck.back().guise().ahead(), normalized(position() - neck.back().position())), 0.99);
        lean += neck.back().position() - boss().position();
    }
    EXPECT_LT(dot(lean, offset_of(MonsterKind::hydra)), 0);
}

TEST_F(HydraFight, ItIsNotDrivenIntoABorder) {
    boss().position() = {200, 1100};
    watch(5s, [this] { position() = boss().position() + Vec2{150, 0}; });
    EXPECT_GT(boss().position().x, 120);
}

TEST_F(HydraFight, ItSpinsSlowlyAndItsJointsSwaySmoothlyEachInItsOwnWay) {
    player().away = true; // So that no neck leans.
    wait(1s);
    const auto bend = [this](std::size_t number) {
        const auto neck = necks().at(number);
        return dot(perpendicular(normalized(neck[1].position() - neck[0].position())),
                   normalized(neck[2].position() - neck[1].position()));
    };
    const Vec2 faced = boss().guise().ahead();
    float last = bend(0);
    float travelled = 0;
    float difference = 0;
    watch(5s, [&] {
        ASSERT_NEAR(bend(0), last, 0.05);
        travelled += std::abs(bend(0) - std::exchange(last, bend(0)));
        difference = std::max(difference, std::abs(bend(0) - bend(1)));
    });
    EXPECT_GT(travelled, 0.2);
    EXPECT_GT(difference, 0.2);
    EXPECT_NEAR(dot(faced, boss().guise().ahead()), 0, 0.5);
}

TEST_F(HydraFight, WithOneNeckItSpeedsAtAPlayerAheadWithItsHeadBehind) {
    cut_down_to(1);
    watch(3s, [this] { position() = boss().position() + boss().guise().ahead() * 200; });
    EXPECT_GT(length(boss().velocity()), rules::player_speed);
    EXPECT_EQ(boss().guise().pose, Pose::attacking);
    EXPECT_LT(dot(shortest_neck().back().position() - boss().position(), boss().guise().ahead()), -200);
}

TEST_F(HydraFight, WithOneNeckItSlowsAndTurnsWhenNobodyIsAheadAndWarnsBeforeItLunges) {
    cut_down_to(1);
    wait_for(MonsterKind::hydra, Pose::attacking);
    const Vec2 before = boss().guise().ahead();
    position() = boss().position() - before * 400;
    wait(1500ms);
    EXPECT_LT(length(boss().velocity()), 100);
    wait_for(MonsterKind::hydra, Pose::warning);
    EXPECT_GT(wait_for(MonsterKind::hydra, Pose::attacking), 0.4);
    EXPECT_LT(dot(boss().guise().ahead(), before), -0.5);
}

} // namespace
} // namespace buckshot::sim
