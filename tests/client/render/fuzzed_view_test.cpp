#include "client/render/core/render_context.hpp"
#include "tests/client/fuzzed_views.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

class FuzzedRun : public testing::TestWithParam<Mode> {};

// Most of what this can find is told by the library's assertions and the sanitizers.
TEST_P(FuzzedRun, IsDrawnAndLeavesNoTraceInTheNextRun) {
    constexpr int frames = 32;
    const auto seed = static_cast<Seed>(GetParam());
    FuzzedViews wild(seed);
    RenderFixture haunted(smallest_canvas);
    RenderFixture fresh(smallest_canvas);
    haunted.options.camera_lead = fresh.options.camera_lead = true;
    for (int frame = 0; frame < frames; ++frame) {
        const Seconds elapsed = frame % 8 == 0 ? 0ms : 70ms;
        haunted.view = wild.next(7, GetParam(), frame < frames / 2 ? 1 : tuning::max_wave);
        haunted.step(elapsed);
        haunted.renderer.draw_world();
        haunted.renderer.draw_hud();
        haunted.renderer.draw_crosshair();
        fresh.renderer.update_title_background(elapsed);
    }

    fresh.view.match_state.bosses = {{.type = EntityType::queen}};
    fresh.view.entities = {{.id = 1, .type = EntityType::egg, .position = tuning::world.centre()}};
    haunted.view = fresh.view;
    haunted.step();
    fresh.step();

    EXPECT_TRUE(same(haunted.world(), fresh.world()));
    EXPECT_TRUE(same(haunted.hud(), fresh.hud()));
}

INSTANTIATE_TEST_SUITE_P(Modes, FuzzedRun, testing::ValuesIn(enum_values<Mode>()),
                         [](const auto& run) { return std::string(def(run.param).id); });

TEST(WildCrowd, OnlyWhatIsCostlyToDrawInThousandsIsThinned) {
    const auto drawn_of = [](EntityType type) {
        RenderContext context;
        context.update({.entities = std::vector<EntityView>(tuning::max_entities, {.type = type})}, {});
        return std::ssize(context.view.entities);
    };
    EXPECT_EQ(drawn_of(EntityType::spider), tuning::max_entities);
    EXPECT_EQ(drawn_of(EntityType::cannoneer), max_bosses_drawn);
    EXPECT_EQ(drawn_of(EntityType::neck), max_parts_and_lights_drawn);
    EXPECT_EQ(drawn_of(EntityType::wisp), max_parts_and_lights_drawn);
}

TEST(WildPrizes, StopAtTheGreatestAndNeverWrapRound) {
    const auto hud_after = [](std::initializer_list<std::uint32_t> prizes) {
        RenderFixture fixture(smallest_canvas);
        fixture.step(10s);
        for (const std::uint32_t points : prizes) {
            fixture.emit(EventKind::stomp);
            fixture.view.events.back().number = points;
        }
        fixture.step();
        return fixture.hud();
    };
    const Bitmap greatest = hud_after({999'999});
    EXPECT_TRUE(same(hud_after({INT32_MAX, INT32_MAX, UINT32_MAX}), greatest));
    EXPECT_FALSE(same(hud_after({10}), greatest));
}

} // namespace
} // namespace buckshot::render
