#include "client/gfx/player_colors.hpp"
#include "client/render/hud/hud.hpp"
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

TEST(DefendsPicture, ATreeAndTheHudShowTheSegmentsThatAreLeft) {
    Studio studio;
    studio.view.mode = Mode::defend;
    studio.player().position = heart_tree_places[1] + Vec2{120, 0};
    int last_crowns = 0;
    for (int segments = 1; segments <= tree_segments; ++segments) {
        studio.view.situation.counters = {0, segments, 0};
        studio.view.monsters = {
            {.id = 1, .kind = MonsterKind::heart_tree, .position = heart_tree_places[1], .hp = segments}};
        studio.step({});
        const int crowns = count_color(studio.world(), studio.around(heart_tree_places[1], 160), crown_pink);
        EXPECT_GT(crowns, last_crowns + 200);
        last_crowns = crowns;
        const Bitmap hud = studio.hud();
        EXPECT_NEAR(count_color(hud, hud.area(), heart_pink), segments * 90, 30);
    }
}

TEST(DefendsPicture, NoTreeOfTheForestStandsInTheClearingButManyRoundIt) {
    const Plot plot = lay_out_plot(landscape_of({.mode = Mode::defend}), 5);
    const auto trees_in = [&](Box box) {
        return std::ranges::count_if(plot.trees,
                                     [&](const Plant& tree) { return box.contains(tree.position); });
    };
    EXPECT_EQ(trees_in(defended_clearing.grown(-1)), 0);
    EXPECT_GT(trees_in(defended_clearing.grown(180)), 100);
}

TEST(DefendsPicture, LivesTakeThePlaceOfHp) {
    EXPECT_EQ(readouts({}, {.lives = 2})[0], "LIVES 2");
    EXPECT_EQ(readouts({}, {.stance = Stance::out})[0], "LIVES 0");
}

TEST(DefendsPicture, AKillShowsTheSamePrizeWhateverWasKilled) {
    const auto prize_of = [](Mode mode, MonsterKind species) {
        Studio studio;
        studio.view.mode = mode;
        studio.step();
        studio.tell(EventKind::kill);
        studio.view.events.back().species = species;
        studio.step();
        return studio.hud();
    };
    EXPECT_TRUE(
        same(prize_of(Mode::defend, MonsterKind::spider), prize_of(Mode::defend, MonsterKind::large)));
    EXPECT_FALSE(
        same(prize_of(Mode::classic, MonsterKind::spider), prize_of(Mode::classic, MonsterKind::large)));
}

TEST(MonkeysPicture, AMonkeyIsInTheAirJustWhileTheServerMovesIt) {
    Studio studio;
    const Vec2 place = rules::world.centre() + Vec2{80, 0};
    studio.view.monsters = {
        {.id = hop_period, .kind = MonsterKind::monkey, .position = place, .velocity = {99, 0}}};
    const auto feet_down_at = [&](Ticks since_leap) {
        studio.view.tick = since_leap;
        studio.step();
        return count_color(studio.world(), studio.around(place + Vec2{0, 16}, 12), monkey_skin) > 0;
    };
    EXPECT_FALSE(feet_down_at(hop_flight / 2));
    EXPECT_TRUE(feet_down_at(hop_flight + 1));
}

TEST(SnakesPicture, ThePlayerIsASnakeWithEachPieceMarkedAndARivalLooksLikeTheUsualPlayer) {
    Studio studio;
    const Vec2 head = studio.player().position;
    const Vec2 rival = head + Vec2{90, 0};
    studio.view.monsters = {{.id = 1, .kind = MonsterKind::rival, .position = rival}};
    studio.player().tail_length = 5;
    for (const float behind : {18.0F, 36.0F, 54.0F, 72.0F, 90.0F}) {
        studio.player().tail.push_back(head - Vec2{behind, 0});
    }
    studio.step();
    const Bitmap picture = studio.world();
    EXPECT_GT(count_color(picture, studio.around(head + Vec2{6, 0}, 12), snake_green), 0);
    EXPECT_EQ(count_color(picture, studio.around(head, 30), trouser_blue), 0);
    EXPECT_GT(count_color(picture, studio.around(rival, 30), trouser_blue), 0);
    for (const Vec2 piece : std::span(studio.player().tail).subspan(1, 2)) {
        EXPECT_GT(count_color(picture, studio.around(piece, 8), hat_color(0)), 0);
    }
}

} // namespace
} // namespace buckshot::render
