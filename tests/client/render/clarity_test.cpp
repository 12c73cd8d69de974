// What can be measured of telling things apart: silhouettes, the order of brightness, and contrast.

#include "client/gfx/hats.hpp"
#include "client/render/players/pellet.hpp"
#include "client/render/players/player_renderer.hpp"
#include "common/game/defs/items.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/sprite_fixture.hpp"
#include "tests/vision/color_vision.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render::sprites {
namespace {
namespace clarity {

/// Small enough to be quick, and large enough to keep the vignette off the middle.
constexpr Point screen{240, 160};

bool is_opaque(const Bitmap& sprite, Point at) {
    return sprite.area().contains(at) && sprite.at(at) != 0;
}

/// How many pixels are in only one of two sprites' silhouettes, within `radius` of their origins.
int silhouette_difference(const Bitmap& a, const Bitmap& b, int radius) {
    return count_where(square({}, radius), [&](Point at) { return is_opaque(a, at) != is_opaque(b, at); });
}

/// The luminance of the `rank`th brightest pixel.
float brightest(const Bitmap& picture, const vision::Vision& vision, std::size_t rank = 1) {
    std::multiset<float, std::greater<>> levels;
    for (const Pixel pixel : picture.pixels()) {
        if (pixel != 0) {
            levels.insert(vision::luminance(vision::seen_with(vision, pixel)));
        }
    }
    return levels.size() < rank ? 0 : *std::next(levels.begin(), static_cast<std::ptrdiff_t>(rank - 1));
}

float mean_luminance(const Bitmap& picture, Rect area) {
    float sum = 0;
    const int count = count_where(area, [&](Point at) {
        sum += vision::luminance(picture.at(at));
        return true;
    });
    return sum / static_cast<float>(count);
}

/// One mode and wave for each landscape, and Horde.
std::vector<std::pair<Mode, int>> every_landscape() {
    std::vector<std::pair<Mode, int>> places;
    for (const Mode mode : enum_values<Mode>()) {
        for (int act = 0; act < (mode == Mode::campaign ? act_count : 1); ++act) {
            places.emplace_back(mode, 1 + act * waves_per_act);
        }
    }
    return places;
}

int marked_pixels(RenderFixture& fixture, Vec2 position) {
    fixture.step({});
    return count_color(fixture.world(), fixture.around(position, 34), own_mark_color);
}

TEST(OwnMark, IsOnEveryLocalPlayerAndNoTeammate) {
    RenderFixture fixture(screen);
    const Vec2 east = entity_position + Vec2{90, 0};
    const Vec2 west = entity_position - Vec2{90, 0};
    fixture.view.players.push_back({.id = teammate, .color_index = 1, .position = east});
    fixture.view.players.push_back({.id = PlayerId{3}, .color_index = 2, .position = west});
    fixture.view.local_players.push_back({.id = PlayerId{3}, .index = 1});
    fixture.step({});
    // On a shared screen each ring is in its player's colour, which a hat has only a little of.
    const auto colored_pixels = [&](Vec2 position, int color_index) {
        return count_color(fixture.world(), fixture.around(position, 34), player_color(color_index));
    };
    EXPECT_GT(colored_pixels(entity_position, 0), 100);
    EXPECT_GT(colored_pixels(west, 2), 100);
    EXPECT_LT(colored_pixels(east, 1), 40);
    EXPECT_EQ(marked_pixels(fixture, east), 0);
}

TEST(OwnMark, IsLeftOutOfSoloClassicUnlessInHighContrast) {
    RenderFixture fixture(screen);
    EXPECT_EQ(marked_pixels(fixture, entity_position), 0);
    fixture.options.high_contrast = true;
    EXPECT_GT(marked_pixels(fixture, entity_position), 100);
}

TEST(OwnMark, ShowsAmongSixteenPlayersASwarmAndAVolley) {
    RenderFixture fixture(screen);
    fixture.view.mode = Mode::horde;
    const int alone = marked_pixels(fixture, entity_position);
    EXPECT_GT(alone, 100);
    Random random{3};
    const auto nearby = [&] { return entity_position + Vec2{random.range(-40, 40), random.range(-40, 40)}; };
    for (std::uint32_t i = 2; i <= tuning::max_players; ++i) {
        fixture.view.players.push_back({.id = PlayerId{i}, .color_index = 1, .position = nearby()});
    }
    for (EntityId id = 1; id <= 200; ++id) {
        fixture.view.entities.push_back({.id = id, .type = EntityType::spiderling, .position = nearby()});
        fixture.view.pellets.push_back({.position = nearby(), .direction = {1, 0}, .owner = me});
    }
    EXPECT_GT(marked_pixels(fixture, entity_position), alone * 9 / 10);
}

TEST(OwnMark, AndEveryHatLeaveRoomForTheHealthBar) {
    constexpr int headroom = 14;
    const PlayerRenderer players;
    const RenderContext context{.view = {.mode = Mode::horde, .local_players = {{.id = me}}}};
    for (int color_index = 0; color_index < tuning::max_players; ++color_index) {
        const PlayerView player{.id = me, .color_index = color_index};
        Bitmap picture(square({}, 20));
        players.draw(picture, {}, player, context);
        players.draw_own_outline(picture, {}, player, context);
        EXPECT_EQ(count_where({-20, -20, 41, 20 - headroom}, [&](Point at) { return picture.at(at) != 0; }),
                  0)
            << color_index;
    }
}

TEST(Hats, EachHasItsOwnSilhouetteAsAPictureAndOnAPlayer) {
    const PlayerRenderer players;
    std::vector<Bitmap> worn;
    for (int a = 0; a < tuning::max_players; ++a) {
        worn.push_back(players.figure({.color_index = a}, {}));
        for (int b = 0; b < a; ++b) {
            EXPECT_GE(silhouette_difference(hat_picture(a), hat_picture(b), 6), 10) << a << " and " << b;
            EXPECT_GE(silhouette_difference(worn.back(), worn[static_cast<std::size_t>(b)], 13), 8)
                << a << " and " << b;
        }
    }
}

TEST(Brightness, EnemyShotsOutshineYourPelletsAndYoursOutshineATeammates) {
    const SpriteFixture fixture;
    const View view{.local_players = {{.id = me}}};
    const auto pellet = [&](PlayerId owner, const PelletEffects& effects) {
        Bitmap picture(square({}, 30));
        draw_pellet(picture, {.direction = {1, 0}, .owner = owner, .spent = 0.3F, .effects = effects}, view,
                    {});
        return picture;
    };
    for (const vision::Vision& vision : vision::simulations) {
        // A shot counts as no brighter than its eighth brightest pixel, so one glint will not do.
        float dullest_shot = 1;
        for (const EntityType type : fixture.types(EntityClass::projectile)) {
            const Bitmap& shot = fixture.entity_renderer.sprites_of(type)->sprite({.type = type}, {});
            dullest_shot = std::min(dullest_shot, brightest(shot, vision, 8));
        }
        for (const PelletEffects& effects : std::to_array<PelletEffects>({{},
                                                                          {.kind = PelletKind::slug},
                                                                          {.piercing = 2},
                                                                          {.ricochets = 1},
                                                                          {.fire = 3},
                                                                          {.frost = 3},
                                                                          {.blast = 1},
                                                                          {.leech = 1},
                                                                          {.kick = 2}})) {
            const float own = brightest(pellet(me, effects), vision);
            EXPECT_GT(dullest_shot, own * 1.15F) << vision.name;
            EXPECT_GT(own, brightest(pellet(teammate, effects), vision) * 2) << vision.name;
        }
    }
}

TEST(Silhouettes, NoEnemyShotHasTheShapeOfAPickup) {
    const SpriteFixture fixture;
    const SpriteSheet pickups("pickup", static_cast<int>(Item::count));
    for (const EntityType type : fixture.types(EntityClass::projectile)) {
        for (const Vec2 facing : {Vec2{0, -1}, Vec2{0.7F, 0.7F}, Vec2{1, 0}}) {
            const Bitmap& shot =
                fixture.entity_renderer.sprites_of(type)->sprite({.type = type, .facing = facing}, {});
            for (const Item item : enum_values<Item>()) {
                EXPECT_GE(silhouette_difference(shot, pickups.cell(static_cast<std::size_t>(item), 0), 10),
                          45)
                    << def(type).id << " and item " << static_cast<int>(item);
            }
        }
    }
}

TEST(Silhouettes, EachSpiderSpeedHasItsOwnWhicheverWayItFaces) {
    for (const EntityType type : {EntityType::spider, EntityType::large, EntityType::spitter}) {
        const EntitySprites sprites(def(type));
        for (int eighth = 0; eighth < 8; ++eighth) {
            const auto sprite = [&](std::uint8_t tier) -> const Bitmap& {
                const Vec2 facing = direction(tau * static_cast<float>(eighth) / 8);
                return sprites.sprite({.type = type, .facing = facing, .appearance = {.variant = tier}}, {});
            };
            for (std::uint8_t tier = 1; tier <= 3; ++tier) {
                EXPECT_GE(silhouette_difference(sprite(tier), sprite(tier % 3 + 1), 24), 15)
                    << def(type).id << " facing " << eighth << " at speed " << int{tier};
            }
        }
    }
}

TEST(Warnings, StandOutFromEveryFloorWithoutColour) {
    using enum EntityType;
    SpriteFixture fixture;
    // The palest floor is the garden's.
    constexpr Color palest_floor = Color::hex(0x6C625C);
    for (const EntityType type : {dart, blinker, stunner, guard, egg, pulsar, rival}) {
        Bitmap picture = fixture.prepare_target(
            {.type = type, .appearance = {{.pose = Pose::windup}}, .pose_age = 1s}, 100);
        picture.fill(picture.area(), palest_floor);
        for (const auto& layer : fixture.layers) {
            layer->draw_ground(picture, fixture.context);
            layer->draw_air(picture, fixture.context);
        }
        fixture.entity_renderer.draw_air(picture, fixture.context);
        // Leave out the entity itself, and the sign over it.
        picture.fill(square(world_to_pixel(entity_position) - Point{0, 8}, 20), palest_floor);
        const float floor_level = vision::luminance(to_pixel(palest_floor));
        const auto stands_out = [&, floor_pixel = to_pixel(palest_floor)](Pixel pixel) {
            return pixel != floor_pixel && vision::luminance(pixel) > floor_level &&
                   vision::contrast(vision::luminance(pixel), floor_level) >= 3;
        };
        EXPECT_GE(std::ranges::count_if(picture.pixels(), stands_out), 25) << def(type).id;
    }
}

TEST(HighContrast, DimsEveryLandscapeAndOutlinesMonstersAgainstIt) {
    RenderFixture fixture(screen);
    const Vec2 spider = entity_position + Vec2{26, 0};
    fixture.view.entities = {{.id = 1, .position = spider}};
    for (const auto& [mode, wave] : every_landscape()) {
        SCOPED_TRACE(std::string(def(mode).id) + " wave " + std::to_string(wave));
        ++fixture.view.run;
        fixture.view.mode = mode;
        fixture.view.wave = wave;
        const auto picture = [&](bool high_contrast) {
            fixture.options.high_contrast = high_contrast;
            fixture.step(1s);
            return fixture.world();
        };
        const Bitmap plain = picture(false);
        const Bitmap stark = picture(true);
        const Rect scenery = fixture.around(entity_position - Vec2{90, 0}, 50);
        EXPECT_LT(mean_luminance(stark, scenery), mean_luminance(plain, scenery) / 2);
        EXPECT_GT(
            vision::contrast(vision::luminance(to_pixel(threat_outline)), mean_luminance(stark, scenery)),
            4.5F);
        EXPECT_GT(count_color(stark, fixture.around(spider, 30), threat_outline), 30);
        EXPECT_EQ(count_color(plain, fixture.around(spider, 30), threat_outline), 0);
    }
}

TEST(HighContrast, OutlinesEveryThreatThatCanBeSeenAndNothingHarmless) {
    SpriteFixture fixture;
    fixture.context.options.high_contrast = true;
    for (const EntityType type : enum_values<EntityType>()) {
        const EntityDef& entity_def = def(type);
        const bool is_shot = entity_def.entity_class == EntityClass::projectile;
        const Pixel color = to_pixel(is_shot ? projectile_outline : threat_outline);
        // Boss parts that can be shot are drawn with the overlays.
        const auto outline = std::ranges::count(fixture.render_entity({.type = type}, 50).pixels(), color) +
                             std::ranges::count(fixture.render_overlays({.type = type}).pixels(), color);
        EXPECT_EQ(outline >= 8, entity_def.hostile && type != EntityType::wisp) << entity_def.id;
    }
}

} // namespace clarity
} // namespace
} // namespace buckshot::render::sprites
