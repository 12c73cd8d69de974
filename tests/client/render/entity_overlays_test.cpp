#include "client/render/entities/glows.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/physics/level.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render::sprites {
namespace {

TEST(Chains, AreSilkBetweenMonstersAndIronThatLooksLikeAShotBetweenBalls) {
    SpriteFixture fixture;
    const Vec2 other = spot + Vec2{140, 0};
    const Bitmap silk = fixture.overlays({.chained_to = other});
    const Bitmap iron = fixture.overlays({.type = EntityType::ball, .chained_to = other});
    EXPECT_GT(painted_near(silk, {70, 0}), 12);
    EXPECT_EQ(count_color(silk, silk.area(), projectile_outline), 0);
    EXPECT_GT(count_color(iron, square(world_to_pixel(spot + Vec2{70, 0}), 6), projectile_outline), 12);
}

TEST(Auras, DustStreamsOnlyWithinAPullsReach) {
    SpriteFixture fixture;
    fixture.context.view.force_fields = {
        {.x = round_to_int(spot.x), .y = round_to_int(spot.y), .radius = 120}};
    const Bitmap first = fixture.overlays({});
    EXPECT_GT(painted(first), 30);
    EXPECT_EQ(painted(first), painted(first, square(world_to_pixel(spot), 61)));
    fixture.context.now += 200ms;
    EXPECT_FALSE(same(first, fixture.overlays({})));
}

TEST(Auras, EachWispOfAPackCanStillBeFound) {
    SpriteFixture fixture;
    Bitmap target = fixture.bare({.type = EntityType::wisp}, 80);
    for (const Vec2 offset : {Vec2{64, 0}, {-64, 0}, {0, 64}, {0, -64}}) {
        fixture.context.view.entities.push_back({.type = EntityType::wisp, .position = spot + offset});
    }
    GlowLayer().draw_air(target, fixture.context);
    const auto green_at = [&](Vec2 offset) {
        return int{Color::hex(target.at(world_to_pixel(spot + offset))).g};
    };
    EXPECT_LT(green_at({32, 0}), 210);
    EXPECT_GT(green_at({}), green_at({32, 0}) + 30);
}

TEST(Auras, TheRarerAPickupTheMoreItGleams) {
    SpriteFixture fixture;
    const auto gleam = [&](Item item) {
        return painted(fixture.overlays(
            {.type = EntityType::pickup, .appearance = {.variant = static_cast<std::uint8_t>(item)}}));
    };
    EXPECT_GT(gleam(Item::berry), gleam(Item::coin));
    EXPECT_GT(gleam(Item::mushroom), gleam(Item::berry));
}

TEST(Shots, FlyOverTrees) {
    RenderFixture fixture({640, 360});
    const std::vector<Plant> trees = generate_forest(fixture.view.seed).trees;
    const Vec2 under_canopy =
        std::ranges::min(trees, {}, [](const Plant& tree) { return distance(tree.position, spot); })
            .position -
        Vec2{0, 40};
    fixture.player().position = under_canopy + Vec2{0, 150};
    for (const EntityType type : {EntityType::venom, EntityType::bolt, EntityType::ball}) {
        fixture.view.entities = {{.id = 1, .type = type, .position = under_canopy}};
        int rim = 0;
        for (int frame = 0; frame < 2; ++frame) {
            fixture.step(80ms);
            rim += count_color(fixture.world(), fixture.around(under_canopy, 20), projectile_outline);
        }
        EXPECT_GT(rim, 15) << def(type).id;
    }
}

TEST(Effects, EachOfTheCampaignsShowsAndThenIsGone) {
    RenderFixture calm({320, 180});
    RenderFixture busy({320, 180});
    const auto differ_after = [&](Seconds time) {
        calm.step(time);
        busy.step(time);
        return !same(calm.world(), busy.world());
    };
    using enum EventKind;
    for (const EventKind kind : {teleport, despawn, deflect, blast, stomp, pickup}) {
        busy.view.events = {
            {.kind = kind, .position = spot + Vec2{60, 0}, .number = kind == blast ? 80U : 0U}};
        EXPECT_TRUE(differ_after({})) << static_cast<int>(kind);
        EXPECT_FALSE(differ_after(1s)) << static_cast<int>(kind);
    }
}

} // namespace
} // namespace buckshot::render::sprites
