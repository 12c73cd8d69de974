// Nothing on the screen should hide, or distract from, something more important.

#include "client/render/entities/entity_renderer.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

TEST(Overlap, ABananaFliesOverAMonkeyAndItsPeelLiesUnder) {
    const auto shows_on_monkey = [](std::uint8_t variant) {
        RenderFixture fixture({640, 360});
        const Vec2 position = tuning::world.centre() + Vec2{80, 0};
        fixture.view.entities = {{.id = 1, .type = EntityType::monkey, .position = position}};
        fixture.step({});
        const Bitmap alone = fixture.world();
        fixture.view.entities.push_back({.id = 2,
                                         .type = EntityType::banana,
                                         .position = position,
                                         .appearance = {.variant = variant},
                                         .age = 2s});
        fixture.step({});
        return count_changed(alone, fixture.world(), fixture.around(position, 4)) > 0;
    };
    EXPECT_TRUE(shows_on_monkey(0));
    EXPECT_FALSE(shows_on_monkey(1));
}

TEST(Overlap, OnlyAWindUpThatCanHurtGetsAnExclamationMark) {
    const auto shows_exclamation_mark = [](EntityType type) {
        const Vec2 position = tuning::world.centre();
        const RenderContext context{
            .view = {
                .entities = {{.type = type, .position = position, .appearance = {{.pose = Pose::windup}}}}}};
        const Bitmap blank(square(world_to_pixel(position), 40));
        Bitmap target = blank;
        for (const auto& layer : make_layers()) {
            layer->draw_air(target, context);
        }
        return !same(target, blank);
    };
    EXPECT_TRUE(shows_exclamation_mark(EntityType::spitter));
    EXPECT_FALSE(shows_exclamation_mark(EntityType::weaver));
}

TEST(Overlap, AFullInventoryLeavesEveryBossBarAndHintInTheMiddle) {
    for (const Point screen : {smallest_canvas, Point{540, 304}, Point{640, 360}}) {
        RenderFixture fixture(screen);
        fixture.options.devices[0].keys = {"SHIFT", "Q", "TAB", "WHEEL"};
        View& view = fixture.view;
        view.primary()->stats.dodge_cooldown = tuning::dodge_cooldown;
        view.primary()->stats.choke = true;
        view.primary()->status.ghost = Ghost{};
        view.match_state.mode = CampaignState{.phase = CampaignPhase::boss};
        for (const Upgrade upgrade : enum_values<Upgrade>()) {
            view.primary()->status.build.upgrades[upgrade] = 1;
        }
        for (const EntityType boss : act_bosses) {
            view.match_state.bosses = {{.type = boss, .x = 1100, .y = 1100, .invulnerable = true}};
            fixture.step({});
            overlay::Layout& layout = fixture.renderer.begin_overlays();
            layout.arrange();
            EXPECT_TRUE(layout.left_out().empty()) << def(boss).id << " at " << screen.x;
            for (const overlay::Kind kind : {overlay::Kind::boss_bars, overlay::Kind::boss_hint}) {
                const auto placed = std::ranges::find(layout.placements(), kind, &overlay::Placement::kind);
                ASSERT_NE(placed, layout.placements().end());
                EXPECT_NEAR(placed->rect.centre().x, screen.x / 2.0, 1) << def(boss).id << " at " << screen.x;
                EXPECT_LT(placed->rect.bottom(), 90) << def(boss).id << " at " << screen.x;
            }
        }
    }
}

} // namespace
} // namespace buckshot::render
