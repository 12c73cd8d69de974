#include "client/gfx/player_colors.hpp"
#include "client/render/hud/counters.hpp"
#include "client/render/scenery/prop_placement.hpp"
#include "common/game/modes/defend_layout.hpp"
#include "common/game/modes/monkey_hop.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {

constexpr Color crown_pink = Color::hex(0xE84470);
constexpr Color heart_pink = Color::hex(0xF04068);
constexpr Color snake_green = Color::hex(0x6CD03C);
constexpr Color monkey_skin = Color::hex(0xF8D0A0);
constexpr Color trouser_blue = Color::hex(0x3F6FD8);

TEST(DefendRendering, ATreeAndTheHudShowTheSegmentsThatAreLeft) {
    RenderFixture fixture;
    fixture.view.mode = Mode::defend;
    fixture.player().position = heart_tree_positions[1] + Vec2{120, 0};
    int last_crowns = 0;
    for (int segments = 1; segments <= tree_segments; ++segments) {
        fixture.view.match_state.mode = DefendState{{0, segments, 0}};
        fixture.view.entities = {
            {.id = 1, .type = EntityType::heart_tree, .position = heart_tree_positions[1], .hp = segments}};
        fixture.step({});
        const int crowns =
            count_color(fixture.world(), fixture.around(heart_tree_positions[1], 160), crown_pink);
        EXPECT_GT(crowns, last_crowns + 200);
        last_crowns = crowns;
        const Bitmap hud = fixture.hud();
        EXPECT_NEAR(count_color(hud, hud.area(), heart_pink), segments * 90, 30);
    }
}

TEST(DefendRendering, ForestTreesSurroundTheClearingButNoneIsInside) {
    const Forest placement = place_props(biome_of({.mode = Mode::defend}), 5);
    const auto trees_in = [&](Aabb box) {
        return std::ranges::count_if(placement.trees,
                                     [&](const Plant& tree) { return box.contains(tree.position); });
    };
    EXPECT_EQ(trees_in(defended_clearing.expanded(-1)), 0);
    EXPECT_GT(trees_in(defended_clearing.expanded(180)), 100);
}

TEST(DefendRendering, TheHudShowsLivesInsteadOfHp) {
    EXPECT_EQ(hud_counters({}, {.lives = 2})[0], "LIVES 2");
    EXPECT_EQ(hud_counters({}, {.life_state = LifeState::out})[0], "LIVES 0");
}

TEST(MonkeysRendering, AMonkeyIsInTheAirOnlyWhileTheServerMovesIt) {
    RenderFixture fixture;
    const Vec2 position = tuning::world.centre() + Vec2{80, 0};
    fixture.view.entities = {
        {.id = hop_period, .type = EntityType::monkey, .position = position, .velocity = {99, 0}}};
    const auto feet_down_at = [&](Ticks since_leap) {
        fixture.view.tick = since_leap;
        fixture.step();
        return count_color(fixture.world(), fixture.around(position + Vec2{0, 16}, 12), monkey_skin) > 0;
    };
    EXPECT_FALSE(feet_down_at(hop_air_time / 2));
    EXPECT_TRUE(feet_down_at(hop_air_time + 1));
}

TEST(SnakeRendering, ThePlayerIsASnakeWithEachPieceMarkedAndARivalLooksLikeTheUsualPlayer) {
    RenderFixture fixture;
    const Vec2 head = fixture.player().position;
    const Vec2 rival = head + Vec2{90, 0};
    fixture.view.entities = {{.id = 1, .type = EntityType::rival, .position = rival}};
    fixture.player().tail_length = 5;
    for (const float behind : {18.0F, 36.0F, 54.0F, 72.0F, 90.0F}) {
        fixture.player().tail.push_back(head - Vec2{behind, 0});
    }
    fixture.step();
    const Bitmap picture = fixture.world();
    EXPECT_GT(count_color(picture, fixture.around(head + Vec2{6, 0}, 12), snake_green), 0);
    EXPECT_EQ(count_color(picture, fixture.around(head, 30), trouser_blue), 0);
    EXPECT_GT(count_color(picture, fixture.around(rival, 30), trouser_blue), 0);
    for (const Vec2 piece : std::span(fixture.player().tail).subspan(1, 2)) {
        EXPECT_GT(count_color(picture, fixture.around(piece, 8), player_color(0)), 0);
    }
}

TEST(DefendRendering, TheHealthBarFollowsTheLives) {
    EXPECT_EQ((PlayerView{.lives = 3}.health()), 100);
    EXPECT_EQ((PlayerView{.lives = 1}.health()), 34);
    EXPECT_EQ((PlayerView{.life_state = LifeState::out}.health()), 0);
    EXPECT_EQ((PlayerView{.hp = 42}.health()), 42);
}

} // namespace
} // namespace buckshot::render
