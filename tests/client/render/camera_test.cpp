#include "client/gfx/player_colors.hpp"
#include "client/render/core/camera.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

constexpr std::array<Point, 6> screens{
    {{1280, 720}, {1920, 1080}, {1366, 769}, {3440, 1440}, {640, 480}, {701, 1103}}};

/// The centroid of the pixels in `area` that have `color`.
Vec2 find_color(const Bitmap& picture, Rect area, Color color) {
    Vec2 sum;
    const int count = count_where(area, [&](Point at) {
        const bool found = picture.at(at) == to_pixel(color);
        sum += found ? to_vec(at) + Vec2{0.5F, 0.5F} : Vec2{};
        return found;
    });
    EXPECT_GT(count, 0);
    return sum / static_cast<float>(count);
}

TEST(Camera, ShowsTheStandardViewRoundThePlayerOnAWideScreen) {
    for (const Point screen : {Point{1280, 720}, Point{1920, 1080}}) {
        RenderFixture fixture(screen);
        fixture.player().position = {900, 1300};
        fixture.step();
        EXPECT_EQ(fixture.renderer.camera(), Aabb::around({900, 1300}, {640, 360}));
        EXPECT_EQ(fixture.renderer.panes().cameras().front().view_size(), tuning::standard_view);
    }
}

TEST(Camera, StopsAtTheWorldsEdgesEvenWhileItShakesAndLeads) {
    RenderFixture fixture({1366, 769});
    fixture.options.camera_lead = true;
    for (const Vec2 corner : {Vec2{14, 14}, Vec2{2186, 14}, Vec2{14, 2186}, Vec2{2186, 2186}}) {
        fixture.player().position = corner;
        fixture.player().aim = Angle::toward(corner - tuning::world.centre());
        fixture.emit(EventKind::shot);
        for (int frame = 0; frame < 30; ++frame) {
            fixture.step();
            const Aabb camera = fixture.renderer.camera();
            ASSERT_TRUE(tuning::world.contains(camera.min) && tuning::world.contains(camera.max));
            ASSERT_TRUE(camera.contains(corner));
        }
        EXPECT_EQ(fixture.renderer.camera(),
                  view_around(corner, fixture.renderer.panes().cameras().front().view_size()));
    }
}

TEST(Camera, OutsideClassicPassesTheEdgeToKeepThePlayerClearOfTheHud) {
    RenderFixture fixture({640, 360});
    fixture.view.mode = Mode::campaign;
    fixture.view.match_state = {.mode = CampaignState{.phase = CampaignPhase::boss},
                                .bosses = {{.type = EntityType::clockwork, .x = 1100, .y = 1100}}};
    fixture.view.primary()->status.build.upgrades.values.fill(1);
    for (const Vec2 position : {Vec2{14, 14}, {1100, 14}, {2186, 14}, {14, 2186}, {2186, 2186}}) {
        fixture.player().position = position;
        fixture.options.pointer = Vec2{-100, -100};
        fixture.step();
        fixture.step(6s);
        const Rect hunter = fixture.around(position, 26);
        EXPECT_EQ(count_color(fixture.hud(), hunter, {}), hunter.w * hunter.h)
            << position.x << "," << position.y;
    }
}

TEST(Camera, CentresAWorldNarrowerThanTheScreenAndPaintsBeyondIt) {
    RenderFixture fixture({1400, 300});
    fixture.canvas.clear(white);
    fixture.step();
    EXPECT_EQ(fixture.renderer.camera().centre().x, tuning::world.centre().x);
    EXPECT_EQ(count_color(fixture.world(), {0, 0, 1400, 300}, white), 0);
}

TEST(Camera, AimsAtWhatIsDrawnUnderThePointerAtAnySize) {
    constexpr Color pellet_color = Color::hex(0xFFE94A);
    for (const Point screen : screens) {
        RenderFixture fixture(screen);
        fixture.options = {.camera_lead = true, .pointer = to_vec(screen) * 0.6F};
        fixture.player().position += {0.7F, -3.3F};
        fixture.player().velocity = {210, 0};
        const Vec2 target = fixture.player().position + Vec2{170.9F, 99.2F};
        fixture.view.pellets.push_back({.position = target, .direction = {1, 0}, .owner = me});
        fixture.emit(EventKind::player_hurt);
        fixture.step(100ms);
        const Vec2 pointer = find_color(fixture.world(), fixture.around(target, 40), pellet_color);
        const Vec2 error = fixture.renderer.to_world(pointer) - target;
        EXPECT_LE(std::max(std::abs(error.x), std::abs(error.y)), units_per_pixel / 2) << screen.x;
        EXPECT_LT(distance(fixture.renderer.to_screen(fixture.renderer.to_world(pointer)), pointer), 0.01F);
    }
}

TEST(Camera, LeadCentresOnTheMidpointOfPlayerAndPointer) {
    RenderFixture fixture;
    fixture.options = {.camera_lead = true, .pointer = Vec2{840, 260}};
    fixture.step(2s);
    const Vec2 midpoint = (fixture.player().position + fixture.renderer.to_world({840, 260})) / 2;
    EXPECT_EQ(fixture.renderer.camera().centre(), midpoint);
    EXPECT_NE(midpoint, fixture.player().position);
}

TEST(Camera, LeadKeepsThePlayerInViewAndTheViewWithinItsMaximumSize) {
    RenderFixture fixture;
    fixture.options = {.camera_lead = true, .pointer = Vec2{5000, -5000}};
    fixture.step(2s);
    const Aabb camera = fixture.renderer.camera();
    const Aabb extent =
        Aabb::around(fixture.player().position, fixture.renderer.needed_view().each / 2).expanded(1);
    EXPECT_TRUE(camera.expanded(-100).contains(fixture.player().position));
    EXPECT_TRUE(extent.contains(camera.min) && extent.contains(camera.max));
}

float farthest_shake(EventKind kind, float setting) {
    RenderFixture fixture({640, 360});
    fixture.options.shake = setting;
    fixture.emit(kind);
    float farthest = 0;
    for (int frame = 0; frame < 60; ++frame) {
        fixture.step();
        farthest =
            std::max(farthest, distance(fixture.renderer.camera().centre(), fixture.player().position));
    }
    EXPECT_EQ(fixture.renderer.camera().centre(), fixture.player().position);
    return farthest;
}

TEST(Camera, ShakesOnAShotAndLessWhenThePlayerIsHurt) {
    EXPECT_GT(farthest_shake(EventKind::player_hurt, 1), 0);
    EXPECT_GT(farthest_shake(EventKind::shot, 1), farthest_shake(EventKind::player_hurt, 1));
    EXPECT_GT(farthest_shake(EventKind::shot, 1), farthest_shake(EventKind::shot, 0.5F));
}

TEST(Camera, NeverShakesWhenTheShakeOptionIsZero) {
    for (int kind = 0; kind < static_cast<int>(EventKind::count); ++kind) {
        EXPECT_EQ(farthest_shake(static_cast<EventKind>(kind), 0), 0) << kind;
    }
}

TEST(Camera, ScrollsByScreenPixelsAndKeepsThePlayerFixedOnScreen) {
    RenderFixture fixture({1920, 1080});
    fixture.player().velocity = {210, 0};
    fixture.step();
    const Rect middle = fixture.around(fixture.player().position, 40);
    const Vec2 player_on_screen = find_color(fixture.world(), middle, player_color(0));
    const Vec2 landmark = tuning::world.centre();
    for (int pixels = 1; pixels <= 6; ++pixels) {
        fixture.player().position.x += 2.0F / 3;
        fixture.step({});
        EXPECT_EQ(find_color(fixture.world(), middle, player_color(0)), player_on_screen);
        EXPECT_EQ(fixture.renderer.to_screen(landmark).x, static_cast<float>(960 - pixels));
    }
}

TEST(Camera, EveryPixelIsAWholeArtPixelOnceThePlayerStops) {
    const Point screen{1700, 1000};
    RenderFixture fixture(screen);
    fixture.player().position += {0.7F, 1.4F};
    fixture.step();
    ASSERT_EQ(fixture.canvas.scale(), 3);
    fixture.renderer.draw_world();
    fixture.renderer.draw_hud();
    const Bitmap picture = fixture.capture();
    const auto off_grid = [&](Point at) {
        return picture.at(at) != picture.at({at.x / 3 * 3, at.y / 3 * 3});
    };
    EXPECT_EQ(count_where(picture.area(), off_grid), 0);
}

TEST(Camera, FollowsThePlayerThatTheServerNames) {
    RenderFixture fixture({640, 360});
    fixture.view.players.push_back({.id = teammate, .position = {1500, 700}});
    fixture.player().life_state = LifeState::out;
    const auto settles_on = [&](PlayerId followed) {
        fixture.view.primary()->followed = followed;
        fixture.step(5s);
        return fixture.renderer.camera().centre();
    };
    EXPECT_EQ(settles_on(fixture.player().id), fixture.player().position);
    EXPECT_EQ(settles_on(teammate), (Vec2{1500, 700}));
    EXPECT_EQ(settles_on(PlayerId{99}), fixture.player().position) << "a teammate who has just left";
}

} // namespace
} // namespace buckshot::render
