#include "common/protocol/wire.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

struct RecordReplication : testing::Test {
    RecordReplication() {
        guest.intent.fire = true;
        lan.run(3s);
    }
    void lose_the_run() {
        Events ignored;
        sim::World& world = lan.edit_world();
        sim::damage_player(world, world.players.front(), 1000, {1, 0},
                           FoeAttack{EntityType::hydra, EntityType::venom}, ignored);
    }
    [[nodiscard]] const RecordView& told() const { return guest.session.view().primary()->record.value(); }
    [[nodiscard]] const RunRecord& truth() { return lan.world().players.front().recorder.record; }

    Lan lan{{.seed = 1}};
    Guest& guest = lan.play(bad_wifi);
};

TEST_F(RecordReplication, TheLastRecordIsExactOverABadLink) {
    EXPECT_GT(told().latest.stats[Stat::shots], 0U);
    EXPECT_FALSE(told().complete);
    lose_the_run();
    ASSERT_TRUE(lan.run_until(3s, [&] { return told().complete; }));
    EXPECT_EQ(told().latest, truth());
    EXPECT_LE(encode(ServerMessage(RecordUpdate{guest.session.self(), truth(), true})).size(), 24U);
    EXPECT_EQ(told().on_arrival.stats[Stat::ticks], 1U);
}

TEST_F(RecordReplication, APlayerWhoRedialsLearnsHowTheRunEnded) {
    guest.simulator->set_conditions({.cut = true});
    lose_the_run();
    lan.run(12s);
    ASSERT_EQ(guest.session.state(), ConnectionState::rejoining);
    guest.simulator->set_conditions({});
    ASSERT_TRUE(lan.run_until(10s, [&] { return told().complete; }));
    EXPECT_EQ(told().latest, truth());
    EXPECT_EQ(told().on_arrival.stats[Stat::ticks], 1U);
}

} // namespace
} // namespace buckshot::test
