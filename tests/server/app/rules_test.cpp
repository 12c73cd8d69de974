#include "tests/server/app/server_fixture.hpp"

namespace buckshot::test {
namespace {

TEST(Rules, TheMessageOfTheDayGreetsEachPlayerOnce) {
    ServerFixture fixture;
    fixture.server.set_rules({.motd = "Mind the webs"});
    const Guest& ann = fixture.enter("Ann");
    fixture.enter("Bob");
    ann.simulator->set_conditions({.cut = true});
    fixture.run(4s);
    ann.simulator->set_conditions({});
    fixture.run(4s);
    EXPECT_EQ(ann.reported("rejoins"), 1);
    EXPECT_EQ(chat_lines(ann, "Mind the webs"), 1);
}

TEST(Rules, TheRotationPlaysItsModesInTurn) {
    ServerFixture fixture;
    fixture.server.set_rules({.rotation = {Mode::snake, Mode::defend}});
    int runs_ended = 0;
    fixture.server.on_run_end([&runs_ended] { ++runs_ended; });
    Guest& guest = fixture.enter("Ann");
    for (const Mode mode : {Mode::snake, Mode::defend, Mode::snake}) {
        guest.session.set_ready(true);
        fixture.run(500ms);
        EXPECT_EQ(guest.session.view().mode, mode);
        fixture.edit_world().outcome = Outcome::lost;
        fixture.run(500ms);
    }
    fixture.server.stop();
    EXPECT_EQ(runs_ended, 3);
}

TEST(Rules, ALockedModeIsForAdminsToChange) {
    ServerFixture fixture;
    fixture.server.set_rules({.lock_mode = true});
    Guest& leader = fixture.enter("Bob");
    EXPECT_EQ(fixture.type(leader, "/mode horde"), "Only the host or an admin can do that.");
    EXPECT_EQ(leader.session.lobby().mode, Mode::classic);
    fixture.type(fixture.enter_as_admin("Ann"), "/mode horde");
    EXPECT_EQ(leader.session.lobby().mode, Mode::horde);
}

TEST(Rules, OnlyAPlayerWhoCouldActAndDoesNotIsKickedForIdling) {
    ServerFixture fixture;
    fixture.server.set_rules({.idle_kick = 30s});
    const Guest& admin = fixture.enter_as_admin("Ann");
    const Guest& idler = fixture.enter("Idler");
    Guest& walker = fixture.enter("Walker");
    walker.steer = circling(100);
    fixture.server.restart();
    fixture.server.set_paused(true);
    fixture.run(1min);
    fixture.server.set_paused(false);
    fixture.run(32s);
    EXPECT_TRUE(joined(idler));
    fixture.run(2s);
    EXPECT_TRUE(ended(idler, EndReason::idle));
    EXPECT_TRUE(joined(admin) && joined(walker));
}

TEST(Rules, NewSettingsApplyWithoutEndingTheRun) {
    ServerFixture fixture(practice, {.max_players = 1});
    const Guest& ann = fixture.play();
    fixture.server.reconfigure({.mode = Mode::snake, .bots = 1},
                               {.name = "New", .max_players = 3, .password = "pw"});
    EXPECT_TRUE(ended(fixture.enter("Bob"), EndReason::wrong_password));
    EXPECT_TRUE(joined(fixture.enter("Bob", "pw")));
    EXPECT_EQ(ann.session.lobby().server_name, "New");
    EXPECT_EQ(ann.session.lobby().mode, Mode::snake);
    EXPECT_EQ(ann.session.view().mode, Mode::classic);
    EXPECT_EQ(ann.session.view().players.size(), 3U);
}

TEST(Runs, StandStillWhileNobodyIsConnected) {
    ServerFixture fixture({.seed = 1, .bots = 1});
    const Guest& guest = fixture.play();
    guest.simulator->set_conditions({.cut = true});
    fixture.run(2100ms);
    const Tick tick = fixture.world().tick;
    fixture.run(100s);
    EXPECT_EQ(fixture.world().tick, tick);
    guest.simulator->set_conditions({});
    fixture.run(5s);
    EXPECT_GT(guest.session.view().tick, tick);
    EXPECT_EQ(fixture.server.match().totals().runs, 1U);
}

} // namespace
} // namespace buckshot::test
