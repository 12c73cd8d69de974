// The events behind score pop-ups add up to what the server paid.

#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

/// The pop-ups that a client has been told to show.
struct PopUps {
    std::vector<std::uint32_t> points;
    std::uint32_t total = 0;
    std::uint32_t assists = 0;

    void add(const View& view) {
        for (const Event& event : view.events) {
            if (event.kind == EventKind::scored) {
                points.push_back(event.number);
                total += event.number;
            }
            assists += event.kind == EventKind::assist ? 1U : 0U;
        }
    }
};

/// Has three bots play for 40 s, checks each one's pop-ups against the server, and returns the first one's.
PopUps play_and_check(Lan& lan) {
    std::array<PopUps, 3> shown;
    for (PopUps& each : shown) {
        lan.join({.autoplay = true}, {150ms, 20ms}).watch = [&each](const View& view) { each.add(view); };
    }
    lan.run(40s);
    lan.on_tick = [&](Duration) { lan.edit_world().state.entities = {}; };
    lan.run(2s);
    auto pop_ups = shown.begin();
    for (const Guest& guest : lan.guests) {
        const sim::Player& player = *lan.world().find(guest.session.self());
        EXPECT_GT(player.points, 0U);
        EXPECT_EQ(pop_ups->total, player.points);
        EXPECT_EQ(pop_ups->assists, player.assists);
        EXPECT_EQ(guest.reported("assists"), player.assists);
        ++pop_ups;
    }
    return shown.front();
}

TEST(ScorePopUps, AMonsterThatSeveralPlayersSawThemselvesKillPaysOnlyOne) {
    Lan lan({.seed = 7, .practice = true});
    EXPECT_GT(play_and_check(lan).assists, 0U);
}

TEST(ScorePopUps, IncludeTheCombo) {
    Lan lan({.mode = Mode::campaign, .seed = 7, .practice = true});
    lan.on_tick = [&](Duration) { lan.edit_world().match_state.campaign()->combo_left = to_ticks(10s); };
    EXPECT_EQ(play_and_check(lan).points.at(0), 2U * def(EntityType::spider).points);
}

TEST(ScorePopUps, AreOnePointEachInDefend) {
    Lan lan({.mode = Mode::defend, .seed = 7, .practice = true});
    const PopUps shown = play_and_check(lan);
    EXPECT_EQ(shown.total, shown.points.size());
}

TEST(ScorePopUps, AreNotSentInASwarm) {
    Lan lan({.mode = Mode::horde, .seed = 7, .practice = true});
    Guest& guest = lan.join({.autoplay = true});
    PopUps shown;
    guest.watch = [&](const View& view) { shown.add(view); };
    lan.run(15s);
    EXPECT_GT(guest.reported("kills"), 0);
    EXPECT_TRUE(shown.points.empty());
}

} // namespace
} // namespace buckshot::test
