#include "client/screens/ingame/overlays.hpp"
#include "client/screens/toasts/achievement_toast.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"
#include "tests/e2e/client/phone_rules.hpp"

#include <gtest/gtest.h>

namespace buckshot::app {
namespace {

/// A campaign in which the player has every upgrade and ability, on a phone.
struct PhoneHudScene : render::RenderFixture {
    explicit PhoneHudScene(const PhoneShape& shape) : RenderFixture(shape.size) {
        gui.set_min_target(shape.min_target);
        gui.begin(canvas.bounds(), {}, screen_state);
        options.text_strip = phone_text_strip(gui);
        view.mode = Mode::campaign;
        view.score = 123456;
        LocalPlayerView& local = *view.primary();
        local.coins = 250;
        local.stats.dodge_cooldown = tuning::dodge_cooldown;
        local.stats.choke = true;
        local.status.ghost = Ghost{};
        local.status.powers[Power::mushroom] = 200;
        local.stats.skill = Skill::hex;
        // The most that a save from before there were slots can hold, and a relic from each boss.
        for (const Upgrade upgrade : enum_values<Upgrade>()) {
            local.status.build.upgrades[upgrade] = upgrade <= Upgrade::tumbler ? 1 : 0;
        }
        std::fill_n(local.status.build.relics.values.begin(), act_count, true);
        const input::TouchLayout layout =
            input::touch_layout(gfx::to_vec(shape.size), {static_cast<float>(shape.min_target)});
        std::vector<Aabb> boxes{layout.stick, layout.shot, layout.pause};
        boxes.insert(boxes.end(), layout.buttons.begin(), layout.buttons.end());
        for (const Aabb box : boxes) {
            controls.push_back({gfx::round_to_int(box.min.x), gfx::round_to_int(box.min.y),
                                gfx::round_to_int(box.max.x - box.min.x),
                                gfx::round_to_int(box.max.y - box.min.y)});
        }
    }

    void expect_controls_clear(const std::string& name) {
        canvas.clear({});
        const gfx::Bitmap blank = capture();
        overlay::Layout& layout = renderer.begin_overlays();
        for (const gfx::Rect control : controls) {
            layout.add(canvas, overlay::Kind::touch_control, control, [](gfx::Point) {});
        }
        layout.arrange();
        renderer.draw_overlays();
        for (const overlay::Kind kind : layout.left_out()) {
            EXPECT_GT(kind, overlay::Kind::dialogue) << name << " has no room for " << static_cast<int>(kind);
        }
        const gfx::Bitmap drawn = capture();
        for (const gfx::Rect control : controls) {
            EXPECT_EQ(render::count_changed(blank, drawn, control), 0)
                << name << " at " << control.x << "," << control.y;
        }
        if (const char* directory = SDL_getenv("BUCKSHOT_SCREENSHOTS")) {
            renderer.draw_world();
            renderer.draw_overlays();
            gui.draw().clear();
            draw_touch_controls(gui, {.seen = true}, {true, true, true, true, true}, view.primary());
            gui.draw().paint(canvas);
            canvas.save_screenshot(std::string(directory) + "/" + name + ".png");
        }
    }

    ui::UiAssets assets{canvas};
    ui::Gui gui{assets};
    ui::ScreenState screen_state;
    std::vector<gfx::Rect> controls;
};

TEST(PhoneHud, TheTouchControlsAreLargeApartAndClearOfTheHud) {
    for (const PhoneShape& shape : phone_shapes) {
        PhoneHudScene scene(shape);
        for (const gfx::Rect& a : scene.controls) {
            EXPECT_GE(std::min(a.w, a.h), shape.min_target) << shape.name();
            EXPECT_EQ(gfx::intersection(a, scene.canvas.bounds()), a) << shape.name();
            for (const gfx::Rect& b : scene.controls) {
                const gfx::Rect shared = gfx::intersection(a, b);
                EXPECT_TRUE(&a == &b || shared.w * shared.h == 0) << shape.name();
            }
        }

        // The act's title, dialogue and a hint.
        scene.view.match_state.mode = CampaignState{.phase = CampaignPhase::arrival, .lives = 2};
        scene.step();
        scene.view.match_state.mode =
            CampaignState{.phase = CampaignPhase::wave, .ticks_left = campaign_wave_time, .lives = 2};
        scene.step(1500ms);
        scene.expect_controls_clear("hud-story." + shape.name());

        scene.step(10s);
        scene.view.wave = 20;
        scene.view.match_state.mode = CampaignState{.phase = CampaignPhase::boss, .lives = 2};
        for (const EntityType boss :
             {EntityType::queen, EntityType::cannoneer, EntityType::gravitron, EntityType::clockwork}) {
            scene.view.match_state.bosses.push_back({.type = boss, .x = 1100, .y = 1100});
        }
        scene.view.events.push_back({.kind = EventKind::boss, .entity_type = EntityType::queen});
        scene.step();
        scene.step(1s);
        scene.expect_controls_clear("hud-boss." + shape.name());
    }
}

TEST(PhoneHud, EveryAchievementsToastFits) {
    PhoneHudScene scene(phone_shapes[0]);
    for (const Achievement achievement : enum_values<Achievement>()) {
        AchievementToast toast;
        toast.add(achievement);
        for (const Duration age : {0s, 1s}) {
            scene.gui.begin(scene.canvas.bounds(), {.now = Instant{} + age}, scene.screen_state);
            toast.show(scene.gui);
        }
        EXPECT_FALSE(scene.gui.draw().shapes().empty());
        EXPECT_EQ(layout_faults(scene.gui), "");
    }
}

} // namespace
} // namespace buckshot::app
