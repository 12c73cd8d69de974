#include "client/gfx/player_colors.hpp"
#include "client/render/effects/particles.hpp"
#include "client/render/entities/spawn_animations.hpp"
#include "client/render/scenery/prop_renderer.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

constexpr Point small_screen{640, 360};
constexpr Color spider_back = Color::hex(0x542878);
constexpr Vec2 beside_player = rules::world.centre() + Vec2{80, 0};

/// A tree well inside the world, with no other in front of it.
Vec2 lone_tree(Seed seed) {
    const std::vector<Plant> trees = grow_forest(seed).trees;
    const auto alone = [&](const Plant& tree) {
        const auto near = [&](const Plant& other) { return distance(other.position, tree.position) < 170; };
        return rules::world.grown(-640).contains(tree.position) && std::ranges::count_if(trees, near) == 1;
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
    Studio studio;
    studio.step();
    const Bitmap picture = studio.world();
    for (int row = 21; row < 25; ++row) {
        for (int column = 21; column < 25; ++column) {
            const Vec2 corner = studio.scene.to_screen(to_vec({column, row}) * 48);
            const Rect tile{nearest(corner.x), nearest(corner.y), 48, 48};
            const auto shade = static_cast<std::size_t>(row + column) % 2;
            EXPECT_GT(count_color(picture, tile, night_forest.floor.checkers[shade]), 48 * 48 / 3);
            EXPECT_EQ(count_color(picture, tile, night_forest.floor.checkers[1 - shade]), 0);
        }
    }
}

TEST(Floor, DarkensTowardTheCorners) {
    Studio studio(small_screen);
    studio.step();
    const Bitmap picture = studio.world();
    EXPECT_LT(brightness(picture, {0, 0, 60, 40}), brightness(picture, {250, 130, 60, 40}) * 3 / 4);
}

TEST(Shade, CoversTheWholeWorldAndThePlayer) {
    Studio studio(small_screen);
    studio.step();
    studio.scene.draw_world(white);
    const Bitmap picture = studio.capture();
    // SDL's blending rounds the player's shadow down a little.
    const auto unshaded = [&](Point at) { return Color::hex(picture.at(at)).b < 250; };
    EXPECT_EQ(count_where(picture.area(), unshaded), 0);
}

TEST(Trees, CoverAllButTheEyesOfWhoIsNorthOfThemAndStandBehindWhoIsSouth) {
    const auto shown = [](float south_of_tree) {
        Studio studio(small_screen);
        const Vec2 tree = lone_tree(studio.view.seed);
        studio.player().position = tree + Vec2{-8, south_of_tree};
        studio.view.players.push_back({.id = teammate, .hat = 1, .position = tree + Vec2{16, south_of_tree}});
        studio.step({});
        const Bitmap picture = studio.world();
        const Rect area = studio.around(tree, 100);
        // By itself, since players are drawn over a spider that is upon them.
        studio.view.players = {{.id = me, .position = tree + Vec2{0, 140}}};
        studio.view.monsters.push_back(
            {.id = 1, .position = tree + Vec2{0, south_of_tree * 1.5F}, .facing = {0, 1}});
        studio.step({});
        const Bitmap spider = studio.world();
        const Rect lair = studio.around(tree, 100);
        return std::array{
            count_color(picture, area, hat_color(0)) > 0, count_color(picture, area, hat_color(1)) > 0,
            count_color(spider, lair, spider_back) > 0, count_color(spider, lair, eye_color) > 0};
    };
    EXPECT_EQ(shown(-26), (std::array{false, false, false, true}));
    EXPECT_EQ(shown(16), (std::array{true, true, true, true}));
}

TEST(Trees, ThinWhileTheyHideThePlayerAndThenGrowBack) {
    Studio studio(small_screen);
    const Vec2 under_canopy = lone_tree(studio.view.seed) - Vec2{0, 30};
    const auto hat_shows_after = [&](Seconds time) {
        studio.player().position = under_canopy;
        studio.player().hat = 0;
        studio.step(time);
        const Bitmap first = studio.world();
        studio.player().hat = 1;
        studio.step({});
        return count_changed(first, studio.world(), studio.around(under_canopy, 40)) > 0;
    };
    EXPECT_FALSE(hat_shows_after({}));
    EXPECT_TRUE(hat_shows_after(200ms));
    studio.player().position = rules::world.centre();
    studio.step(200ms);
    EXPECT_FALSE(hat_shows_after({}));
}

TEST(Trees, SwayAndSoDoesTheGrass) {
    const Woods woods(night_forest, 0);
    const auto picture = [&](SceneTime now, bool of_grass) {
        Bitmap frame(square(to_art(woods.trees()[90].position), 80));
        of_grass ? woods.draw_grass(frame, now) : woods.draw_tree(frame, 90, now);
        return frame;
    };
    for (const bool of_grass : {false, true}) {
        EXPECT_FALSE(same(picture(0s, of_grass), picture(1200ms, of_grass)));
    }
}

TEST(Monsters, EverySpiderHasASpriteThatFitsItsRadiusAndWalksAndTurns) {
    for (const MonsterKind spider : {MonsterKind::spider, MonsterKind::large, MonsterKind::spiderling}) {
        const MonsterTraits& kind = traits(spider);
        const Sheet sheet(kind.id, sixteen_ways);
        const auto width = static_cast<float>(sheet.facing({0, 1}, 0).area().w) * units_per_pixel;
        EXPECT_GE(width, 2 * kind.radius) << kind.id;
        EXPECT_LE(width, 3.6F * kind.radius) << kind.id;
        EXPECT_FALSE(same(sheet.facing({1, 0}, 0), sheet.facing({1, 0}, 1))) << kind.id;
        for (int way = 0; way < 16; ++way) {
            const float angle = static_cast<float>(way) * tau / 16;
            const Bitmap& sprite = sheet.facing(direction(angle), 0);
            // Its eyes are on the side that it faces, allowing for their height above the floor.
            const auto ahead = [&](Point at) {
                return sprite.at(at) == to_pixel(eye_color) &&
                       dot(to_vec(at) + Vec2{0.5F, 1}, direction(angle)) > 0;
            };
            EXPECT_GE(count_where(sprite.area(), ahead), 2) << kind.id << way;
            EXPECT_NE(&sprite, &sheet.facing(direction(angle + tau / 16), 0));
        }
    }
}

TEST(Monsters, BurrowUpAndFlashPaleWhenHit) {
    Studio studio(small_screen);
    const auto look = [&](float emerged, float flash) {
        studio.view.monsters = {{.id = 1, .position = beside_player, .emerged = emerged, .flash = flash}};
        studio.step({});
        return studio.world();
    };
    const Bitmap plain = look(1, 0);
    const Rect area = studio.around(beside_player, 30);
    EXPECT_GT(count_color(plain, area, eye_color), 0);
    EXPECT_EQ(count_color(look(0, 0), area, eye_color), 0);
    EXPECT_GT(count_color(look(0.5F, 0), area, soil_colors[0]), 0);
    EXPECT_GT(brightness(look(1, 1), area), brightness(plain, area) * 3 / 2);
}

TEST(Monsters, Blink) {
    Studio studio(small_screen);
    studio.view.monsters = {{.id = 1, .position = beside_player}};
    int shut = 0;
    for (int frame = 0; frame < 30; ++frame) {
        studio.step(100ms);
        shut += count_color(studio.world(), studio.around(beside_player, 30), eye_color) == 0 ? 1 : 0;
    }
    EXPECT_GE(shut, 1);
    EXPECT_LE(shut, 3);
}

TEST(Players, HaveSixteenClearlyDifferentHats) {
    for (int a = 0; a < rules::max_players; ++a) {
        for (int b = 0; b < a; ++b) {
            const Color x = hat_color(a);
            const Color y = hat_color(b);
            EXPECT_GT(std::hypot(x.r - y.r, x.g - y.g, x.b - y.b), 75) << a << " and " << b;
        }
    }
}

TEST(Players, LookDifferentInEachState) {
    const std::vector<PlayerView> states{{},
                                         {.velocity = {210, 0}},
                                         {.aim = {1024}},
                                         {.stance = Stance::cocooned},
                                         {.stance = Stance::away},
                                         {.shielded = true},
                                         {.reload = 0.5F},
                                         {.hp = 10}};
    Studio studio(small_screen);
    std::vector<Bitmap> seen;
    for (const PlayerView& state : states) {
        studio.player() = state;
        studio.player().id = me;
        studio.player().position = rules::world.centre();
        studio.step({});
        const Bitmap picture = studio.world();
        EXPECT_TRUE(std::ranges::none_of(seen, [&](const Bitmap& other) { return same(other, picture); }))
            << seen.size();
        seen.push_back(picture);
    }
}

TEST(Effects, AShotLightsTheGroundUnlessFlashesAreOff) {
    const auto gain = [](float setting) {
        Studio studio(small_screen);
        studio.options = {.shake = 0, .flash = setting};
        studio.step();
        const Rect ground = studio.around(beside_player + Vec2{0, 50}, 10);
        const int before = brightness(studio.world(), ground);
        studio.tell(EventKind::shot);
        studio.step({});
        return brightness(studio.world(), ground) - before;
    };
    EXPECT_GT(gain(1), gain(0.5F));
    EXPECT_GT(gain(0.5F), 10);
    EXPECT_EQ(gain(0), 0);
}

TEST(Effects, AKillLeavesASplatThatFadesAndThatANewRunClears) {
    Studio calm(small_screen);
    Studio bloody(small_screen);
    const auto stained_after = [&](Seconds time) {
        calm.step(time);
        bloody.step(time);
        return !same(calm.world(), bloody.world());
    };
    const Event kill{.kind = EventKind::kill, .position = beside_player};
    bloody.view.events = {kill};
    EXPECT_TRUE(stained_after({}));
    EXPECT_TRUE(stained_after(5s));
    EXPECT_FALSE(stained_after(5s));
    bloody.view.events = {kill};
    EXPECT_TRUE(stained_after({}));
    calm.view.run = bloody.view.run = 2;
    EXPECT_FALSE(stained_after({}));
}

TEST(Effects, AreBoundedHoweverMuchHappens) {
    const Bestiary bestiary;
    Effects effects(bestiary);
    Moment moment;
    for (int i = 0; i < 400 * static_cast<int>(EventKind::count); ++i) {
        moment.view.events.push_back(
            {.kind = static_cast<EventKind>(i % static_cast<int>(EventKind::count))});
    }
    effects.update(moment);
    EXPECT_EQ(effects.size(), Effects::max_particles + Effects::max_rings + Effects::max_shells +
                                  Effects::max_stains + Effects::max_corpses);
}

TEST(Effects, TheOldestMakeWay) {
    Recent<int, 3> recent;
    for (int i = 1; i <= 5; ++i) {
        recent.add(i);
    }
    EXPECT_EQ((std::array{recent[0], recent[1], recent[2]}), (std::array{3, 4, 5}));
}

TEST(Scene, LooksTheSameAtAnyFrameRate) {
    // Powers of two, so that both clocks add up exactly.
    const auto film = [](int frames_per_second) {
        Studio studio(small_screen);
        studio.options = {.camera_lead = true, .pointer = Vec2{400, 100}};
        studio.player().position = lone_tree(studio.view.seed) - Vec2{0, 30};
        for (const EventKind kind : {EventKind::shot, EventKind::kill, EventKind::bite, EventKind::wave}) {
            studio.tell(kind);
        }
        studio.step({});
        for (int frame = 0; frame < frames_per_second / 8; ++frame) {
            studio.step(Seconds(1) / frames_per_second);
        }
        studio.scene.draw_world();
        studio.scene.draw_hud();
        return studio.capture();
    };
    EXPECT_TRUE(same(film(32), film(256)));
}

TEST(Scene, DrawsAnythingAnywhereOnAnyScreen) {
    Random random{7};
    const auto anywhere = [&] { return Vec2{random.between(-50, 2250), random.between(-50, 2250)}; };
    for (const Point screen : {Point{1, 1}, Point{3, 500}, Point{333, 7}, Point{1283, 719}}) {
        Studio studio(screen);
        for (std::uint32_t i = 0; i < 8; ++i) {
            const auto kind = static_cast<MonsterKind>(random.below(monster_kinds.size()));
            studio.player().position = anywhere();
            studio.player().velocity = {1, 1};
            studio.view.players.push_back(
                {.id = PlayerId{i + 2}, .hat = random.below(16), .position = anywhere()});
            studio.view.markers.push_back({PlayerId{i * 2}, anywhere()});
            studio.view.monsters.push_back(
                {.id = i, .kind = kind, .position = anywhere(), .emerged = random.unit()});
            studio.tell(static_cast<EventKind>(i));
            studio.step();
            studio.scene.draw_hud();
            constexpr Color unpainted = Color::hex(0x123456);
            studio.canvas.clear(unpainted);
            EXPECT_EQ(count_color(studio.world(), {0, 0, screen.x, screen.y}, unpainted), 0);
        }
    }
}

TEST(Scene, TheBackdropHasWanderingSpidersAndNoHud) {
    Studio studio(small_screen);
    studio.step();
    studio.scene.update_backdrop(1s);
    const Bitmap first = studio.world();
    EXPECT_GT(count_color(first, first.area(), eye_color), 0);
    EXPECT_EQ(count_color(studio.hud(), first.area(), {}), small_screen.x * small_screen.y);
    studio.scene.update_backdrop(1s);
    EXPECT_FALSE(same(first, studio.world()));
}

TEST(Players, ShowWholeUnderAPileOfAnyMonster) {
    for (const MonsterKind kind : {MonsterKind::spiderling, MonsterKind::large, MonsterKind::monkey}) {
        Studio studio(small_screen);
        studio.view.players.push_back({.id = teammate, .hat = 1, .position = beside_player});
        const auto colors_shown = [&] {
            studio.step({});
            const Bitmap picture = studio.world();
            return std::array{count_color(picture, picture.area(), hat_color(0)),
                              count_color(picture, picture.area(), hat_color(1))};
        };
        const auto bare = colors_shown();
        for (const PlayerView& player : studio.view.players) {
            for (const Vec2 offset : {Vec2{0, 9}, {-9, 10}, {9, 10}, {0, 20}}) {
                const auto id = static_cast<MonsterId>(studio.view.monsters.size() + 1);
                studio.view.monsters.push_back(
                    {.id = id, .kind = kind, .position = player.position + offset});
            }
        }
        EXPECT_EQ(colors_shown(), bare) << traits(kind).id;
    }
}

} // namespace
} // namespace buckshot::render
