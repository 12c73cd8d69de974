#include "client/render/entities/glows.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/terrain/plants.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render::sprites {
namespace {

TEST(Chains, AreSilkBetweenMonstersAndHaveAProjectileOutlineBetweenBalls) {
    SpriteFixture fixture;
    const Vec2 other = entity_position + Vec2{140, 0};
    const Bitmap silk = fixture.render_overlays({.chained_to = other});
    const Bitmap iron = fixture.render_overlays({.type = EntityType::ball, .chained_to = other});
    EXPECT_GT(painted_near(silk, {70, 0}), 12);
    EXPECT_EQ(count_color(silk, silk.area(), projectile_outline), 0);
    EXPECT_GT(count_color(iron, square(world_to_pixel(entity_position + Vec2{70, 0}), 6), projectile_outline),
              12);
}

TEST(Glows, DustMovesOnlyWithinAPullFieldsRadius) {
    SpriteFixture fixture;
    fixture.context.view.force_fields = {
        {.x = round_to_int(entity_position.x), .y = round_to_int(entity_position.y), .radius = 120}};
    const Bitmap first = fixture.render_overlays({});
    EXPECT_GT(painted(first), 30);
    EXPECT_EQ(painted(first), painted(first, square(world_to_pixel(entity_position), 61)));
    fixture.context.now += 200ms;
    EXPECT_FALSE(same(first, fixture.render_overlays({})));
}

TEST(Glows, EachWispInAGroupHasADistinctGlow) {
    SpriteFixture fixture;
    Bitmap target = fixture.prepare_target({.type = EntityType::wisp}, 80);
    for (const Vec2 offset : {Vec2{64, 0}, {-64, 0}, {0, 64}, {0, -64}}) {
        fixture.context.view.entities.push_back(
            {.type = EntityType::wisp, .position = entity_position + offset});
    }
    GlowLayer().draw_air(target, fixture.context);
    const auto green_at = [&](Vec2 offset) {
        return int{Color::hex(target.at(world_to_pixel(entity_position + offset))).g};
    };
    EXPECT_LT(green_at({32, 0}), 210);
    EXPECT_GT(green_at({}), green_at({32, 0}) + 30);
}

TEST(Glows, RarerPickupsGlowMore) {
    SpriteFixture fixture;
    const auto gleam = [&](Item item) {
        return painted(fixture.render_overlays(
            {.type = EntityType::pickup, .appearance = {.variant = static_cast<std::uint8_t>(item)}}));
    };
    EXPECT_GT(gleam(Item::berry), gleam(Item::coin));
    EXPECT_GT(gleam(Item::mushroom), gleam(Item::berry));
}

TEST(Projectiles, AreDrawnOverTrees) {
    RenderFixture fixture({640, 360});
    const std::vector<Plant> trees = generate_forest(fixture.view.seed).trees;
    const Vec2 under_canopy =
        std::ranges::min(trees, {},
                         [](const Plant& tree) { return distance(tree.position, entity_position); })
            .position -
        Vec2{0, 40};
    fixture.player().position = under_canopy + Vec2{0, 150};
    for (const EntityType type : {EntityType::venom, EntityType::bolt, EntityType::ball}) {
        fixture.view.entities = {{.id = 1, .type = type, .position = under_canopy}};
        int outline_pixels = 0;
        for (int frame = 0; frame < 2; ++frame) {
            fixture.step(80ms);
            outline_pixels +=
                count_color(fixture.world(), fixture.around(under_canopy, 20), projectile_outline);
        }
        EXPECT_GT(outline_pixels, 15) << def(type).id;
    }
}

TEST(Effects, EachCampaignEffectShowsAndThenDisappears) {
    RenderFixture control({320, 180});
    RenderFixture with_event({320, 180});
    const auto differ_after = [&](Seconds time) {
        control.step(time);
        with_event.step(time);
        return !same(control.world(), with_event.world());
    };
    using enum EventKind;
    for (const EventKind kind : {teleport, despawn, deflect, blast, stomp, pickup}) {
        with_event.view.events = {
            {.kind = kind, .position = entity_position + Vec2{60, 0}, .number = kind == blast ? 80U : 0U}};
        EXPECT_TRUE(differ_after({})) << static_cast<int>(kind);
        EXPECT_FALSE(differ_after(1s)) << static_cast<int>(kind);
    }
}

} // namespace
} // namespace buckshot::render::sprites
