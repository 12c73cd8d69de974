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

constexpr Vec2 scene_centre = TilePos::at(tuning::carriage_position).centre();

/// One layer on a flat floor, with a player at `scene_centre`.
struct LayerFixture {
    explicit LayerFixture(std::unique_ptr<RenderLayer> made) : layer(std::move(made)) {
        view.terrain.load({Layout::road, std::vector(tile_count, Tile::grass)}, 0);
        layer->attach(entity_renderer);
        layer->clear();
    }

    EntityRenderer entity_renderer;
    std::unique_ptr<RenderLayer> layer;
    RenderContext context;
    View view{.run = 1, .local_players = {{.id = me}}, .players = {{.id = me, .position = scene_centre}}};

    void emit(EventKind kind, auto number, Vec2 offset = {}) {
        view.events.push_back(
            {.kind = kind, .position = scene_centre + offset, .number = static_cast<std::uint32_t>(number)});
    }
    void set_tile(Tile tile, Vec2 offset = {}) {
        view.terrain.set(TilePos::at(scene_centre + offset), {tile}, 0);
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
        Bitmap target(square(world_to_pixel(scene_centre + offset), radius));
        target.fill(target.area(), floor_color);
        layer->draw_ground(target, context);
        layer->draw_air(target, context);
        return target;
    }
};

Bitmap picture_of_change(Tile before, Tile after, Seconds later = 200ms) {
    LayerFixture fixture(make_tile_effects_layer());
    fixture.set_tile(after);
    fixture.emit(EventKind::tile_changed, before);
    fixture.run(later);
    return fixture.picture();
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
    LayerFixture fixture(make_tile_effects_layer());
    fixture.emit(EventKind::tile_changed, Tile::fence);
    fixture.run(200ms);
    const Bitmap before = fixture.picture();
    for (int i = 0; i < 500; ++i) {
        fixture.emit(EventKind::tile_changed, Tile::hedge, {400, 0});
    }
    fixture.run(0ms);
    EXPECT_TRUE(same(fixture.picture(), before));
    EXPECT_GT(painted(fixture.picture({400, 0})), 200);
}

TEST(TileEffects, OnlyWalkingOnSlowGroundSplashes) {
    const auto splashes = [](Tile ground, Vec2 velocity) {
        LayerFixture fixture(make_tile_effects_layer());
        fixture.set_tile(ground);
        fixture.view.players[0].velocity = velocity;
        fixture.run(100ms);
        return painted(fixture.picture({}, 20)) > 0;
    };
    EXPECT_TRUE(splashes(Tile::water, {90, 0}));
    EXPECT_FALSE(splashes(Tile::water, {}));
    EXPECT_FALSE(splashes(Tile::road, {90, 0}));
}

TEST(Explosions, ShowTheirRadiusAndHaveNoneOfAThreatsRedOrOrange) {
    LayerFixture fixture(make_explosion_layer());
    fixture.context.options.flash = 0;
    fixture.emit(EventKind::explosion, 120);
    fixture.run(160ms);
    for (const Vec2 dir : {Vec2{1, 0}, Vec2{0, 1}}) {
        EXPECT_EQ(painted(fixture.picture(dir * 116, 0)), 1);
        EXPECT_EQ(painted(fixture.picture(dir * 126, 0)), 0);
    }
    fixture.context.options.flash = 1;
    const Bitmap picture = fixture.picture();
    EXPECT_GT(painted(picture), 2000);
    EXPECT_TRUE(std::ranges::none_of(picture.pixels(), [](Pixel pixel) {
        return 3 * (pixel >> 16U & 0xFFU) > 4 * (pixel >> 8U & 0xFFU);
    }));
}

TEST(Explosions, ShakeTheViewOnlyNearby) {
    const auto shake_from = [](float east) {
        LayerFixture fixture(make_explosion_layer());
        fixture.emit(EventKind::explosion, 170, {east, 0});
        fixture.run(0ms);
        return length(world_shake(fixture.context));
    };
    EXPECT_GT(shake_from(60), 2 * shake_from(600));
    EXPECT_EQ(shake_from(900), 0);
}

TEST(Shockwaves, ABellsRingsStopAtItsRadius) {
    LayerFixture fixture(make_shockwave_layer());
    fixture.emit(EventKind::bell, 460);
    fixture.run(700ms);
    EXPECT_GT(painted(fixture.picture({456, 0}, 2)), 0);
    EXPECT_EQ(painted(fixture.picture({480, 0}, 6)), 0);
}

TEST(Lightning, LightsTheSkyOnlyWithFlashesOnAndAlwaysHasABolt) {
    LayerFixture fixture(make_lightning_layer());
    fixture.emit(EventKind::lightning, 70);
    fixture.run(30ms);
    EXPECT_GT(painted(fixture.picture({500, 0}, 2)), 0);
    fixture.context.options.flash = 0;
    EXPECT_EQ(painted(fixture.picture({500, 0}, 2)), 0);
    EXPECT_GT(painted(fixture.picture({0, -150})), 100);
}

TEST(Rewards, AChestIsCelebratedAndACoinIsNot) {
    LayerFixture fixture(make_reward_layer());
    fixture.emit(EventKind::pickup, Item::coin);
    fixture.run(200ms);
    EXPECT_EQ(painted(fixture.picture()), 0);
    fixture.emit(EventKind::pickup, Item::chest);
    fixture.run(200ms);
    EXPECT_GT(painted(fixture.picture()), 100);
}

TEST(Falls, AMonsterShrinksAwayAndLeavesNoSplat) {
    const EntityRenderer entity_renderer;
    Particles particles(entity_renderer);
    RenderContext context;
    context.view.events = {{.kind = EventKind::kill, .position = scene_centre, .entity = 7},
                           {.kind = EventKind::fell, .position = scene_centre, .entity = 7}};
    particles.update(context);
    const auto painted_at = [&](RenderTime now) {
        context.now = now;
        Bitmap target(square(world_to_pixel(scene_centre), 24));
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
    LayerFixture fixture(make_runaway_cart_layer());
    const float half_width = def(EntityType::runaway_cart).radius;
    const auto is_marked = [&fixture](float east, float south) {
        return painted(fixture.picture({east, tuning::carriage_position.y - scene_centre.y + south}, 10)) > 0;
    };
    fixture.emit(EventKind::cart_coming, 0, {-scene_centre.x, 0});
    fixture.run(cart_warning_time * tick_duration);
    EXPECT_TRUE(is_marked(0, half_width) && is_marked(0, -half_width));
    EXPECT_FALSE(is_marked(0, half_width + 30));

    // When it is seen, only the road ahead of it is marked.
    fixture.view.entities = {{.type = EntityType::runaway_cart, .position = scene_centre}};
    fixture.run(10ms);
    EXPECT_TRUE(is_marked(200, half_width));
    EXPECT_FALSE(is_marked(-200, half_width));

    // Out of sight, it is taken to roll on.
    fixture.view.entities.clear();
    fixture.run(1s);
    EXPECT_FALSE(is_marked(200, half_width));
}

TEST(Night, HidesWhatIsBeyondSightExceptFiresAndEyes) {
    LayerFixture fixture(make_night_layer());
    const float sight = def(Road::night).sight_radius;
    const Vec2 far{sight + 200, 0};
    fixture.view.match_state.mode = CampaignState{.road = Road::night};
    fixture.view.entities = {{.position = scene_centre + far, .facing = {0, 1}}};
    fixture.set_tile(Tile::fire, -far);
    fixture.run(1s);
    const auto green_at = [&fixture](Vec2 offset) {
        return fixture.picture(offset, 0).pixels()[0] >> 8U & 0xFFU;
    };
    EXPECT_EQ(green_at({sight * 0.7F, 0}), floor_color.g);
    EXPECT_LT(green_at({0, sight * 1.2F}), floor_color.g / 4U);
    EXPECT_EQ(green_at(-far), floor_color.g);
    const Bitmap monster = fixture.picture(far, 16);
    EXPECT_GT(count_color(monster, monster.area(), eye_color), 0);

    fixture.view.match_state.mode = CampaignState{};
    fixture.run(2s);
    EXPECT_EQ(green_at({0, sight * 1.2F}), floor_color.g);
}

TEST(Night, LightsAChestButNotACoinAndRaisesAClimbersEyes) {
    LayerFixture fixture(make_night_layer());
    const Vec2 far{def(Road::night).sight_radius + 200, 0};
    fixture.view.match_state.mode = CampaignState{.road = Road::night};
    const auto picture_of = [&](EntityView entity) {
        entity.position = scene_centre + far;
        fixture.view.entities = {entity};
        fixture.run({});
        return fixture.picture(far, 24);
    };
    const auto green_under = [&](Item item) {
        const Bitmap picture =
            picture_of({.type = EntityType::pickup, .appearance = {{}, static_cast<std::uint8_t>(item)}});
        return picture.at(picture.area().centre()) >> 8U & 0xFFU;
    };
    EXPECT_GT(green_under(Item::chest), floor_color.g * 3U / 4);
    EXPECT_LT(green_under(Item::coin), floor_color.g / 4U);

    const auto top_of_eyes = [](const Bitmap& picture) {
        Rect row{picture.area().x, picture.area().y, picture.area().w, 1};
        while (row.bottom() < picture.area().bottom() && count_color(picture, row, eye_color) == 0) {
            ++row.y;
        }
        return row.y;
    };
    fixture.set_tile(Tile::wall, far);
    EntityView spider{.facing = {0, 1}};
    const int walking = top_of_eyes(picture_of(spider));
    spider.appearance.set(EntityFlag::climbing);
    EXPECT_LT(top_of_eyes(picture_of(spider)), walking - 4);
}

TEST(Storm, RainFollowsTheWindWhichIsNotDrawnAsTheGravitronsDevice) {
    const ForceField wind{
        .kind = ForceFieldKind::turbulence, .radius = ForceField::max_radius, .strength = 70};
    LayerFixture storm(make_storm_layer());
    storm.view.match_state.mode = CampaignState{.road = Road::storm};
    storm.run(2s);
    const Bitmap calm = storm.picture();
    storm.context.view.force_fields = {wind};
    EXPECT_GT(count_changed(calm, storm.picture(), calm.area()), 20);

    LayerFixture gravity(std::make_unique<bosses::GravityLayer>());
    gravity.context.view.force_fields = {wind};
    EXPECT_EQ(painted(gravity.picture({}, 70)), 0);
    gravity.context.view.force_fields[0].x = 500;
    EXPECT_GT(painted(gravity.picture({}, 70)), 0);
}

} // namespace
} // namespace buckshot::render::sprites
