// A team of real clients who shoot at the same monsters. The server must confirm the hits that they see.

#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

/// Has bots play for `time`. Expects 95% of the hits that they saw to be confirmed.
void expect_hits_confirmed(const MatchSettings& match, int players, Duration time) {
    Lan lan(match, {.max_players = tuning::max_players});
    lan.step = tick_duration / 2;
    for (int i = 0; i < players; ++i) {
        lan.join({.autoplay = true}, {150ms, 20ms, 0.02F});
    }
    lan.run(time);
    double seen = 0;
    double confirmed = 0;
    for (const Guest& guest : lan.guests) {
        EXPECT_GT(guest.reported("hits_seen"), 20);
        seen += guest.reported("hits_seen");
        confirmed += guest.reported("hits_confirmed");
    }
    testing::Test::RecordProperty("confirmed", std::to_string(confirmed / seen));
    EXPECT_GE(confirmed / seen, 0.95);
}

TEST(SeenHits, AreConfirmedForEightPlayersInClassic) {
    expect_hits_confirmed({.seed = 7, .practice = true}, 8, 90s);
}

TEST(SeenHits, AreConfirmedForFourPlayersInDefend) {
    expect_hits_confirmed({.mode = Mode::defend, .seed = 7, .practice = true}, 4, 120s);
}

TEST(SeenHits, AreConfirmedForSixteenPlayersInHorde) {
    expect_hits_confirmed({.mode = Mode::horde, .seed = 7, .practice = true}, 16, 50s);
}

TEST(SeenHits, AreConfirmedForSixteenPlayersInAHordeOfThousands) {
    expect_hits_confirmed({.mode = Mode::horde, .seed = 7, .practice = true, .population = 3000}, 16, 20s);
}

} // namespace
} // namespace buckshot::test
