#include "client/render/scenery/world_edge.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render {
namespace {
namespace edge_tests {

constexpr int size = static_cast<int>(tuning::world_size / units_per_pixel);

std::set<const Biome*> all_biomes() {
    std::set<const Biome*> biomes;
    for (const Mode mode : enum_values<Mode>()) {
        for (int wave = 1; wave <= last_campaign_wave; wave += waves_per_act) {
            biomes.insert(&biome_of({.mode = mode, .wave = wave}));
        }
    }
    return biomes;
}

Bitmap drawn(const WorldEdge& edge, Rect area) {
    Bitmap picture(area);
    edge.draw(picture);
    return picture;
}

TEST(WorldEdge, CoversEverythingBeyondItWithAPatternHoweverFarAway) {
    for (const Biome* biome : all_biomes()) {
        const WorldEdge edge(*biome);
        for (const Point corner : {Point{-5000, 300}, {size, -50}, {-50, size}, {-140, -140}, {9000, 9000}}) {
            const Bitmap picture = drawn(edge, {corner.x, corner.y, 140, 40});
            const std::set<Pixel> colors(picture.pixels().begin(), picture.pixels().end());
            EXPECT_FALSE(colors.contains(0)) << biome->folder;
            EXPECT_GE(colors.size(), 3) << biome->folder;
        }
    }
}

TEST(WorldEdge, ShowsFromInsideOnEverySideButLeavesTheGroundThatPlayersWalkOn) {
    constexpr int rim = WorldEdge::overhang;
    static_assert(rim * units_per_pixel <= tuning::player_radius);
    for (const Biome* biome : all_biomes()) {
        const WorldEdge edge(*biome);
        const auto covered = [&](Rect area) {
            return area.w * area.h - std::ranges::count(drawn(edge, area).pixels(), Pixel{0});
        };
        for (const Rect side : {Rect{0, 500, rim, 100}, Rect{size - rim, 500, rim, 100},
                                Rect{500, 0, 100, rim}, Rect{500, size - rim, 100, rim}}) {
            EXPECT_GT(covered(side), side.w * side.h / 3) << biome->folder;
        }
        for (const Point corner : {Point{-30, -30}, Point{size - 30, size - 30}}) {
            const Bitmap picture = drawn(edge, {corner.x, corner.y, 60, 60});
            const Rect inside = intersection(picture.area(), Rect{0, 0, size, size}.expanded(-rim));
            EXPECT_EQ(count_where(inside, [&](Point at) { return picture.at(at) != 0; }), 0) << biome->folder;
        }
    }
}

TEST(WorldEdge, LiesUnderASpider) {
    RenderFixture fixture({240, 160});
    fixture.player().position = {14, 1100};
    const Vec2 spider{0, 1140};
    fixture.view.entities = {{.id = 1, .position = spider}};
    fixture.step({});
    const Bitmap picture = fixture.world();
    // The vignette darkens its eyes, so any strong red counts.
    const auto is_eye = [&](Point at) {
        const Color color = Color::hex(picture.at(at));
        return color.r > 3 * color.g && color.r > 3 * color.b;
    };
    EXPECT_GE(count_where(intersection(fixture.around(spider, 16), picture.area()), is_eye), 8);
}

} // namespace edge_tests
} // namespace
} // namespace buckshot::render
