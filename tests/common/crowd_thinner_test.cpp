#include "common/protocol/entity_codec/crowd_thinner.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace buckshot::entity_codec {
namespace {

/// 2,000 spiders in a row. The one at index i is i / 2 units from the player.
struct ThinnedCrowd : testing::Test {
    static constexpr std::uint32_t crowd = 2000;

    ThinnedCrowd() {
        for (std::uint32_t i = 0; i < crowd; ++i) {
            entities.id.push_back(i + 1);
            entities.type.push_back(EntityType::spider);
            entities.position.push_back({static_cast<float>(i) / 2, 0});
            entities.appearance.emplace_back();
        }
    }

    /// Sends snapshots that each have room for `capacity` entities, and returns the indices in the last.
    std::vector<std::uint32_t> after_snapshots(int count, std::size_t capacity) {
        std::vector<VisibleEntity> visible;
        for (int i = 0; i < count; ++i) {
            find_visible(entities, {.views = {tuning::world.expanded(1e6F)}}, visible);
            thinner.thin(entities, std::array{Vec2{}}, visible);
            thinner.on_snapshot(tick += 3, std::min(capacity, visible.size()));
        }
        std::vector<std::uint32_t> indices(visible.size());
        std::ranges::transform(visible, indices.begin(), &VisibleEntity::index);
        return indices;
    }

    Entities entities;
    CrowdThinner thinner;
    Tick tick = 0;
};

TEST_F(ThinnedCrowd, IsWholeWhileEachMonsterIsUpdatedOftenEnough) {
    EXPECT_EQ(after_snapshots(100, 300).size(), crowd);
}

TEST_F(ThinnedCrowd, ShrinksToWhatCanBeUpdatedAndGrowsBackGradually) {
    const auto thinned = after_snapshots(10, 75);
    EXPECT_NEAR(static_cast<double>(thinned.size()), 600, 2);
    EXPECT_TRUE(std::ranges::is_sorted(thinned));
    EXPECT_EQ(after_snapshots(10, 75), thinned) << "a monster that flickers must be sent in full each time";
    EXPECT_LT(after_snapshots(10, crowd).size(), 700U);
    EXPECT_EQ(after_snapshots(150, crowd).size(), crowd);
}

TEST_F(ThinnedCrowd, KeepsNearMonstersStragglersAndWhatIsNotAMonster) {
    entities.type[crowd - 1] = EntityType::banana;
    entities.appearance[crowd - 2].set(EntityFlag::straggler, true);
    std::vector<std::uint32_t> expected(2 * static_cast<std::size_t>(CrowdThinner::safe_radius) + 1);
    std::iota(expected.begin(), expected.end(), 0U);
    expected.insert(expected.end(), {crowd - 2, crowd - 1});
    EXPECT_EQ(after_snapshots(10, 1), expected);
}

} // namespace
} // namespace buckshot::entity_codec
