#include "client/gfx/player_colors.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

constexpr std::array<Point, 6> screens{
    {{1280, 720}, {1920, 1080}, {1366, 769}, {3440, 1440}, {640, 480}, {701, 1103}}};

/// The middle of the pixels of one colour.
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
        Studio studio(screen);
        studio.player().position = {900, 1300};
        studio.step();
        EXPECT_EQ(studio.scene.camera(), Box::around({900, 1300}, {640, 360}));
        EXPECT_EQ(studio.scene.view_size(), rules::standard_view);
    }
}

TEST(Camera, StopsAtTheWorldsEdgesEvenWhileItShakesAndLeads) {
    Studio studio({1366, 769});
    studio.options.camera_lead = true;
    for (const Vec2 corner : {Vec2{14, 14}, Vec2{2186, 14}, Vec2{14, 2186}, Vec2{2186, 2186}}) {
        studio.player().position = corner;
        studio.player().aim = Angle::toward(corner - rules::world.centre());
        studio.tell(EventKind::shot);
        for (int frame = 0; frame < 30; ++frame) {
            studio.step();
            const Box camera = studio.scene.camera();
            ASSERT_TRUE(rules::world.contains(camera.min) && rules::world.contains(camera.max));
            ASSERT_TRUE(camera.contains(corner));
        }
        EXPECT_EQ(studio.scene.camera(), view_around(corner, studio.scene.view_size()));
    }
}

TEST(Camera, CentresAWorldNarrowerThanTheScreenAndPaintsBeyondIt) {
    Studio studio({1400, 300});
    studio.canvas.clear(white);
    studio.step();
    EXPECT_EQ(studio.scene.camera().centre().x, rules::world.centre().x);
    EXPECT_EQ(count_color(studio.world(), {0, 0, 1400, 300}, white), 0);
}

TEST(Camera, AimsAtWhatIsDrawnUnderThePointerAtAnySize) {
    constexpr Color pellet = Color::hex(0xFFE94A);
    for (const Point screen : screens) {
        Studio studio(screen);
        studio.options = {.camera_lead = true, .pointer = to_vec(screen) * 0.6F};
        studio.player().position += {0.7F, -3.3F};
        studio.player().velocity = {210, 0};
        const Vec2 target = studio.player().position + Vec2{170.9F, 99.2F};
        studio.view.pellets.push_back({.position = target, .direction = {1, 0}});
        studio.tell(EventKind::bite);
        studio.step(100ms);
        const Vec2 pointer = find_color(studio.world(), studio.around(target, 40), pellet);
        const Vec2 error = studio.scene.to_world(pointer) - target;
        EXPECT_LE(std::max(std::abs(error.x), std::abs(error.y)), units_per_pixel / 2) << screen.x;
        EXPECT_LT(distance(studio.scene.to_screen(studio.scene.to_world(pointer)), pointer), 0.01F);
    }
}

TEST(Camera, LeadCentresOnTheMidpointOfPlayerAndPointer) {
    Studio studio;
    studio.options = {.camera_lead = true, .pointer = Vec2{840, 260}};
    studio.step(2s);
    const Vec2 midpoint = (studio.player().position + studio.scene.to_world({840, 260})) / 2;
    EXPECT_EQ(studio.scene.camera().centre(), midpoint);
    EXPECT_NE(midpoint, studio.player().position);
}

TEST(Camera, LeadKeepsThePlayerInViewAndTheViewWithinReach) {
    Studio studio;
    studio.options = {.camera_lead = true, .pointer = Vec2{5000, -5000}};
    studio.step(2s);
    const Box camera = studio.scene.camera();
    const Box reach = Box::around(studio.player().position, studio.scene.reach() / 2).grown(1);
    EXPECT_TRUE(camera.grown(-100).contains(studio.player().position));
    EXPECT_TRUE(reach.contains(camera.min) && reach.contains(camera.max));
}

float farthest_shake(EventKind kind, float setting) {
    Studio studio({640, 360});
    studio.options.shake = setting;
    studio.tell(kind);
    float farthest = 0;
    for (int frame = 0; frame < 60; ++frame) {
        studio.step();
        farthest = std::max(farthest, distance(studio.scene.camera().centre(), studio.player().position));
    }
    EXPECT_EQ(studio.scene.camera().centre(), studio.player().position);
    return farthest;
}

TEST(Camera, ShakesAtAShotAndMoreMildlyAtABite) {
    EXPECT_GT(farthest_shake(EventKind::bite, 1), 0);
    EXPECT_GT(farthest_shake(EventKind::shot, 1), farthest_shake(EventKind::bite, 1));
    EXPECT_GT(farthest_shake(EventKind::shot, 1), farthest_shake(EventKind::shot, 0.5F));
}

TEST(Camera, NothingShakesAtZero) {
    for (int kind = 0; kind < static_cast<int>(EventKind::count); ++kind) {
        EXPECT_EQ(farthest_shake(static_cast<EventKind>(kind), 0), 0) << kind;
    }
}

TEST(Camera, ScrollsByScreenPixelsWhileThePlayerHoldsStill) {
    Studio studio({1920, 1080});
    studio.player().velocity = {210, 0};
    studio.step();
    const Rect middle = studio.around(studio.player().position, 40);
    const Vec2 hat = find_color(studio.world(), middle, hat_color(0));
    const Vec2 landmark = rules::world.centre();
    for (int pixels = 1; pixels <= 6; ++pixels) {
        studio.player().position.x += 2.0F / 3;
        studio.step({});
        EXPECT_EQ(find_color(studio.world(), middle, hat_color(0)), hat);
        EXPECT_EQ(studio.scene.to_screen(landmark).x, static_cast<float>(960 - pixels));
    }
}

TEST(Camera, EveryPixelIsAWholeArtPixelOnceThePlayerStops) {
    const Point screen{1700, 1000};
    Studio studio(screen);
    studio.player().position += {0.7F, 1.4F};
    studio.step();
    ASSERT_EQ(studio.canvas.scale(), 3);
    studio.scene.draw_world();
    studio.scene.draw_hud();
    const Bitmap picture = studio.capture();
    const auto off_grid = [&](Point at) {
        return picture.at(at) != picture.at({at.x / 3 * 3, at.y / 3 * 3});
    };
    EXPECT_EQ(count_where(picture.area(), off_grid), 0);
}

TEST(Camera, LeavesOnlyAPlayerWhoIsOutForATeammate) {
    Studio studio({640, 360});
    studio.view.players.push_back({.id = teammate, .position = {1500, 700}});
    const auto settles_on = [&](Stance own, Stance other) {
        studio.player().stance = own;
        studio.view.players.back().stance = other;
        studio.step(5s);
        return studio.scene.camera().centre();
    };
    EXPECT_EQ(settles_on(Stance::cocooned, Stance::standing), studio.player().position);
    EXPECT_EQ(settles_on(Stance::out, Stance::standing), (Vec2{1500, 700}));
    EXPECT_EQ(settles_on(Stance::out, Stance::out), studio.player().position);
}

} // namespace
} // namespace buckshot::render
