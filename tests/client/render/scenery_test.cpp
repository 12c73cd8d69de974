#include "client/render/scenery/floor.hpp"
#include "client/render/scenery/scenery.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/game/terrain/layouts/generate_level.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render {
namespace {

View view_of_act(int act) {
    return {.mode = Mode::campaign, .wave = act * waves_per_act + 1};
}

int floor_showing(const Bitmap& picture, Rect area, const Biome& biome) {
    return count_color(picture, area, biome.floor.checkers[0]) +
           count_color(picture, area, biome.floor.checkers[1]);
}

TEST(Biomes, EachActHasItsOwnForAllItsWaves) {
    std::set<std::string_view> folders{night_forest.folder};
    for (int act = 0; act < act_count; ++act) {
        View view = view_of_act(act);
        const Biome& first = biome_of(view);
        view.wave += waves_per_act - 1;

        EXPECT_EQ(&biome_of(view), &first);
        EXPECT_TRUE(folders.insert(first.folder).second) << first.folder;
    }
    EXPECT_EQ(&biome_of({.mode = Mode::classic, .wave = 9}), &night_forest);
}

TEST(Biomes, TheNightForestKeepsEveryPlantOfItsSeed) {
    EXPECT_EQ(place_props(night_forest, 5), generate_forest(5));
}

TEST(Biomes, TheLayoutOfTheTerrainOverridesTheWave) {
    View view = view_of_act(0);
    view.terrain.load(generate_level(layout_of_act(2), 5), 0);
    EXPECT_EQ(&biome_of(view), &biome_of(view_of_act(2)));

    view.terrain.load(generate_level(Layout::horde, 5), 0);
    EXPECT_EQ(&biome_of(view), &night_forest);
}

TEST(Biomes, AModeWithTerrainHasTreesOnlyOnItsTrunks) {
    View view{.mode = Mode::horde};
    Landscape landscape(view);
    EXPECT_TRUE(landscape.props.trees().empty());

    view.terrain.load(generate_level(Layout::horde, 5), 0);
    ASSERT_TRUE(landscape.can_draw(view));
    landscape.sync_terrain({.view = view});

    EXPECT_EQ(std::ssize(landscape.props.trees()),
              std::ranges::count(view.terrain.level().tiles, Tile::trunk));
    for (const Plant& tree : landscape.props.trees()) {
        EXPECT_EQ(view.terrain.tile(TilePos::at(tree.position)), Tile::trunk);
    }
    EXPECT_FALSE(landscape.can_draw({.mode = Mode::classic}));
}

/// Monsters have black outlines and projectiles are bright, so the floor must be neither.
TEST(Biomes, EveryFloorKeepsToTheMiddleTones) {
    for (int act = 0; act < act_count; ++act) {
        const Biome& biome = biome_of(view_of_act(act));
        const Bitmap floor = paint_floor(biome, 5);
        const Rect sample{300, 300, 400, 400};

        const int extreme = count_where(sample, [&](Point at) {
            const Pixel pixel = floor.at(at);
            const Pixel luma = (3 * (pixel >> 16U & 255U) + 6 * (pixel >> 8U & 255U) + (pixel & 255U)) / 10;
            return luma < 40 || luma > 115;
        });

        EXPECT_LT(extreme, sample.w * sample.h / 50) << biome.folder;
    }
}

TEST(Biomes, ATreeTurnsSeeThroughForTheCompanionButNotForASpider) {
    const auto thinning_for = [](EntityType type) {
        PropRenderer props(night_forest, 5);
        const PropRenderer::Tree& tree = props.trees()[90];
        props.update({.entities = {{.type = type, .position = tree.position - Vec2{0, 50}}}}, 1s);
        return tree.thinning;
    };

    EXPECT_EQ(thinning_for(EntityType::companion), 1);
    EXPECT_EQ(thinning_for(EntityType::spider), 0);
}

TEST(Biomes, TheCanopyAvoidsTheScreenCentreAndTurnsSeeThroughOverMonsters) {
    Biome biome = biome_of(view_of_act(0));
    biome.weather = {.canopy = true};
    const Weather weather(biome);
    const auto light_in = [&](Rect area, const View& view) {
        Bitmap target({0, 0, 640, 360});
        target.fill(target.area(), white);
        weather.draw_high(target, {.view = view}, 1);
        return count_where(area, [&](Point at) { return (target.at(at) & 255U) > 128; });
    };
    View crowd;
    for (int i = 0; i < 17 * 10; ++i) {
        crowd.entities.push_back({.position = to_vec({i % 17, i / 17}) * 80});
    }

    EXPECT_EQ(light_in({160, 100, 320, 160}, {}), 320 * 160);
    EXPECT_LT(light_in({0, 0, 640, 360}, {}), 640 * 360 - 1000);
    EXPECT_GT(light_in({0, 0, 640, 360}, crowd), 640 * 360 - 1000);
}

TEST(Biomes, TheNextActSpreadsOutFromThePlayer) {
    RenderFixture fixture({640, 360});
    fixture.view.mode = Mode::campaign;
    fixture.view.wave = waves_per_act;
    const Biome& road = biome_of(fixture.view);
    fixture.step();
    const Rect near = fixture.around(fixture.player().position, 130);
    const Rect all = fixture.canvas.bounds();
    ASSERT_GT(floor_showing(fixture.world(), near, road), 0);

    ++fixture.view.wave;
    fixture.step();
    fixture.step(800ms);
    const Bitmap midway = fixture.world();
    fixture.step(2s);

    EXPECT_EQ(floor_showing(midway, near, road), 0);
    EXPECT_GT(floor_showing(midway, near, biome_of(fixture.view)), 0);
    const auto is_olive = [](const Bitmap& picture) {
        return [&picture](Point at) { return (picture.at(at) >> 8U & 255U) > (picture.at(at) & 255U) + 15; };
    };
    EXPECT_GT(count_where(all, is_olive(midway)), all.w * all.h / 5);
    const Bitmap after = fixture.world();
    EXPECT_LT(count_where(all, is_olive(after)), all.w * all.h / 50);
}

TEST(Biomes, ANewRunSwitchesBiomeAtOnce) {
    RenderFixture fixture({640, 360});
    fixture.step();

    fixture.view.run = 2;
    fixture.view.mode = Mode::campaign;
    fixture.step();

    EXPECT_EQ(floor_showing(fixture.world(), fixture.canvas.bounds(), night_forest), 0);
}

struct Arrival : testing::Test {
    Arrival() {
        fixture.view.mode = Mode::campaign;
        fixture.player().position = tuning::carriage_position;
    }

    Bitmap at(Duration time) {
        fixture.view.match_state.mode =
            CampaignState{.phase = CampaignPhase::arrival, .ticks_left = arrival_time - to_ticks(time)};
        fixture.step({});
        return fixture.world();
    }

    RenderFixture fixture{{640, 360}};
};

TEST_F(Arrival, TheCarriageStandsAtTheLeftEdgeWhileThePlayerWalksIn) {
    at(0s);
    const Vec2 first = fixture.renderer.to_screen(tuning::carriage_position);
    fixture.player().position.x += 300;
    at(2s);

    EXPECT_LT(first.x, 640 / 8);
    EXPECT_EQ(fixture.renderer.to_screen(tuning::carriage_position), first);
}

TEST_F(Arrival, ThePlayerIsHiddenInTheCarriageAtFirst) {
    const auto player_shows = [&](Duration time) {
        fixture.player().color_index = 0;
        const Bitmap first = at(time);
        fixture.player().color_index = 1;
        return !same(first, at(time));
    };

    EXPECT_FALSE(player_shows(100ms));
    EXPECT_TRUE(player_shows(700ms));
}

TEST_F(Arrival, TheCarriageHasFadedByTheEndOfThePhase) {
    const auto changed_since = [&](Duration time) {
        const Bitmap last = at(3980ms);
        return count_changed(at(time), last, last.area());
    };

    EXPECT_GT(changed_since(3300ms), 500);
    EXPECT_GT(changed_since(2s), changed_since(3300ms) * 3 / 2);
    EXPECT_EQ(changed_since(3950ms), 0);
}

} // namespace
} // namespace buckshot::render
