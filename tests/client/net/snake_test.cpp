#include "client/net/interpolation/client_tails.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace buckshot::test {
namespace {

constexpr MatchSettings snake_practice{.mode = Mode::snake, .seed = 7, .practice = true};

TEST(SnakeReplication, IsCorrectedInAtMostThreePercentOfSnapshots) {
    Lan lan(snake_practice);
    Guest& guest = lan.play(bad_wifi);
    Random random{1};
    Vec2 farthest = guest.self().position;
    for (int turns = 0; turns < 40; ++turns) {
        // With and without a key held, and for long enough eastward to meet the world's edge.
        const Vec2 dir = turns < 15 ? Vec2{1, 0} : direction(random.range(0, tau));
        guest.intent = {.move = turns % 3 == 2 ? Vec2{} : dir, .fire = true};
        lan.run(430ms);
        farthest.x = std::max(farthest.x, guest.self().position.x);
    }
    EXPECT_GT(farthest.x, player_bounds.max.x - 5);
    EXPECT_GT(guest.reported("snapshots"), 300);
    EXPECT_LE(guest.reported("corrections"), 0.03 * guest.reported("snapshots"));
}

TEST(SnakeReplication, EveryTailTrailsTheHeadThatIsDrawn) {
    Lan lan(snake_practice);
    Guest& guest = lan.play(bad_wifi);
    Guest& teammate = lan.join({.name = "Mate"}, bad_wifi);
    lan.run(2s);
    for (const sim::Player& player : lan.world().players) {
        lan.edit_world().predicted(player).status.tail = 8;
    }
    guest.steer = teammate.steer = circling(120);
    lan.run(2s);
    ASSERT_EQ(guest.session.view().players.size(), 2U);
    for (const PlayerView& player : guest.session.view().players) {
        ASSERT_EQ(player.tail.size(), 8U);
        Vec2 ahead = player.position;
        for (const Vec2 piece : player.tail) {
            EXPECT_NEAR(distance(std::exchange(ahead, piece), piece), SnakeTail::spacing, 1);
        }
    }
}

TEST(ClientTails, ALateJoinerSeesATailOnlyWhereTheHeadHasBeen) {
    constexpr Vec2 start{1000, 1000};
    View view{.players = {{.position = start, .velocity = {0, tuning::player_speed}, .tail_length = 12}}};
    PlayerView& snake = view.players.front();
    ClientTails tails;
    for (int frame = 0; frame < 60; ++frame, snake.position.y += player_step) {
        tails.fill_view(view);
        for (const Vec2 piece : snake.tail) {
            ASSERT_EQ(piece.x, start.x);
            ASSERT_LT(piece.y, snake.position.y);
        }
    }
    EXPECT_EQ(snake.tail.size(), 12U);
}

} // namespace
} // namespace buckshot::test
