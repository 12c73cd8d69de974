#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot::test {
namespace {

/// A lobby with an admin, who joined last, and two guests.
struct Controls : testing::Test {
    ServerFixture fixture{practice, {.max_players = 6}};
    Identity bob_identity = Identity::generate();
    Guest& bob = fixture.enter_as(bob_identity, "Bob");
    Guest& cy = fixture.enter("Cy");
    Guest& ann = fixture.enter_as_admin("Ann");

    void start() {
        fixture.server.restart();
        fixture.run(500ms);
    }
};

TEST_F(Controls, AGuestIsRefusedEachOfThem) {
    fixture.type(ann, "/bot add");
    for (const bool playing : {false, true}) {
        if (playing) {
            start();
        }
        for (const ControlKind kind : enum_values<ControlKind>()) {
            const Lobby before = fixture.server.lobby();
            const std::uint32_t runs = fixture.server.match().totals().runs;
            bob.session.add_local_chat_line("");
            bob.session.control({kind, cy.session.self()});
            fixture.run(300ms);
            Lobby after = fixture.server.lobby();
            for (LobbyPlayer& player : after.players) {
                player.ping_ms = before.find(player.id)->ping_ms;
            }
            EXPECT_EQ(bob.session.chat().back().text, "Only the host or an admin can do that.");
            EXPECT_TRUE(after == before) << static_cast<int>(kind);
            EXPECT_EQ(fixture.server.match().totals().runs, runs);
        }
        EXPECT_TRUE(contains(fixture.type(bob, "/mode horde"), "Only the leader"));
        EXPECT_TRUE(contains(fixture.type(bob, "/unban Eve"), "Only the host"));
        EXPECT_EQ(bob.session.lobby().mode, Mode::classic);
    }
}

TEST_F(Controls, AKickedPlayerMayReturnAndABannedOneOnlyOnceUnbanned) {
    EXPECT_EQ(fixture.type(ann, "/kick bob"), "Bob was kicked");
    EXPECT_TRUE(ended(bob, EndReason::kicked));
    const Guest& again = fixture.enter_as(bob_identity, "Bob");
    EXPECT_EQ(fixture.type(ann, "/BAN Bob"), "Bob was banned");
    EXPECT_TRUE(ended(again, EndReason::banned));
    EXPECT_TRUE(ended(fixture.enter_as(bob_identity, "Rob", elsewhere), EndReason::banned));
    EXPECT_TRUE(joined(cy)) << "who is at the same address";
    EXPECT_EQ(fixture.type(ann, "/unban Rob"), "Nobody called Rob is banned.");
    EXPECT_EQ(fixture.type(ann, "/unban Bob"), "Bob is no longer banned");
    EXPECT_TRUE(joined(fixture.enter_as(bob_identity, "Bob")));
}

TEST_F(Controls, AnAdminCannotBeKicked) {
    fixture.enter_as_admin("Di");
    EXPECT_EQ(fixture.type(ann, "/kick Di"), "That cannot be done now.");
    EXPECT_EQ(fixture.type(ann, "/ban Ann"), "That cannot be done now.");
}

TEST_F(Controls, BotsComeAndGoInARunAsFarAsThereAreSeats) {
    start();
    for (int i = 0; i < 3; ++i) {
        fixture.type(ann, "/bot add");
    }
    EXPECT_EQ(bob.session.view().players.size(), 6U);
    EXPECT_EQ(fixture.type(ann, "/bot add"), "That cannot be done now.");
    fixture.type(ann, "/bot remove");
    fixture.run(300ms);
    EXPECT_EQ(bob.session.view().players.size(), 5U);
}

TEST_F(Controls, AnAdminChoosesTheNextRunDuringThisOne) {
    start();
    EXPECT_EQ(fixture.type(ann, "/mode Campaign"), "The next run is campaign");
    EXPECT_EQ(fixture.type(ann, "/difficulty hard"), "The next run is hard");
    EXPECT_TRUE(contains(fixture.type(ann, "/restart"), "ends the run for everyone"));
    EXPECT_EQ(bob.session.view().mode, Mode::classic);
    fixture.type(ann, "/restart yes");
    EXPECT_EQ(bob.session.view().mode, Mode::campaign);
    EXPECT_EQ(bob.session.view().difficulty, Difficulty::hard);
}

TEST_F(Controls, AHeldStartWaitsUntilItIsReleasedOrTheAdminLeaves) {
    for (const bool leaves : {false, true}) {
        fixture.server.match().return_to_lobby();
        fixture.type(ann, "/hold");
        for (Guest& guest : fixture.guests) {
            guest.session.set_ready(true);
        }
        fixture.run(1min);
        EXPECT_EQ(fixture.phase(), MatchPhase::waiting);
        if (leaves) {
            ann.session.leave();
        }
        fixture.type(ann, "/release");
        EXPECT_EQ(fixture.phase(), MatchPhase::playing);
    }
}

TEST_F(Controls, AForcedStartCountsDownFromThree) {
    fixture.type(ann, "/start");
    EXPECT_EQ(bob.session.lobby().starts_in, 3);
    fixture.run(3s);
    EXPECT_TRUE(bob.session.in_run());
}

TEST_F(Controls, APauseStopsEveryoneAndEndsWithACountdownAndNoCorrection) {
    start();
    bob.simulator->set_conditions({.round_trip = 150ms});
    bob.steer = circling(100);
    fixture.run(3s);
    EXPECT_EQ(fixture.type(ann, "/pause"), "The game was paused by Ann");
    const Tick tick = fixture.world().tick;
    const Vec2 position = bob.self().position;
    const double corrections = bob.reported("corrections");
    fixture.run(3min);
    fixture.type(ann, "/resume");
    EXPECT_EQ(bob.session.lobby().starts_in, 3);
    fixture.run(2500ms);
    EXPECT_EQ(fixture.world().tick, tick);
    EXPECT_EQ(bob.self().position, position);
    fixture.run(1200ms);
    EXPECT_NEAR(fixture.world().tick - tick, ticks_per_second, 3);
    EXPECT_NE(bob.self().position, position);
    EXPECT_EQ(bob.reported("corrections"), corrections);
    EXPECT_EQ(bob.reported("rejoins"), 0);
    EXPECT_EQ(fixture.server.late_ticks(), 0U);
}

TEST_F(Controls, TheLeadCanBeHandedOnAndOnAgain) {
    EXPECT_EQ(bob.session.lobby().leader, ann.session.self());
    fixture.type(ann, "/lead Bob");
    fixture.type(bob, "/mode snake");
    EXPECT_EQ(cy.session.lobby().mode, Mode::snake);
    EXPECT_EQ(fixture.type(bob, "/lead c"), "Cy has the lead");
    EXPECT_TRUE(contains(fixture.type(cy, "/kick Bob"), "Only the host"))
        << "the lead is not an admin's rights";
}

TEST_F(Controls, MutingHidesOnePlayersChatFromOnePlayerEvenAfterTheyRejoin) {
    fixture.type(cy, "/mute Bob");
    EXPECT_TRUE(cy.session.lobby().find(bob.session.self())->muted);
    EXPECT_FALSE(ann.session.lobby().find(bob.session.self())->muted);
    bob.session.leave();
    Guest& rob = fixture.enter_as(bob_identity, "Rob");
    fixture.type(rob, "one");
    fixture.type(cy, "/unmute Rob");
    fixture.type(rob, "two");
    EXPECT_EQ(chat_lines(cy, "one"), 0);
    EXPECT_EQ(chat_lines(ann, "one"), 1);
    EXPECT_EQ(chat_lines(cy, "two"), 1);
}

TEST_F(Controls, AHatIsFreeUnlessAPersonWearsIt) {
    fixture.type(ann, "/bot add");
    const auto color_of = [this](std::size_t index) { return cy.session.lobby().players[index].color_index; };
    EXPECT_EQ(fixture.type(bob, "/hat sky"), "Someone else has that hat.");
    fixture.type(bob, "/hat Pink");
    EXPECT_EQ(color_of(0), 3);
    EXPECT_EQ(color_of(3), 0) << "the bot has Bob's old hat";
    fixture.join({.name = "Di", .color_index = 9});
    fixture.run(500ms);
    EXPECT_EQ(color_of(4), 9);
}

TEST_F(Controls, RequestsAreRateLimited) {
    for (int i = 0; i < 30; ++i) {
        ann.session.control({i % 2 == 0 ? ControlKind::hold_start : ControlKind::release_start});
    }
    fixture.run(300ms);
    EXPECT_EQ(chat_lines(bob, "The start is held by Ann"), 10);
    EXPECT_TRUE(contains(ann.session.chat().back().text, "too fast"));
}

TEST_F(Controls, AMistypedCommandIsAnsweredToItsTypistAlone) {
    fixture.enter("Bobby");
    const std::size_t lines = bob.session.chat().size();
    EXPECT_EQ(fixture.type(ann, "/kik Bob"), "There is no /kik. Try /help.");
    EXPECT_EQ(fixture.type(ann, "/kick"), "Usage: /kick NAME");
    EXPECT_EQ(fixture.type(ann, "/pause now"), "Usage: /pause");
    EXPECT_EQ(fixture.type(ann, "/kick Zed"), "No person here is called Zed.");
    EXPECT_EQ(fixture.type(ann, "/kick bo"), "Several names begin with bo.");
    EXPECT_EQ(fixture.type(ann, "/difficulty cruel"), "Choose from easy, normal, hard.");
    EXPECT_EQ(fixture.type(ann, "/yes"), "There is no vote.");
    EXPECT_TRUE(contains(fixture.type(ann, " /help "), "/kick /ban"));
    EXPECT_EQ(bob.session.chat().size(), lines);
    EXPECT_EQ(fixture.type(ann, "//shrug"), "/shrug");
    EXPECT_EQ(chat_lines(bob, "/shrug"), 1);
}

/// A run of three guests and no admin.
struct Votes : testing::Test {
    ServerFixture fixture{practice, {.max_players = 6}};
    Identity eve_identity = Identity::generate();
    Guest& bob = fixture.enter("Bob");
    Guest& cy = fixture.enter("Cy");
    Guest& eve = fixture.enter_as(eve_identity, "Eve");

    Votes() { fixture.server.restart(); }
};

TEST_F(Votes, AMajorityKicksForFiveMinutes) {
    EXPECT_EQ(fixture.type(bob, "/kick Eve"), "Bob called a vote");
    EXPECT_EQ(cy.session.lobby().vote, (VoteStatus{{ControlKind::kick, eve.session.self()}, 2, 30}));
    EXPECT_EQ(fixture.type(eve, "/kick Bob"), "Another vote is in progress.");
    EXPECT_EQ(fixture.type(cy, "/yes"), "Eve was voted out");
    EXPECT_TRUE(ended(eve, EndReason::voted_out));
    fixture.step = 6 * tick_duration;
    fixture.run(298s);
    fixture.step = tick_duration;
    EXPECT_TRUE(ended(fixture.enter_as(eve_identity, "Eva", elsewhere), EndReason::voted_out));
    fixture.run(2s);
    EXPECT_TRUE(joined(fixture.enter_as(eve_identity, "Eve")));
}

TEST_F(Votes, PauseResumeAndRestart) {
    const auto pass = [this](std::string_view command) {
        fixture.type(bob, command);
        fixture.type(eve, "/yes");
    };
    pass("/pause");
    EXPECT_TRUE(cy.session.lobby().paused);
    pass("/resume");
    fixture.run(3s);
    EXPECT_FALSE(cy.session.lobby().paused);
    pass("/restart yes");
    EXPECT_EQ(fixture.server.match().totals().runs, 2U);
    EXPECT_TRUE(contains(fixture.type(bob, "/ban Eve"), "Only the host"));
}

TEST_F(Votes, OneThatNobodyAnswersFailsAndItsCallerMustWait) {
    fixture.type(eve, "/pause");
    fixture.run(30s);
    EXPECT_EQ(chat_lines(bob, "The vote failed"), 1);
    EXPECT_FALSE(bob.session.lobby().paused);
    EXPECT_EQ(fixture.type(eve, "/pause"), "You can call another vote in 30 s.");
    EXPECT_EQ(fixture.type(bob, "/pause"), "Bob called a vote");
}

TEST_F(Votes, NeitherASecondCopyNorALateJoinerCanSwingOne) {
    Guest& copy = fixture.enter_as(eve_identity, "Eve");
    fixture.run(1s);
    ASSERT_TRUE(joined(copy));
    fixture.type(eve, "/kick Bob");
    fixture.type(copy, "/yes");
    fixture.type(fixture.enter("Late"), "/yes");
    EXPECT_EQ(fixture.type(cy, "/no"), "The vote failed");
    EXPECT_TRUE(joined(bob));
}

TEST_F(Votes, OneOfTwoCannotKickTheOtherAndOneAloneNeedsNoVote) {
    cy.session.leave();
    fixture.run(100ms);
    EXPECT_EQ(fixture.type(eve, "/kick Bob"), "A vote to kick needs three players.");
    bob.session.leave();
    fixture.run(100ms);
    EXPECT_EQ(fixture.type(eve, "/pause"), "The game was paused by Eve");
}

TEST_F(Votes, APauseEndsUnlessSomeoneVotesAgainst) {
    fixture.server.set_paused(true);
    fixture.type(bob, "/resume");
    fixture.type(cy, "/no");
    fixture.run(35s);
    EXPECT_TRUE(bob.session.lobby().paused);
    fixture.type(eve, "/resume");
    fixture.run(35s);
    EXPECT_FALSE(bob.session.lobby().paused);
}

TEST_F(Votes, NobodyRestartsTheRunOfThoseWhoAreRedialling) {
    fixture.kill(cy);
    fixture.kill(eve);
    for (int attempt = 0; attempt < 2; ++attempt) {
        fixture.type(bob, "/restart yes");
        fixture.run(61s);
        EXPECT_EQ(chat_lines(bob, "Bob called a vote"), attempt + 1);
    }
    EXPECT_EQ(fixture.server.match().totals().runs, 1U);
}

TEST_F(Votes, EndWhenTheTargetLeavesOrAnAdminArrives) {
    fixture.type(bob, "/kick Eve");
    eve.session.leave();
    fixture.run(300ms);
    EXPECT_FALSE(bob.session.lobby().vote.has_value());
    fixture.type(cy, "/pause");
    ASSERT_TRUE(bob.session.lobby().vote.has_value());
    fixture.enter_as_admin("Ann");
    EXPECT_FALSE(bob.session.lobby().vote.has_value());
}

} // namespace
} // namespace buckshot::test
