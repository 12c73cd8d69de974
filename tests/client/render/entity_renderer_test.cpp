#include "client/render/core/palette.hpp"
#include "common/base/error.hpp"
#include "common/game/defs/items.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace buckshot::render::sprites {
namespace {

EntityView entity_with_flag(EntityType type, EntityFlag flag) {
    EntityView entity{.type = type};
    entity.appearance.set(flag);
    return entity;
}

void expect_all_differ(const std::vector<Bitmap>& pictures, int min) {
    for (std::size_t a = 0; a < pictures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_GE(count_changed(pictures[a], pictures[b], pictures[a].area()), min) << a << " and " << b;
        }
    }
}

TEST(SheetMetadata, DefaultsToTheSpiderLayoutAndReadsOverrides) {
    const SheetMetadata plain = read_sheet_metadata("x", "/* XPM */");
    EXPECT_EQ(plain.rows, sixteen_direction_rows);
    EXPECT_EQ(plain.spawn_animation, SheetMetadata::SpawnAnimation::burrow);
    EXPECT_FALSE(plain.period);

    const SheetMetadata custom = read_sheet_metadata(
        "x", "/* XPM */\n/* layout: variants=7  warning=2 period=250 entrance=toss unseen gore=12AB34 */");
    EXPECT_EQ(custom.rows_by, SheetMetadata::Rows::variants);
    EXPECT_EQ(custom.rows, 7);
    EXPECT_EQ(custom.windup_frames, 2);
    EXPECT_EQ(custom.period, 250ms);
    EXPECT_EQ(custom.spawn_animation, SheetMetadata::SpawnAnimation::toss);
    EXPECT_TRUE(custom.unseen);
    EXPECT_EQ(custom.gore, Color::hex(0x12AB34));
}

TEST(SheetMetadata, TheErrorNamesAnInvalidSetting) {
    for (const std::string setting : {"legs=8", "facings=0", "facings", "period=soon", "entrance=door",
                                      "gore=red", "gore=12345", "tinted=112233,445566", "unseen=0"}) {
        try {
            read_sheet_metadata("moth", "/* layout: hover=1 " + setting + " */");
            ADD_FAILURE() << setting;
        } catch (const RuntimeError& error) {
            EXPECT_EQ(error.what(), "the layout of the sheet moth has a wrong setting: " + setting);
        }
    }
}

TEST(EntityRenderer, EverySheetFitsItsEntitysRadiusAndIsAnimated) {
    SpriteFixture fixture;
    for (const EntityType type : fixture.types()) {
        const EntitySprites& sprites = *fixture.entity_renderer.sprites_of(type);
        const Bitmap& first = sprites.sprite({.type = type}, 1s);
        const float size = static_cast<float>(std::max(first.area().w, first.area().h)) * units_per_pixel;
        EXPECT_GE(size, 2 * def(type).radius) << def(type).id;
        EXPECT_LE(size, 2.5F * def(type).radius + 20) << def(type).id;

        const auto differs_after = [&](float fraction) {
            return !same(first,
                         sprites.sprite({.type = type, .walked = fraction * 30}, 1s + RenderTime(fraction)));
        };
        EXPECT_TRUE(std::ranges::any_of(std::array{0.1F, 0.3F, 0.45F, 0.7F}, differs_after)) << def(type).id;
    }
}

TEST(EntityRenderer, EveryTypeIsDrawnWithAnyAppearance) {
    SpriteFixture fixture;
    for (const EntityType type : enum_values<EntityType>()) {
        for (const Pose pose : enum_values<Pose>()) {
            const Appearance extreme{{.facing = 127, .pose = pose, .flags = 255}, 255};
            const EntityView entity{.type = type,
                                    .emerged = pose == Pose::idle ? 0.5F : 1,
                                    .flash = pose == Pose::idle ? 0 : 0.1F,
                                    .appearance = extreme};
            EXPECT_GT(painted(fixture.render_entity(entity)), 0) << def(type).id;
        }
    }
}

TEST(EntityRenderer, EveryMonsterThatCanBeSeenHasEyesThatShowThroughTrees) {
    SpriteFixture fixture;
    for (const EntityType type : fixture.types(EntityClass::monster)) {
        int eyes = 0;
        // The monster may be blinking at one of these times, but not at both.
        for (const RenderTime now : {1s, 2s}) {
            fixture.context.now = now;
            const Bitmap picture = fixture.render_entity({.type = type, .facing = {0, 1}});
            eyes += count_color(picture, picture.area(), eye_color);
        }
        EXPECT_EQ(eyes == 0, fixture.entity_renderer.sprites_of(type)->metadata().unseen) << def(type).id;
    }
}

TEST(EntityRenderer, NoTwoMonstersShareASilhouette) {
    SpriteFixture fixture;
    const std::vector<EntityType> types = fixture.types(EntityClass::monster);
    std::vector<Bitmap> pictures_by_type;
    pictures_by_type.reserve(types.size());
    for (const EntityType type : types) {
        pictures_by_type.push_back(fixture.render_entity({.type = type, .flash = 1}));
    }
    for (std::size_t a = 0; a < types.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const int in_only_one =
                count_where(pictures_by_type[a].area(), [&, floor_pixel = to_pixel(floor_color)](Point at) {
                    return (pictures_by_type[a].at(at) == floor_pixel) !=
                           (pictures_by_type[b].at(at) == floor_pixel);
                });
            EXPECT_GT(in_only_one * 4, std::max(painted(pictures_by_type[a]), painted(pictures_by_type[b])))
                << def(types[a]).id << " and " << def(types[b]).id;
        }
    }
}

TEST(EntityRenderer, EveryMonsterShowsATelegraphAndASpawnAnimationEvenWithFlashesOff) {
    SpriteFixture fixture;
    fixture.context.options.flash = 0;
    for (const EntityType type : fixture.types(EntityClass::monster)) {
        SCOPED_TRACE(def(type).id);
        const EntityView in_windup{.type = type, .appearance = {{.pose = Pose::windup}}};
        expect_all_differ(
            {fixture.render_entity({.type = type}), fixture.render_entity({.type = type, .emerged = 0.5F})},
            30);
        if (!fixture.entity_renderer.sprites_of(type)->metadata().unseen) {
            expect_all_differ({fixture.render_entity({.type = type}), fixture.render_entity(in_windup)}, 30);
        }
    }
    EXPECT_EQ(painted(fixture.render_overlays({})), 0);
    EXPECT_GT(painted_near(fixture.render_overlays({.appearance = {{.pose = Pose::windup}}}), {0, -38}), 20);
}

TEST(EntityRenderer, ADartShowsItsLineOfFlightAndABlinkerWhereItWillLand) {
    SpriteFixture fixture;
    const auto aiming = [&](EntityType type, Pose pose) {
        return fixture.render_entity({.type = type, .facing = {0, 1}, .appearance = {{.pose = pose}}}, 170);
    };
    const Bitmap dart = aiming(EntityType::dart, Pose::windup);
    EXPECT_GT(painted_near(dart, {0, 300}), 0);
    EXPECT_EQ(painted_near(dart, {300, 0}), 0);
    EXPECT_EQ(painted_near(aiming(EntityType::dart, Pose::attacking), {0, 300}), 0);

    const Bitmap blinker = aiming(EntityType::blinker, Pose::windup);
    EXPECT_GT(painted_near(blinker, {0, def(EntityType::blinker).attack_radius}), 40);
    EXPECT_EQ(painted_near(blinker, {0, 300}), 0);
}

TEST(EntityRenderer, AStunnerShowsItsBurstRadius) {
    SpriteFixture fixture;
    const Bitmap lit =
        fixture.render_entity({.type = EntityType::stunner, .appearance = {{.pose = Pose::windup}}}, 80);
    EXPECT_GT(painted_near(lit, {def(EntityType::stunner).attack_radius, 0}), 0);
    EXPECT_EQ(painted_near(lit, {def(EntityType::stunner).attack_radius + 20, 0}), 0);
}

TEST(EntityRenderer, ShowsSpeedTiersInGreenBlueAndRed) {
    SpriteFixture fixture;
    for (const EntityType type : {EntityType::spider, EntityType::large, EntityType::spitter}) {
        const Bitmap plain = fixture.render_entity({.type = type});
        for (const auto& [tier, channel] : {std::pair{SpeedTier::green, &Color::g},
                                            {SpeedTier::blue, &Color::b},
                                            {SpeedTier::red, &Color::r}}) {
            const Bitmap picture = fixture.render_entity(
                {.type = type, .appearance = {.variant = static_cast<std::uint8_t>(tier)}});
            const auto in_that_color = [&](Point at) {
                const Color color = Color::hex(picture.at(at));
                return picture.at(at) != plain.at(at) &&
                       color.*channel == std::max({color.r, color.g, color.b});
            };
            EXPECT_GE(count_where(picture.area(), in_that_color), 16) << def(type).id;
        }
    }
}

TEST(EntityRenderer, EachPickupAndEachHueOfANegativeLooksDifferent) {
    SpriteFixture fixture;
    std::vector<Bitmap> pickups;
    std::vector<Bitmap> negatives;
    for (const Item item : enum_values<Item>()) {
        const auto variant = static_cast<std::uint8_t>(item);
        pickups.push_back(
            fixture.render_entity({.type = EntityType::pickup, .appearance = {.variant = variant}}));
        negatives.push_back(fixture.render_entity(
            {.type = EntityType::negative,
             .appearance = {.variant = static_cast<std::uint8_t>(255 - variant * 36)}}));
    }
    expect_all_differ(pickups, 80);
    expect_all_differ(negatives, 40);
}

TEST(EntityRenderer, APickupIsThrownUpAndThenSettles) {
    const EntitySprites sprites(def(EntityType::pickup));
    const auto height = [&](Seconds age) { return -sprites.draw_position({.age = age}, 1s).y; };
    EXPECT_GT(height(150ms), height(0s) + 10);
    EXPECT_EQ(height(1s), height(0s));
}

TEST(EntityRenderer, AWebWearsAway) {
    SpriteFixture fixture;
    const auto pixels_left = [&](Pose pose, Seconds pose_age) {
        return painted(fixture.render_entity(
            {.type = EntityType::web, .appearance = {{.pose = pose}}, .pose_age = pose_age}));
    };
    EXPECT_GT(pixels_left(Pose::idle, 1s), pixels_left(Pose::fading, 300ms));
    EXPECT_GT(pixels_left(Pose::fading, 300ms), pixels_left(Pose::fading, 1s));
    EXPECT_GT(pixels_left(Pose::fading, 9s), 0);
}

TEST(EntityRenderer, APickupShowsThroughWhatStandsInFrontOfItAndAMonsterDoesNot) {
    SpriteFixture fixture;
    const auto over_the_trees = [&](EntityType type) {
        Bitmap target = fixture.prepare_target({.type = type}, 28);
        fixture.entity_renderer.draw_air(target, fixture.context);
        return painted(target);
    };
    EXPECT_GT(over_the_trees(EntityType::pickup), 50);
    EXPECT_EQ(over_the_trees(EntityType::stalker), 0);
}

TEST(EntityRenderer, AShadowInTheCampaignDarkensAFloorOfAnyColour) {
    SpriteFixture fixture;
    fixture.context.view.mode = Mode::campaign;
    constexpr Color clay = Color::hex(0x804030);
    Bitmap target = fixture.prepare_target({}, 28);
    target.fill(target.area(), clay);
    fixture.entity_renderer.draw_beneath(target, fixture.context.view.entities[0], fixture.context);
    const Color shaded = Color::hex(target.at(world_to_pixel(entity_position)));
    EXPECT_LT(shaded.r, clay.r);
    EXPECT_GT(shaded.r, shaded.g);
}

TEST(EntityRenderer, TheCompanionDoesNotBlinkWhileSheHides) {
    SpriteFixture fixture;
    const EntityView hiding{
        .type = EntityType::companion, .appearance = {{.pose = Pose::fading}}, .pose_age = 9s};
    const int first = painted(fixture.render_entity(hiding));
    fixture.context.now += 120ms;
    EXPECT_EQ(painted(fixture.render_entity(hiding)), first);
}

TEST(EntityRenderer, AWispIsOnlyItsLightUntilItIsHit) {
    SpriteFixture fixture;
    EXPECT_EQ(painted(fixture.render_entity({.type = EntityType::wisp})), 0);
    EXPECT_GT(painted(fixture.render_entity({.type = EntityType::wisp, .flash = 0.5F})), 100);

    const Bitmap light = fixture.render_overlays({.type = EntityType::wisp});
    const auto green_at = [&](float east) {
        return Color::hex(light.at(world_to_pixel(entity_position + Vec2{east, 0}))).g;
    };
    const float radius = def(EntityType::wisp).light_radius;
    EXPECT_GT(green_at(0), 2 * floor_color.g);
    EXPECT_GT(green_at(0), green_at(radius * 0.8F));
    EXPECT_GT(green_at(radius * 0.8F), floor_color.g);
    EXPECT_EQ(green_at(radius * 1.1F), floor_color.g);

    const EntityView flaring{.type = EntityType::wisp, .appearance = {{.pose = Pose::windup}}};
    EXPECT_EQ(painted(fixture.render_entity(flaring)), 0);
    EXPECT_GT(Color::hex(fixture.render_overlays(flaring).at(world_to_pixel(entity_position))).r,
              2 * Color::hex(light.at(world_to_pixel(entity_position))).r);
}

TEST(EntityRenderer, EachEntityFlagLooksDifferent) {
    SpriteFixture fixture;
    const auto entity_with = [&](EntityFlag flag) {
        return fixture.render_entity(entity_with_flag(EntityType::dart, flag));
    };
    const auto overlays_with = [&](EntityFlag flag) {
        return fixture.render_overlays(entity_with_flag(EntityType::dart, flag));
    };
    expect_all_differ({entity_with(EntityFlag::has_facing), entity_with(EntityFlag::invulnerable),
                       entity_with(EntityFlag::front_shield), entity_with(EntityFlag::chilled)},
                      30);
    expect_all_differ({overlays_with(EntityFlag::has_facing), overlays_with(EntityFlag::burning),
                       overlays_with(EntityFlag::chilled), overlays_with(EntityFlag::straggler)},
                      8);
}

} // namespace
} // namespace buckshot::render::sprites
