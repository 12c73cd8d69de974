// Debris, explosions, the runaway cart and the roads' weather.

#include "client/render/bosses/gravity.hpp"
#include "client/render/effects/effect_layers.hpp"
#include "client/render/effects/particles.hpp"
#include "client/render/framing/follow_camera.hpp"
#include "client/render/weather/weather_layers.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render::sprites {
namespace {

constexpr Vec2 stage_centre = TilePos::at(tuning::carriage_position).centre();

/// One layer on a flat floor, with a player at `stage_centre`.
struct LayerStage {
    explicit LayerStage(std::unique_ptr<RenderLayer> made) : layer(std::move(made)) {
        view.terrain.load({Layout::road, std::vector(tile_count, Tile::grass)}, 0);
        layer->clear();
    }

    std::unique_ptr<RenderLayer> layer;
    RenderContext context;
    View view{.run = 1, .local_players = {{.id = me}}, .players = {{.id = me, .position = stage_centre}}};

    void emit(EventKind kind, auto number, Vec2 offset = {}) {
        view.events.push_back(
            {.kind = kind, .position = stage_centre + offset, .number = static_cast<std::uint32_t>(number)});
    }
    void set_tile(Tile tile, Vec2 offset = {}) {
        view.terrain.set(TilePos::at(stage_centre + offset), {tile}, 0);
    }

    /// Runs a frame, and then lets time pass.
    void run(Seconds then) {
        for (const Seconds elapsed : {Seconds{}, then}) {
            context.update(view, elapsed);
            layer->update(context, elapsed);
            view.events.clear();
        }
    }

    [[nodiscard]] Bitmap picture(Vec2 offset = {}, int radius = 36) const {
        Bitmap target(square(world_to_pixel(stage_centre + offset), radius));
        target.fill(target.area(), floor_color);
        layer->draw_ground(target, context);
        layer->draw_air(target, context);
        return target;
    }
};

Bitmap picture_of_change(Tile before, Tile after, Seconds later = 200ms) {
    LayerStage stage(make_tile_effects_layer());
    stage.set_tile(after);
    stage.emit(EventKind::tile_changed, before);
    stage.run(later);
    return stage.picture();
}

TEST(TileEffects, EachMaterialAndChangeLooksDifferentAndThenClears) {
    std::vector<Bitmap> pictures;
    for (const auto& [before, after] : {std::pair{Tile::fence, Tile::rubble},
                                        {Tile::hedge, Tile::rubble},
                                        {Tile::wall, Tile::rubble},
                                        {Tile::bones, Tile::rubble},
                                        {Tile::hedge, Tile::fire},
                                        {Tile::water, Tile::ice},
                                        {Tile::rubble, Tile::bones}}) {
        const Bitmap picture = picture_of_change(before, after);
        EXPECT_GT(painted(picture), 50) << def(before).id;
        EXPECT_TRUE(
            std::ranges::none_of(pictures, [&](const Bitmap& other) { return same(other, picture); }));
        pictures.push_back(picture);
    }
    EXPECT_EQ(painted(picture_of_change(Tile::fence, Tile::rubble, 4s)), 0);
    EXPECT_EQ(painted(picture_of_change(Tile::rook, Tile::flagstone)), 0);
}

TEST(TileEffects, HundredsOfChangesShareTheDebrisAndLeaveEarlierDebrisAlone) {
    LayerStage stage(make_tile_effects_layer());
    stage.emit(EventKind::tile_changed, Tile::fence);
    stage.run(200ms);
    const Bitmap before = stage.picture();
    for (int i = 0; i < 500; ++i) {
        stage.emit(EventKind::tile_changed, Tile::hedge, {400, 0});
    }
    stage.run(0ms);
    EXPECT_TRUE(same(stage.picture(), before));
    EXPECT_GT(painted(stage.picture({400, 0})), 200);
}

TEST(TileEffects, OnlyWalkingOnSlowGroundSplashes) {
    const auto splashes = [](Tile ground, Vec2 velocity) {
        LayerStage stage(make_tile_effects_layer());
        stage.set_tile(ground);
        stage.view.players[0].velocity = velocity;
        stage.run(100ms);
        return painted(stage.picture({}, 20)) > 0;
    };
    EXPECT_TRUE(splashes(Tile::water, {90, 0}));
    EXPECT_FALSE(splashes(Tile::water, {}));
    EXPECT_FALSE(splashes(Tile::road, {90, 0}));
}

TEST(Explosions, ShowTheirRadiusAndHaveNoneOfAThreatsRedOrOrange) {
    LayerStage stage(make_explosion_layer());
    stage.context.options.flash = 0;
    stage.emit(EventKind::explosion, 120);
    stage.run(160ms);
    for (const Vec2 dir : {Vec2{1, 0}, Vec2{0, 1}}) {
        EXPECT_EQ(painted(stage.picture(dir * 116, 0)), 1);
        EXPECT_EQ(painted(stage.picture(dir * 126, 0)), 0);
    }
    stage.context.options.flash = 1;
    const Bitmap picture = stage.picture();
    EXPECT_GT(painted(picture), 2000);
    EXPECT_TRUE(std::ranges::none_of(picture.pixels(), [](Pixel pixel) {
        return 3 * (pixel >> 16U & 0xFFU) > 4 * (pixel >> 8U & 0xFFU);
    }));
}

TEST(Explosions, ShakeTheViewOnlyNearby) {
    const auto shake_from = [](float east) {
        LayerStage stage(make_explosion_layer());
        stage.emit(EventKind::explosion, 170, {east, 0});
        stage.run(0ms);
        return length(world_shake(stage.context));
    };
    EXPECT_GT(shake_from(60), 2 * shake_from(600));
    EXPECT_EQ(shake_from(900), 0);
}

TEST(Shockwaves, ABellsRingsStopAtItsRadius) {
    LayerStage stage(make_shockwave_layer());
    stage.emit(EventKind::bell, 460);
    stage.run(700ms);
    EXPECT_GT(painted(stage.picture({456, 0}, 2)), 0);
    EXPECT_EQ(painted(stage.picture({480, 0}, 6)), 0);
}

TEST(Lightning, LightsTheSkyOnlyWithFlashesOnAndAlwaysHasABolt) {
    LayerStage stage(make_lightning_layer());
    stage.emit(EventKind::lightning, 70);
    stage.run(30ms);
    EXPECT_GT(painted(stage.picture({500, 0}, 2)), 0);
    stage.context.options.flash = 0;
    EXPECT_EQ(painted(stage.picture({500, 0}, 2)), 0);
    EXPECT_GT(painted(stage.picture({0, -150})), 100);
}

TEST(Rewards, AChestIsCelebratedAndACoinIsNot) {
    LayerStage stage(make_reward_layer());
    stage.emit(EventKind::pickup, Item::coin);
    stage.run(200ms);
    EXPECT_EQ(painted(stage.picture()), 0);
    stage.emit(EventKind::pickup, Item::chest);
    stage.run(200ms);
    EXPECT_GT(painted(stage.picture()), 100);
}

TEST(Falls, AMonsterShrinksAwayAndLeavesNoSplat) {
    const EntityRenderer entity_renderer;
    Particles particles(entity_renderer);
    RenderContext context;
    context.view.events = {{.kind = EventKind::kill, .position = stage_centre, .entity = 7},
                           {.kind = EventKind::fell, .position = stage_centre, .entity = 7}};
    particles.update(context);
    const auto painted_at = [&](RenderTime now) {
        context.now = now;
        Bitmap target(square(world_to_pixel(stage_centre), 24));
        target.fill(target.area(), floor_color);
        particles.draw_ground(target, now);
        particles.draw_air(target, context);
        return painted(target);
    };
    EXPECT_GT(painted_at(0ms), 3 * painted_at(450ms));
    EXPECT_GT(painted_at(450ms), 0);
    EXPECT_EQ(painted_at(1s), 0);
}

TEST(RunawayCart, ItsLaneIsMarkedUntilItHasPassed) {
    // Given a warning of a cart from the west.
    LayerStage stage(make_runaway_cart_layer());
    const float half_width = def(EntityType::runaway_cart).radius;
    const auto is_marked = [&stage](float east, float south) {
        return painted(stage.picture({east, tuning::carriage_position.y - stage_centre.y + south}, 10)) > 0;
    };
    stage.emit(EventKind::cart_coming, 0, {-stage_centre.x, 0});
    stage.run(cart_warning_time * tick_duration);
    EXPECT_TRUE(is_marked(0, half_width) && is_marked(0, -half_width));
    EXPECT_FALSE(is_marked(0, half_width + 30));

    // When it is seen, only the road ahead of it is marked.
    stage.view.entities = {{.type = EntityType::runaway_cart, .position = stage_centre}};
    stage.run(10ms);
    EXPECT_TRUE(is_marked(200, half_width));
    EXPECT_FALSE(is_marked(-200, half_width));

    // Out of sight, it is taken to roll on.
    stage.view.entities.clear();
    stage.run(1s);
    EXPECT_FALSE(is_marked(200, half_width));
}

TEST(Night, HidesWhatIsBeyondSightExceptFiresAndEyes) {
    LayerStage stage(make_night_layer());
    const float sight = def(Road::night).sight_radius;
    const Vec2 far{sight + 200, 0};
    stage.view.match_state.mode = CampaignState{.road = Road::night};
    stage.view.entities = {{.position = stage_centre + far, .facing = {0, 1}}};
    stage.set_tile(Tile::fire, -far);
    stage.run(1s);
    const auto green_at = [&stage](Vec2 offset) {
        return stage.picture(offset, 0).pixels()[0] >> 8U & 0xFFU;
    };
    EXPECT_EQ(green_at({sight * 0.7F, 0}), floor_color.g);
    EXPECT_LT(green_at({0, sight * 1.2F}), floor_color.g / 4U);
    EXPECT_EQ(green_at(-far), floor_color.g);
    const Bitmap monster = stage.picture(far, 16);
    EXPECT_GT(count_color(monster, monster.area(), eye_color), 0);

    stage.view.match_state.mode = CampaignState{};
    stage.run(2s);
    EXPECT_EQ(green_at({0, sight * 1.2F}), floor_color.g);
}

TEST(Storm, RainFollowsTheWindWhichIsNotDrawnAsTheGravitronsDevice) {
    const ForceField wind{
        .kind = ForceFieldKind::turbulence, .radius = ForceField::max_radius, .strength = 70};
    LayerStage storm(make_storm_layer());
    storm.view.match_state.mode = CampaignState{.road = Road::storm};
    storm.run(2s);
    const Bitmap calm = storm.picture();
    storm.context.view.force_fields = {wind};
    EXPECT_GT(count_changed(calm, storm.picture(), calm.area()), 20);

    LayerStage gravity(std::make_unique<bosses::GravityLayer>());
    gravity.context.view.force_fields = {wind};
    EXPECT_EQ(painted(gravity.picture({}, 70)), 0);
    gravity.context.view.force_fields[0].x = 500;
    EXPECT_GT(painted(gravity.picture({}, 70)), 0);
}

} // namespace
} // namespace buckshot::render::sprites
