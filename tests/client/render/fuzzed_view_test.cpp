#include "client/render/core/render_context.hpp"
#include "tests/client/fuzzed_views.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

class WildRun : public testing::TestWithParam<Mode> {};

// Most of what this can find is told by the library's assertions and the sanitizers.
TEST_P(WildRun, IsDrawnAndLeavesNoTraceInTheNextRun) {
    constexpr int frames = 32;
    const auto seed = static_cast<Seed>(GetParam());
    WildViews wild(seed);
    Studio haunted(smallest_canvas);
    Studio fresh(smallest_canvas);
    haunted.options.camera_lead = fresh.options.camera_lead = true;
    for (int frame = 0; frame < frames; ++frame) {
        const Seconds elapsed = frame % 8 == 0 ? 0ms : 70ms;
        haunted.view = wild.next(7, GetParam(), frame < frames / 2 ? 1 : rules::max_wave);
        haunted.step(elapsed);
        haunted.scene.draw_world();
        haunted.scene.draw_hud();
        haunted.scene.draw_crosshair();
        fresh.scene.update_backdrop(elapsed);
    }

    fresh.view.situation.bosses = {{.kind = MonsterKind::queen}};
    fresh.view.monsters = {{.id = 1, .kind = MonsterKind::egg, .position = rules::world.centre()}};
    haunted.view = fresh.view;
    haunted.step();
    fresh.step();

    EXPECT_TRUE(same(haunted.world(), fresh.world()));
    EXPECT_TRUE(same(haunted.hud(), fresh.hud()));
}

INSTANTIATE_TEST_SUITE_P(Modes, WildRun, testing::ValuesIn(all_of<Mode>()),
                         [](const auto& run) { return std::string(traits(run.param).id); });

TEST(WildCrowd, OnlyWhatIsCostlyToDrawInThousandsIsThinned) {
    const auto drawn_of = [](MonsterKind kind) {
        Moment moment;
        moment.advance({.monsters = std::vector<MonsterView>(rules::max_monsters, {.kind = kind})}, {});
        return std::ssize(moment.view.monsters);
    };
    EXPECT_EQ(drawn_of(MonsterKind::spider), rules::max_monsters);
    EXPECT_EQ(drawn_of(MonsterKind::cannoneer), most_bosses_drawn);
    EXPECT_EQ(drawn_of(MonsterKind::neck), most_parts_and_lights_drawn);
    EXPECT_EQ(drawn_of(MonsterKind::wisp), most_parts_and_lights_drawn);
}

TEST(WildPrizes, StopAtTheGreatestAndNeverWrapRound) {
    const auto hud_after = [](std::initializer_list<std::uint32_t> prizes) {
        Studio studio(smallest_canvas);
        studio.step(10s);
        for (const std::uint32_t points : prizes) {
            studio.tell(EventKind::stomp);
            studio.view.events.back().number = points;
        }
        studio.step();
        return studio.hud();
    };
    const Bitmap greatest = hud_after({999'999});
    EXPECT_TRUE(same(hud_after({INT32_MAX, INT32_MAX, UINT32_MAX}), greatest));
    EXPECT_FALSE(same(hud_after({10}), greatest));
}

} // namespace
} // namespace buckshot::render
