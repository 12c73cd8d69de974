#include "client/render/entities/glows.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/physics/level.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render::beasts {
namespace {

TEST(Chains, AreSilkBetweenMonstersAndIronThatLooksLikeAShotBetweenBalls) {
    Pen pen;
    const Vec2 other = spot + Vec2{140, 0};
    const Bitmap silk = pen.trimmings({.chained_to = other});
    const Bitmap iron = pen.trimmings({.kind = MonsterKind::ball, .chained_to = other});
    EXPECT_GT(painted_near(silk, {70, 0}), 12);
    EXPECT_EQ(count_color(silk, silk.area(), shot_rim), 0);
    EXPECT_GT(count_color(iron, square(to_art(spot + Vec2{70, 0}), 6), shot_rim), 12);
}

TEST(Auras, DustStreamsOnlyWithinAPullsReach) {
    Pen pen;
    pen.moment.view.fields = {{.x = nearest(spot.x), .y = nearest(spot.y), .reach = 120}};
    const Bitmap first = pen.trimmings({});
    EXPECT_GT(painted(first), 30);
    EXPECT_EQ(painted(first), painted(first, square(to_art(spot), 61)));
    pen.moment.now += 200ms;
    EXPECT_FALSE(same(first, pen.trimmings({})));
}

TEST(Auras, EachWispOfAPackCanStillBeFound) {
    Pen pen;
    Bitmap frame = pen.bare({.kind = MonsterKind::wisp}, 80);
    for (const Vec2 offset : {Vec2{64, 0}, {-64, 0}, {0, 64}, {0, -64}}) {
        pen.moment.view.monsters.push_back({.kind = MonsterKind::wisp, .position = spot + offset});
    }
    Auras().draw_air(frame, pen.moment);
    const auto green_at = [&](Vec2 offset) { return int{Color::hex(frame.at(to_art(spot + offset))).g}; };
    EXPECT_LT(green_at({32, 0}), 210);
    EXPECT_GT(green_at({}), green_at({32, 0}) + 30);
}

TEST(Auras, TheRarerAPickupTheMoreItGleams) {
    Pen pen;
    const auto gleam = [&](Item item) {
        return painted(pen.trimmings(
            {.kind = MonsterKind::pickup, .guise = {.variant = static_cast<std::uint8_t>(item)}}));
    };
    EXPECT_GT(gleam(Item::berry), gleam(Item::coin));
    EXPECT_GT(gleam(Item::mushroom), gleam(Item::berry));
}

TEST(Shots, FlyOverTrees) {
    Studio studio({640, 360});
    const std::vector<Plant> trees = grow_forest(studio.view.seed).trees;
    const Vec2 under_canopy =
        std::ranges::min(trees, {}, [](const Plant& tree) { return distance(tree.position, spot); })
            .position -
        Vec2{0, 40};
    studio.player().position = under_canopy + Vec2{0, 150};
    for (const MonsterKind kind : {MonsterKind::venom, MonsterKind::bolt, MonsterKind::ball}) {
        studio.view.monsters = {{.id = 1, .kind = kind, .position = under_canopy}};
        int rim = 0;
        for (int frame = 0; frame < 2; ++frame) {
            studio.step(80ms);
            rim += count_color(studio.world(), studio.around(under_canopy, 20), shot_rim);
        }
        EXPECT_GT(rim, 15) << traits(kind).id;
    }
}

TEST(Effects, EachOfTheCampaignsShowsAndThenIsGone) {
    Studio calm({320, 180});
    Studio busy({320, 180});
    const auto differ_after = [&](Seconds time) {
        calm.step(time);
        busy.step(time);
        return !same(calm.world(), busy.world());
    };
    using enum EventKind;
    for (const EventKind kind : {jump, vanish, glance, blast, stomp, pickup}) {
        busy.view.events = {
            {.kind = kind, .position = spot + Vec2{60, 0}, .number = kind == blast ? 80U : 0U}};
        EXPECT_TRUE(differ_after({})) << static_cast<int>(kind);
        EXPECT_FALSE(differ_after(1s)) << static_cast<int>(kind);
    }
}

} // namespace
} // namespace buckshot::render::beasts
