#include "client/render/scenery/floor.hpp"
#include "client/render/scenery/scenery.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render {
namespace {

View view_of_act(int act) {
    return {.mode = Mode::campaign, .wave = act * waves_per_act + 1};
}

int floor_showing(const Bitmap& picture, Rect area, const Landscape& landscape) {
    return count_color(picture, area, landscape.floor.checkers[0]) +
           count_color(picture, area, landscape.floor.checkers[1]);
}

TEST(Landscapes, EachActHasItsOwnForAllItsWaves) {
    std::set<std::string_view> folders{night_forest.folder};
    for (int act = 0; act < act_count; ++act) {
        View view = view_of_act(act);
        const Landscape& first = landscape_of(view);
        view.wave += waves_per_act - 1;

        EXPECT_EQ(&landscape_of(view), &first);
        EXPECT_TRUE(folders.insert(first.folder).second) << first.folder;
    }
    EXPECT_EQ(&landscape_of({.mode = Mode::classic, .wave = 9}), &night_forest);
}

TEST(Landscapes, TheNightForestKeepsEveryPlantOfItsSeed) {
    const Plot plot = lay_out_plot(night_forest, 5);

    EXPECT_EQ((Forest{plot.trees, plot.grass}), grow_forest(5));
}

TEST(Landscapes, NothingStandsOnTheRoadOrInAClearing) {
    Landscape landscape = landscape_of(view_of_act(0));
    landscape.clearing = Box{{200, 200}, {900, 800}};

    const Plot plot = lay_out_plot(landscape, 5);

    EXPECT_EQ(std::ssize(plot.landmarks), landscape.landmarks);
    for (const auto* plants : {&plot.trees, &plot.landmarks}) {
        for (const Plant& plant : *plants) {
            EXPECT_GT(std::abs(plant.position.y - road_y), 40);
            EXPECT_FALSE(landscape.clearing->contains(plant.position));
        }
    }
}

/// Monsters have black outlines and shots are bright, so the floor must be neither.
TEST(Landscapes, EveryFloorKeepsToTheMiddleTones) {
    for (int act = 0; act < act_count; ++act) {
        const Landscape& landscape = landscape_of(view_of_act(act));
        const Bitmap floor = paint_floor(landscape, lay_out_plot(landscape, 5), 5);
        const Rect sample{300, 300, 400, 400};

        const int extreme = count_where(sample, [&](Point at) {
            const Pixel pixel = floor.at(at);
            const Pixel luma = (3 * (pixel >> 16U & 255U) + 6 * (pixel >> 8U & 255U) + (pixel & 255U)) / 10;
            return luma < 40 || luma > 115;
        });

        EXPECT_LT(extreme, sample.w * sample.h / 50) << landscape.folder;
    }
}

TEST(Landscapes, ATreeThinsForTheRabbitButNotForASpider) {
    const auto thinning_for = [](MonsterKind kind) {
        Woods woods(night_forest, 5);
        const Woods::Tree& tree = woods.trees()[90];
        woods.update({.monsters = {{.kind = kind, .position = tree.position - Vec2{0, 50}}}}, 1s);
        return tree.thinning;
    };

    EXPECT_EQ(thinning_for(MonsterKind::rabbit), 1);
    EXPECT_EQ(thinning_for(MonsterKind::spider), 0);
}

TEST(Landscapes, APondRipplesRoundAWaderAndDryLandDoesNot) {
    const Landscape& mire = landscape_of(view_of_act(2));
    const Woods woods(mire, 5);
    const auto ripples_at = [&](Vec2 place) {
        const Bitmap still(square(to_art(place), 40));
        Bitmap frame = still;
        woods.draw_ripples(frame, {.view = {.players = {{.position = place}}}});
        return !same(frame, still);
    };

    EXPECT_TRUE(ripples_at(lay_out_plot(mire, 5).features.front().position));
    EXPECT_FALSE(ripples_at(rules::carriage_place));
}

TEST(Landscapes, BoughsKeepFromTheMiddleAndThinOverMonsters) {
    Landscape landscape = landscape_of(view_of_act(0));
    landscape.air = {.canopy = true};
    const Weather weather(landscape);
    const auto light_in = [&](Rect area, const View& view) {
        Bitmap frame({0, 0, 640, 360});
        frame.fill(frame.area(), white);
        weather.draw_high(frame, {.view = view}, 1);
        return count_where(area, [&](Point at) { return (frame.at(at) & 255U) > 128; });
    };
    View crowd;
    for (int i = 0; i < 17 * 10; ++i) {
        crowd.monsters.push_back({.position = to_vec({i % 17, i / 17}) * 80});
    }

    EXPECT_EQ(light_in({160, 100, 320, 160}, {}), 320 * 160);
    EXPECT_LT(light_in({0, 0, 640, 360}, {}), 640 * 360 - 1000);
    EXPECT_GT(light_in({0, 0, 640, 360}, crowd), 640 * 360 - 1000);
}

TEST(Landscapes, TheNextActSpreadsOutFromThePlayer) {
    Studio studio({640, 360});
    studio.view.mode = Mode::campaign;
    studio.view.wave = waves_per_act;
    const Landscape& road = landscape_of(studio.view);
    studio.step();
    const Rect near = studio.around(studio.player().position, 130);
    const Rect all = studio.canvas.bounds();
    ASSERT_GT(floor_showing(studio.world(), near, road), 0);

    ++studio.view.wave;
    studio.step();
    studio.step(800ms);
    const Bitmap midway = studio.world();
    studio.step(2s);

    EXPECT_EQ(floor_showing(midway, near, road), 0);
    EXPECT_GT(floor_showing(midway, near, landscape_of(studio.view)), 0);
    const auto is_olive = [](const Bitmap& picture) {
        return [&picture](Point at) { return (picture.at(at) >> 8U & 255U) > (picture.at(at) & 255U) + 15; };
    };
    EXPECT_GT(count_where(all, is_olive(midway)), all.w * all.h / 5);
    const Bitmap after = studio.world();
    EXPECT_LT(count_where(all, is_olive(after)), all.w * all.h / 50);
}

TEST(Landscapes, ANewRunHasItsOwnAtOnce) {
    Studio studio({640, 360});
    studio.step();

    studio.view.run = 2;
    studio.view.mode = Mode::campaign;
    studio.step();

    EXPECT_EQ(floor_showing(studio.world(), studio.canvas.bounds(), night_forest), 0);
}

struct Arrival : testing::Test {
    Arrival() {
        studio.view.mode = Mode::campaign;
        studio.player().position = rules::carriage_place;
    }

    Bitmap at(Duration time) {
        studio.view.situation = {.stage = buckshot::Stage::arrival,
                                 .ticks_left = arrival_time - to_ticks(time)};
        studio.step({});
        return studio.world();
    }

    Studio studio{{640, 360}};
};

TEST_F(Arrival, TheCarriageStandsAtTheLeftEdgeWhileThePlayerWalksIn) {
    at(0s);
    const Vec2 first = studio.scene.to_screen(rules::carriage_place);
    studio.player().position.x += 300;
    at(2s);

    EXPECT_LT(first.x, 640 / 8);
    EXPECT_EQ(studio.scene.to_screen(rules::carriage_place), first);
}

TEST_F(Arrival, ThePlayerIsInsideAtFirst) {
    const auto hat_shows = [&](Duration time) {
        studio.player().hat = 0;
        const Bitmap first = at(time);
        studio.player().hat = 1;
        return !same(first, at(time));
    };

    EXPECT_FALSE(hat_shows(100ms));
    EXPECT_TRUE(hat_shows(700ms));
}

TEST_F(Arrival, TheCarriageHasFadedByItsEnd) {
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
