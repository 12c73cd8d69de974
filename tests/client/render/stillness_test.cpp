// With the shake setting at 0, nothing in the world trembles.

#include "client/render/players/player_renderer.hpp"
#include "common/game/modes/defend_layout.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace buckshot::render::sprites {
namespace {

/// Slow bobbing turns round at most this often while `reversals` watches. A tremble does so more often.
constexpr int calm_reversals = 2;

/// The left, right, top and bottom of what is painted.
std::array<int, 4> painted_edges(const Bitmap& picture) {
    const Rect area = picture.area();
    std::array edges{area.right(), area.x, area.bottom(), area.y};
    const Pixel* pixel = picture.pixels().data();
    const Pixel floor_pixel = to_pixel(floor_color);
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x; x < area.x + area.w; ++x) {
            if (*pixel++ != floor_pixel) {
                edges = {std::min(edges[0], x), std::max(edges[1], x), std::min(edges[2], y), y};
            }
        }
    }
    return edges;
}

/// The most times that any edge of a picture changes direction in two thirds of a second.
int reversals(RenderContext& context, const std::function<Bitmap()>& draw) {
    std::array<int, 4> turns{};
    std::array<int, 4> heading{};
    std::array<int, 4> last = painted_edges(draw());
    for (int frame = 0; frame < 22; ++frame) {
        context.now += 30ms;
        for (EntityView& entity : context.view.entities) {
            entity.pose_age += 30ms;
        }
        const std::array<int, 4> edges = painted_edges(draw());
        for (std::size_t i = 0; i < edges.size(); ++i) {
            const int step = edges[i] - last[i];
            turns[i] += step * heading[i] < 0 ? 1 : 0;
            heading[i] = step != 0 ? step : heading[i];
        }
        last = edges;
    }
    return std::ranges::max(turns);
}

int reversals_in_windup(SpriteFixture& fixture, EntityType type) {
    const Bitmap blank = fixture.prepare_target({.type = type, .appearance = {{.pose = Pose::windup}}},
                                                def(type).radius < 30 ? 24 : 70);
    return reversals(fixture.context, [&] {
        Bitmap target = blank;
        fixture.entity_renderer.draw_ground(target, fixture.context);
        fixture.entity_renderer.draw(target, fixture.context.view.entities[0], fixture.context);
        return target;
    });
}

/// Watches what the layers draw over the standing things, and under them.
int reversals_of_overlays(SpriteFixture& fixture, const Bitmap& blank) {
    return reversals(fixture.context, [&] {
        Bitmap target = blank;
        for (const auto& layer : fixture.layers) {
            layer->draw_ground(target, fixture.context);
            layer->draw_air(target, fixture.context);
        }
        return target;
    });
}

TEST(Stillness, NothingTremblesInItsWindup) {
    SpriteFixture fixture;
    for (const EntityType type : {EntityType::queen, EntityType::egg, EntityType::heart_tree}) {
        EXPECT_GT(reversals_in_windup(fixture, type), calm_reversals) << def(type).id;
    }
    fixture.context.options.shake = 0;
    for (const EntityType type : enum_values<EntityType>()) {
        if (const EntityClass entity_class = def(type).entity_class;
            entity_class != EntityClass::projectile && entity_class != EntityClass::pickup &&
            entity_class != EntityClass::hazard && type != EntityType::companion) {
            EXPECT_LE(reversals_in_windup(fixture, type), calm_reversals) << def(type).id;
        }
    }
}

TEST(Stillness, SilkAScreechAndADyingBossKeepStill) {
    for (const float shake : {0.0F, 1.0F}) {
        SpriteFixture fixture;
        fixture.context.options.shake = shake;
        const auto trembles = [&](const Bitmap& blank) {
            return reversals_of_overlays(fixture, blank) > calm_reversals;
        };
        EXPECT_EQ(trembles(fixture.prepare_target({.chained_to = entity_position + Vec2{120, 0}}, 40)),
                  shake > 0);

        // Only the side of the monkey where its caption is.
        Bitmap beside(translated({-40, -40, 30, 40}, world_to_pixel(entity_position)));
        beside.fill(beside.area(), floor_color);
        fixture.prepare_target({.type = EntityType::monkey, .appearance = {{.pose = Pose::windup}}}, 1);
        EXPECT_EQ(trembles(beside), shake > 0);
    }

    // A dying boss swells and gives off rays, so compare it with itself at the other setting.
    const auto dying = [](float shake) {
        SpriteFixture fixture;
        fixture.context.options.shake = shake;
        Bitmap target = fixture.prepare_target({}, 60);
        fixture.context.view.events = {
            {.kind = EventKind::boss_down, .position = entity_position, .entity_type = EntityType::queen}};
        for (const auto& layer : fixture.layers) {
            layer->update(fixture.context, {});
        }
        fixture.context.now += 590ms;
        for (const auto& layer : fixture.layers) {
            layer->draw_air(target, fixture.context);
        }
        return target;
    };
    EXPECT_FALSE(same(dying(0), dying(1)));
}

TEST(Stillness, ACocoonDoesNotWriggle) {
    const PlayerRenderer players;
    const auto wriggles = [&](float shake) {
        RenderContext context{.options = {.shake = shake}};
        std::array<Bitmap, 2> pictures{Bitmap(square({}, 20)), Bitmap(square({}, 20))};
        for (Bitmap& picture : pictures) {
            players.draw(picture, {}, {.life_state = LifeState::cocooned, .rescue = 0.5F}, context);
            context.now += 80ms;
        }
        return !same(pictures[0], pictures[1]);
    };
    EXPECT_TRUE(wriggles(1));
    EXPECT_FALSE(wriggles(0));
}

TEST(Stillness, ABittenTreeIsMarkedOnTheHudAndDoesNotJitter) {
    RenderFixture fixture({160, 60});
    const RenderLayers layers = make_layers();
    RenderContext context{.view = fixture.view, .options = {.shake = 0}, .now = 1s};
    context.view.mode = Mode::defend;
    context.view.match_state.mode = DefendState{.segments = {2, 3, 3}};
    const auto counter = [&] {
        fixture.canvas.clear({});
        for (const auto& layer : layers) {
            layer->update(context, {});
            layer->draw_counter(fixture.canvas, fixture.font, {10, 10}, context);
        }
        context.view.events.clear();
        context.now += 30ms;
        return fixture.capture();
    };
    const Bitmap calm = counter();
    context.view.events = {{.kind = EventKind::tree_bitten, .position = heart_tree_positions[0]}};
    const Bitmap bitten = counter();
    EXPECT_GT(count_changed(calm, bitten, calm.area()), 40);
    for (int frame = 0; frame < 4; ++frame) {
        EXPECT_TRUE(same(bitten, counter()));
    }
}

TEST(Stillness, ATreeUnderAttackHasAWarningSign) {
    SpriteFixture fixture;
    fixture.context.options.shake = 0;
    const auto overlays = [&](Pose pose) {
        return painted(
            fixture.render_overlays({.type = EntityType::heart_tree, .appearance = {{.pose = pose}}}));
    };
    EXPECT_EQ(overlays(Pose::idle), 0);
    EXPECT_GT(overlays(Pose::windup), 60);
}

} // namespace
} // namespace buckshot::render::sprites
