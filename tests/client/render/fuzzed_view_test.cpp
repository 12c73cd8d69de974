#include "client/render/core/render_context.hpp"
#include "tests/client/fuzzed_views.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

class FuzzedRun : public testing::TestWithParam<Mode> {};

// Most bugs that this test can find are reported by the standard library's assertions and the sanitizers.
TEST_P(FuzzedRun, IsDrawnAndLeavesNoTraceInTheNextRun) {
    constexpr int frames = 32;
    const auto seed = static_cast<Seed>(GetParam());
    FuzzedViews views(seed);
    RenderFixture fuzzed(smallest_canvas);
    RenderFixture fresh(smallest_canvas);
    fuzzed.options.camera_lead = fresh.options.camera_lead = true;
    for (int frame = 0; frame < frames; ++frame) {
        const Seconds elapsed = frame % 8 == 0 ? 0ms : 70ms;
        fuzzed.view = views.next(7, GetParam(), frame < frames / 2 ? 1 : tuning::max_wave, frame % 16 >= 8);
        fuzzed.step(elapsed);
        fuzzed.renderer.draw_world();
        fuzzed.renderer.draw_hud();
        fuzzed.renderer.draw_crosshair();
        fresh.renderer.update_title_background(elapsed);
    }

    fresh.view.match_state.bosses = {{.type = EntityType::queen}};
    fresh.view.entities = {{.id = 1, .type = EntityType::egg, .position = tuning::world.centre()}};
    fuzzed.view = fresh.view;
    fuzzed.step();
    fresh.step();

    EXPECT_TRUE(same(fuzzed.world(), fresh.world()));
    EXPECT_TRUE(same(fuzzed.hud(), fresh.hud()));
}

INSTANTIATE_TEST_SUITE_P(Modes, FuzzedRun, testing::ValuesIn(enum_values<Mode>()),
                         [](const auto& run) { return std::string(def(run.param).id); });

TEST(DrawLimits, OnlyTypesThatAreCostlyToDrawAreCapped) {
    const auto drawn_count = [](EntityType type) {
        RenderContext context;
        context.update({.entities = std::vector<EntityView>(tuning::max_entities, {.type = type})}, {});
        return std::ssize(context.view.entities);
    };
    EXPECT_EQ(drawn_count(EntityType::spider), tuning::max_entities);
    EXPECT_EQ(drawn_count(EntityType::cannoneer), max_bosses_drawn);
    EXPECT_EQ(drawn_count(EntityType::neck), max_parts_and_lights_drawn);
    EXPECT_EQ(drawn_count(EntityType::wisp), max_parts_and_lights_drawn);
}

TEST(ScorePopups, AreClampedToTheMaximumAndNeverOverflow) {
    const auto hud_after = [](std::initializer_list<std::uint32_t> scores) {
        RenderFixture fixture(smallest_canvas);
        fixture.step(10s);
        for (const std::uint32_t points : scores) {
            fixture.emit(EventKind::scored);
            fixture.view.events.back().number = points;
        }
        fixture.step();
        return fixture.hud();
    };
    const Bitmap at_maximum = hud_after({999'999});
    EXPECT_TRUE(same(hud_after({INT32_MAX, INT32_MAX, UINT32_MAX}), at_maximum));
    EXPECT_FALSE(same(hud_after({10}), at_maximum));
}

} // namespace
} // namespace buckshot::render
