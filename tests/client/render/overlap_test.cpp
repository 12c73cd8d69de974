// Nothing on the screen should hide, or cry louder than, something that matters more.

#include "client/render/entities/entity_renderer.hpp"
#include "client/render/hud/boss_health_bars.hpp"
#include "client/render/hud/hud.hpp"
#include "client/render/hud/inventory.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

TEST(Clutter, ABananaFliesOverAMonkeyAndItsPeelLiesUnder) {
    const auto shows_on_monkey = [](std::uint8_t variant) {
        Studio studio({640, 360});
        const Vec2 place = rules::world.centre() + Vec2{80, 0};
        studio.view.monsters = {{.id = 1, .kind = MonsterKind::monkey, .position = place}};
        studio.step({});
        const Bitmap alone = studio.world();
        studio.view.monsters.push_back({.id = 2,
                                        .kind = MonsterKind::banana,
                                        .position = place,
                                        .guise = {.variant = variant},
                                        .seen = 2s});
        studio.step({});
        return count_changed(alone, studio.world(), studio.around(place, 4)) > 0;
    };
    EXPECT_TRUE(shows_on_monkey(0));
    EXPECT_FALSE(shows_on_monkey(1));
}

TEST(Clutter, OnlyAWindUpThatCanHurtGetsAnExclamationMark) {
    const auto exclaims = [](MonsterKind kind) {
        const Vec2 place = rules::world.centre();
        const Moment moment{
            .view = {.monsters = {{.kind = kind, .position = place, .guise = {.pose = Pose::warning}}}}};
        const Bitmap bare(square(to_art(place), 40));
        Bitmap frame = bare;
        for (const auto& painter : make_painters()) {
            painter->draw_air(frame, moment);
        }
        return !same(frame, bare);
    };
    EXPECT_TRUE(exclaims(MonsterKind::spitter));
    EXPECT_FALSE(exclaims(MonsterKind::weaver));
}

TEST(Clutter, AFullKitKeepsClearOfEveryBossesBarsAndHint) {
    for (const Point screen : {smallest_canvas, Point{540, 304}, Point{640, 360}}) {
        Studio studio(screen);
        Moment moment{.view = studio.view, .options = {.keys = {"SHIFT", "Q", "TAB", "WHEEL"}}};
        View& view = moment.view;
        view.loadout.dodge_cooldown = rules::dodge_cooldown;
        view.loadout.choke = true;
        view.gear.ghost = Ghost{};
        view.situation.stage = buckshot::Stage::boss;
        for (const Upgrade upgrade : all_of<Upgrade>()) {
            view.gear.build[upgrade] = 1;
        }
        studio.canvas.clear({});
        const Bitmap blank = studio.capture();
        Kit(studio.canvas, studio.font, Scene::hud_height).draw(moment, {});
        const Bitmap kit = studio.capture();

        const Camera camera(studio.canvas);
        bosses::Bars bars(studio.canvas, studio.font, camera, Scene::hud_height);
        for (const MonsterKind boss : act_bosses) {
            view.situation.bosses = {{.kind = boss, .x = 1100, .y = 1100, .guarded = true}};
            bars.update(moment, {});
            EXPECT_EQ(count_changed(blank, kit, bars.draw(moment).grown(2)), 0)
                << traits(boss).id << " at " << screen.x;
        }
    }
}

} // namespace
} // namespace buckshot::render
