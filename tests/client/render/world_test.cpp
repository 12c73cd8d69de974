#include "client/gfx/player_colors.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/effects/particles.hpp"
#include "client/render/entities/spawn_animations.hpp"
#include "client/render/scenery/prop_renderer.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

constexpr Point small_screen{640, 360};
constexpr Color spider_back = Color::hex(0x542878);
constexpr Vec2 beside_player = tuning::world.centre() + Vec2{80, 0};

/// The position of a tree well inside the world, with no other tree near enough to cover it.
Vec2 lone_tree(Seed seed) {
    const std::vector<Plant> trees = generate_forest(seed).trees;
    const auto alone = [&](const Plant& tree) {
        const auto near = [&](const Plant& other) { return distance(other.position, tree.position) < 170; };
        return tuning::world.expanded(-640).contains(tree.position) &&
               std::ranges::count_if(trees, near) == 1;
    };
    const auto found = std::ranges::find_if(trees, alone);
    return trees.at(static_cast<std::size_t>(found - trees.begin())).position;
}

int brightness(const Bitmap& picture, Rect area) {
    int sum = 0;
    const int count = count_where(area, [&](Point at) {
        const Color color = Color::hex(picture.at(at));
        sum += color.r + color.g + color.b;
        return true;
    });
    return sum / count;
}

TEST(Floor, IsACheckerboardOf48Units) {
    RenderFixture fixture;
    fixture.step();
    const Bitmap picture = fixture.world();
    for (int row = 21; row < 25; ++row) {
        for (int column = 21; column < 25; ++column) {
            const Vec2 corner = fixture.renderer.to_screen(to_vec({column, row}) * 48);
            const Rect tile{round_to_int(corner.x), round_to_int(corner.y), 48, 48};
            const auto shade = static_cast<std::size_t>(row + column) % 2;
            EXPECT_GT(count_color(picture, tile, night_forest.floor.checkers[shade]), 48 * 48 / 3);
            EXPECT_EQ(count_color(picture, tile, night_forest.floor.checkers[1 - shade]), 0);
        }
    }
}

TEST(Floor, DarkensTowardTheCorners) {
    RenderFixture fixture(small_screen);
    fixture.step();
    const Bitmap picture = fixture.world();
    EXPECT_LT(brightness(picture, {0, 0, 60, 40}), brightness(picture, {250, 130, 60, 40}) * 3 / 4);
}

TEST(Shade, CoversTheWholeWorldAndThePlayer) {
    RenderFixture fixture(small_screen);
    fixture.step();
    fixture.renderer.draw_world(white);
    const Bitmap picture = fixture.capture();
    // SDL's blending rounds the player's shadow down a little.
    const auto unshaded = [&](Point at) { return Color::hex(picture.at(at)).b < 250; };
    EXPECT_EQ(count_where(picture.area(), unshaded), 0);
}

TEST(Trees, HideAllButTheEyesOfWhatIsNorthAndAreDrawnBehindWhatIsSouth) {
    const auto shown = [](float south_of_tree) {
        RenderFixture fixture(small_screen);
        const Vec2 tree = lone_tree(fixture.view.seed);
        fixture.player().position = tree + Vec2{-8, south_of_tree};
        fixture.view.players.push_back(
            {.id = teammate, .color_index = 1, .position = tree + Vec2{16, south_of_tree}});
        fixture.step({});
        const Bitmap picture = fixture.world();
        const Rect area = fixture.around(tree, 100);
        // Draw the spider separately, because players are drawn over any spider that overlaps them.
        fixture.view.players = {{.id = me, .position = tree + Vec2{0, 140}}};
        fixture.view.entities.push_back(
            {.id = 1, .position = tree + Vec2{0, south_of_tree * 1.5F}, .facing = {0, 1}});
        fixture.step({});
        const Bitmap spider = fixture.world();
        const Rect spider_area = fixture.around(tree, 100);
        return std::array{count_color(picture, area, player_color(0)) > 0,
                          count_color(picture, area, player_color(1)) > 0,
                          count_color(spider, spider_area, spider_back) > 0,
                          count_color(spider, spider_area, eye_color) > 0};
    };
    EXPECT_EQ(shown(-26), (std::array{false, false, false, true}));
    EXPECT_EQ(shown(16), (std::array{true, true, true, true}));
}

TEST(Trees, TurnSeeThroughWhileTheyHideThePlayerAndThenOpaqueAgain) {
    RenderFixture fixture(small_screen);
    const Vec2 under_canopy = lone_tree(fixture.view.seed) - Vec2{0, 30};
    const auto player_shows_after = [&](Seconds time) {
        fixture.player().position = under_canopy;
        fixture.player().color_index = 0;
        fixture.step(time);
        const Bitmap first = fixture.world();
        fixture.player().color_index = 1;
        fixture.step({});
        return count_changed(first, fixture.world(), fixture.around(under_canopy, 40)) > 0;
    };
    EXPECT_FALSE(player_shows_after({}));
    EXPECT_TRUE(player_shows_after(200ms));
    fixture.player().position = tuning::world.centre();
    fixture.step(200ms);
    EXPECT_FALSE(player_shows_after({}));
}

TEST(Trees, SwayAndSoDoesTheGrass) {
    const PropRenderer props(night_forest, 0);
    const auto picture = [&](RenderTime now, bool of_grass) {
        Bitmap target(square(world_to_pixel(props.trees()[90].position), 80));
        of_grass ? props.draw_grass(target, now) : props.draw_tree(target, 90, {.now = now});
        return target;
    };
    for (const bool of_grass : {false, true}) {
        EXPECT_FALSE(same(picture(0s, of_grass), picture(1200ms, of_grass)));
    }
}

TEST(Monsters, EverySpiderHasASpriteThatFitsItsRadiusAndWalksAndTurns) {
    for (const EntityType spider : {EntityType::spider, EntityType::large, EntityType::spiderling}) {
        const EntityDef& entity_def = def(spider);
        const SpriteSheet sheet(entity_def.id, sixteen_direction_rows);
        const auto width = static_cast<float>(sheet.facing({0, 1}, 0).area().w) * units_per_pixel;
        EXPECT_GE(width, 2 * entity_def.radius) << entity_def.id;
        EXPECT_LE(width, 3.6F * entity_def.radius) << entity_def.id;
        EXPECT_FALSE(same(sheet.facing({1, 0}, 0), sheet.facing({1, 0}, 1))) << entity_def.id;
        for (int dir = 0; dir < 16; ++dir) {
            const float angle = static_cast<float>(dir) * tau / 16;
            const Bitmap& sprite = sheet.facing(direction(angle), 0);
            // A spider's eyes are on the side that it faces, allowing for their height above the floor.
            const auto ahead = [&](Point at) {
                return sprite.at(at) == to_pixel(eye_color) &&
                       dot(to_vec(at) + Vec2{0.5F, 1}, direction(angle)) > 0;
            };
            EXPECT_GE(count_where(sprite.area(), ahead), 2) << entity_def.id << dir;
            EXPECT_NE(&sprite, &sheet.facing(direction(angle + tau / 16), 0));
        }
    }
}

TEST(Monsters, BurrowUpAndFlashPaleWhenHit) {
    RenderFixture fixture(small_screen);
    const auto render_spider = [&](float emerged, float flash) {
        fixture.view.entities = {{.id = 1, .position = beside_player, .emerged = emerged, .flash = flash}};
        fixture.step({});
        return fixture.world();
    };
    const Bitmap plain = render_spider(1, 0);
    const Rect area = fixture.around(beside_player, 30);
    EXPECT_GT(count_color(plain, area, eye_color), 0);
    EXPECT_EQ(count_color(render_spider(0, 0), area, eye_color), 0);
    EXPECT_GT(count_color(render_spider(0.5F, 0), area, soil_colors[0]), 0);
    EXPECT_GT(brightness(render_spider(1, 1), area), brightness(plain, area) * 3 / 2);
}

TEST(Monsters, Blink) {
    RenderFixture fixture(small_screen);
    fixture.view.entities = {{.id = 1, .position = beside_player}};
    int frames_with_eyes_shut = 0;
    for (int frame = 0; frame < 30; ++frame) {
        fixture.step(100ms);
        frames_with_eyes_shut +=
            count_color(fixture.world(), fixture.around(beside_player, 30), eye_color) == 0 ? 1 : 0;
    }
    EXPECT_GE(frames_with_eyes_shut, 1);
    EXPECT_LE(frames_with_eyes_shut, 3);
}

TEST(Players, HaveSixteenClearlyDifferentColours) {
    for (int a = 0; a < tuning::max_players; ++a) {
        for (int b = 0; b < a; ++b) {
            const Color x = player_color(a);
            const Color y = player_color(b);
            EXPECT_GT(std::hypot(x.r - y.r, x.g - y.g, x.b - y.b), 75) << a << " and " << b;
        }
    }
}

TEST(Players, LookDifferentInEachState) {
    const std::vector<PlayerView> states{{},
                                         {.velocity = {210, 0}},
                                         {.aim = {1024}},
                                         {.life_state = LifeState::cocooned},
                                         {.life_state = LifeState::away},
                                         {.shielded = true},
                                         {.reload = 0.5F},
                                         {.hp = 10}};
    RenderFixture fixture(small_screen);
    std::vector<Bitmap> seen;
    for (const PlayerView& state : states) {
        fixture.player() = state;
        fixture.player().id = me;
        fixture.player().position = tuning::world.centre();
        fixture.step({});
        const Bitmap picture = fixture.world();
        EXPECT_TRUE(std::ranges::none_of(seen, [&](const Bitmap& other) { return same(other, picture); }))
            << seen.size();
        seen.push_back(picture);
    }
}

TEST(Effects, AShotLightsTheGroundUnlessFlashesAreOff) {
    const auto gain = [](float setting) {
        RenderFixture fixture(small_screen);
        fixture.options = {.shake = 0, .flash = setting};
        fixture.step();
        const Rect ground = fixture.around(beside_player + Vec2{0, 50}, 10);
        const int before = brightness(fixture.world(), ground);
        fixture.emit(EventKind::shot);
        fixture.step({});
        return brightness(fixture.world(), ground) - before;
    };
    EXPECT_GT(gain(1), gain(0.5F));
    EXPECT_GT(gain(0.5F), 10);
    EXPECT_EQ(gain(0), 0);
}

TEST(Effects, AKillLeavesASplatThatFadesAndThatANewRunClears) {
    RenderFixture control(small_screen);
    RenderFixture with_kill(small_screen);
    const auto stained_after = [&](Seconds time) {
        control.step(time);
        with_kill.step(time);
        return !same(control.world(), with_kill.world());
    };
    const Event kill{.kind = EventKind::kill, .position = beside_player};
    with_kill.view.events = {kill};
    EXPECT_TRUE(stained_after({}));
    EXPECT_TRUE(stained_after(5s));
    EXPECT_FALSE(stained_after(5s));
    with_kill.view.events = {kill};
    EXPECT_TRUE(stained_after({}));
    control.view.run = with_kill.view.run = 2;
    EXPECT_FALSE(stained_after({}));
}

TEST(Effects, AreBoundedHoweverMuchHappens) {
    const EntityRenderer entity_renderer;
    Particles effects(entity_renderer);
    RenderContext context;
    for (int i = 0; i < 400 * static_cast<int>(EventKind::count); ++i) {
        context.view.events.push_back({.kind = static_cast<EventKind>(i % static_cast<int>(EventKind::count)),
                                       .entity = static_cast<EntityId>(i + 1)});
    }
    effects.update(context);
    EXPECT_EQ(effects.size(), Particles::max_particles + Particles::max_rings + Particles::max_shells +
                                  Particles::max_stains + Particles::max_corpses);
}

TEST(Effects, TheRingBufferOverwritesTheOldest) {
    RingBuffer<int, 3> buffer;
    for (int i = 1; i <= 5; ++i) {
        buffer.add(i);
    }
    EXPECT_EQ((std::array{buffer[0], buffer[1], buffer[2]}), (std::array{3, 4, 5}));
}

TEST(GameRenderer, LooksTheSameAtAnyFrameRate) {
    // The frame rates are powers of two, so that both runs' frame times add up exactly.
    const auto render_at = [](int frames_per_second) {
        RenderFixture fixture(small_screen);
        fixture.options = {.camera_lead = true, .pointer = Vec2{400, 100}};
        fixture.player().position = lone_tree(fixture.view.seed) - Vec2{0, 30};
        for (const EventKind kind :
             {EventKind::shot, EventKind::kill, EventKind::player_hurt, EventKind::wave}) {
            fixture.emit(kind);
        }
        fixture.step({});
        for (int frame = 0; frame < frames_per_second / 8; ++frame) {
            fixture.step(Seconds(1) / frames_per_second);
        }
        fixture.renderer.draw_world();
        fixture.renderer.draw_hud();
        return fixture.capture();
    };
    EXPECT_TRUE(same(render_at(32), render_at(256)));
}

TEST(GameRenderer, DrawsAnythingAnywhereOnAnyScreen) {
    Random random{7};
    const auto anywhere = [&] { return Vec2{random.range(-50, 2250), random.range(-50, 2250)}; };
    for (const Point screen : {Point{1, 1}, Point{3, 500}, Point{333, 7}, Point{1283, 719}}) {
        RenderFixture fixture(screen);
        for (std::uint32_t i = 0; i < 8; ++i) {
            const auto type = static_cast<EntityType>(random.next_int(entity_defs.size()));
            fixture.player().position = anywhere();
            fixture.player().velocity = {1, 1};
            fixture.view.players.push_back(
                {.id = PlayerId{i + 2}, .color_index = random.next_int(16), .position = anywhere()});
            fixture.view.map_pings.push_back({PlayerId{i * 2}, anywhere()});
            fixture.view.entities.push_back(
                {.id = i, .type = type, .position = anywhere(), .emerged = random.next_float()});
            fixture.emit(static_cast<EventKind>(i));
            fixture.step();
            fixture.renderer.draw_hud();
            constexpr Color unpainted = Color::hex(0x123456);
            fixture.canvas.clear(unpainted);
            EXPECT_EQ(count_color(fixture.world(), {0, 0, screen.x, screen.y}, unpainted), 0);
        }
    }
}

TEST(GameRenderer, TheTitleBackgroundHasWanderingSpidersAndNoHud) {
    RenderFixture fixture(small_screen);
    fixture.step();
    fixture.renderer.update_title_background(1s);
    const Bitmap first = fixture.world();
    EXPECT_GT(count_color(first, first.area(), eye_color), 0);
    EXPECT_EQ(count_color(fixture.hud(), first.area(), {}), small_screen.x * small_screen.y);
    fixture.renderer.update_title_background(1s);
    EXPECT_FALSE(same(first, fixture.world()));
}

TEST(Players, ShowWholeUnderAPileOfAnyMonster) {
    for (const EntityType type : {EntityType::spiderling, EntityType::large, EntityType::monkey}) {
        RenderFixture fixture(small_screen);
        fixture.view.players.push_back({.id = teammate, .color_index = 1, .position = beside_player});
        const auto colors_shown = [&] {
            fixture.step({});
            const Bitmap picture = fixture.world();
            return std::array{count_color(picture, picture.area(), player_color(0)),
                              count_color(picture, picture.area(), player_color(1))};
        };
        const auto uncovered = colors_shown();
        for (const PlayerView& player : fixture.view.players) {
            for (const Vec2 offset : {Vec2{0, 9}, {-9, 10}, {9, 10}, {0, 20}}) {
                const auto id = static_cast<EntityId>(fixture.view.entities.size() + 1);
                fixture.view.entities.push_back(
                    {.id = id, .type = type, .position = player.position + offset});
            }
        }
        EXPECT_EQ(colors_shown(), uncovered) << def(type).id;
    }
}

} // namespace
} // namespace buckshot::render
