// A spectator's seat: the limit, chat, moderation, and stepping into a free place.

#include "tests/server/app/server_fixture.hpp"

namespace buckshot::test {
namespace {

struct Spectating : testing::Test {
    ServerFixture fixture{practice, {.max_players = 2}};
    Guest& ann = fixture.play();
    Guest& bob = fixture.play();
    Guest& eye = watch("Eye");

    Guest& watch(std::string name, const Identity& identity = Identity::generate()) {
        Guest& guest = fixture.join({.name = std::move(name), .identity = identity, .spectate = true});
        fixture.run(400ms);
        return guest;
    }
};

TEST_F(Spectating, EightMayWatchAFullServerAndTakeNoPlace) {
    EXPECT_TRUE(ended(fixture.enter("Cy"), EndReason::full));
    while (fixture.server.roster().spectators().size() < max_spectators) {
        fixture.run(2s); // New connections from one address are limited.
        ASSERT_TRUE(watch("Eye").session.in_run());
    }
    EXPECT_TRUE(ended(watch("Ninth"), EndReason::no_room_to_watch));
    EXPECT_EQ(fixture.world().players.size(), 2U);
    EXPECT_EQ(fixture.server.status().players, 2);
    ASSERT_EQ(ann.session.lobby().spectators.size(), max_spectators);
    EXPECT_EQ(ann.session.lobby().spectators.back().name, "Eye 8");
}

TEST_F(Spectating, TheyChatAndCanBeMuted) {
    fixture.type(eye, "nice shot");
    EXPECT_EQ(ann.session.chat().back().name, "Eye");
    EXPECT_EQ(ann.session.chat().back().text, "nice shot");
    fixture.type(bob, "thanks");
    EXPECT_EQ(eye.session.chat().back().text, "thanks");
    EXPECT_EQ(fixture.type(ann, "/mute eye"), "Eye is muted.");
    fixture.type(eye, "behind you");
    EXPECT_EQ(chat_lines(ann, "behind you"), 0);
    EXPECT_EQ(chat_lines(bob, "behind you"), 1);
}

TEST_F(Spectating, TheirMutesLastThroughAnOutage) {
    fixture.type(eye, "/mute " + ann.session.lobby().find(ann.session.self())->name);
    eye.simulator->set_conditions({.cut = true});
    fixture.run(15s);
    eye.simulator->set_conditions({});
    fixture.run(8s);
    fixture.type(ann, "first");
    fixture.type(bob, "second");
    EXPECT_EQ(chat_lines(eye, "first"), 0);
    EXPECT_EQ(chat_lines(eye, "second"), 1);
}

TEST(SpectatingAfterACrash, TakingAPlaceTakesOverTheHeldSeatAndItsBuild) {
    ServerFixture fixture({.mode = Mode::campaign, .seed = 5, .practice = true, .first_wave = 2});
    fixture.play();
    const Identity identity = Identity::generate();
    const Guest& before = fixture.play({}, identity);
    fixture.edit_world().find(before.session.self())->coins = 77;
    fixture.kill(before);
    Guest& after = fixture.join({.name = "Eye", .identity = identity, .spectate = true});
    fixture.run(3s);
    after.session.take_place();
    fixture.run(1s);
    EXPECT_EQ(fixture.human_count(), 2);
    EXPECT_EQ(fixture.world().find(after.session.self())->coins, 77);
}

TEST_F(Spectating, TheyHaveNoVoteButCanBeVotedOut) {
    EXPECT_EQ(fixture.type(eye, "/pause"), "Only the host or an admin can do that.");
    fixture.type(ann, "/kick eye");
    fixture.type(eye, "/no");
    fixture.type(bob, "/yes");
    EXPECT_TRUE(ended(eye, EndReason::voted_out));
    EXPECT_TRUE(ann.session.lobby().spectators.empty());
}

TEST_F(Spectating, AnAdminMayModerateWhileWatchingAndABanKeepsASpectatorOut) {
    const Identity admin = Identity::generate();
    const Identity pest = Identity::generate();
    fixture.server.connections().admission().admins().add({admin.key(), "Admin"});
    Guest& moderator = watch("Admin", admin);
    const Guest& banned = watch("Pest", pest);
    fixture.type(moderator, "/ban pest");
    EXPECT_TRUE(ended(banned, EndReason::banned));
    EXPECT_TRUE(ended(watch("Pest", pest), EndReason::banned));
}

TEST_F(Spectating, OneTakesAPlaceWhenItComesFreeAndKeepsItThroughAnOutage) {
    eye.session.take_place();
    fixture.run(300ms);
    EXPECT_EQ(eye.session.chat().back().text, "The server is full, so Eye cannot play.");
    EXPECT_FALSE(eye.session.lobby().has_free_place());

    Guest& rival = watch("Rival");
    fixture.remove(bob);
    fixture.run(300ms);
    EXPECT_TRUE(eye.session.lobby().has_free_place());
    const std::uint32_t run = eye.session.view().run;
    eye.session.take_place();
    rival.session.take_place();
    fixture.run(1s);
    EXPECT_TRUE(rival.session.spectating());
    EXPECT_FALSE(eye.session.spectating());
    EXPECT_EQ(eye.session.view().run, run);
    EXPECT_EQ(eye.session.view().primary_id(), eye.session.self());
    EXPECT_EQ(eye.session.view().watched, PlayerId::none);

    const PlayerId id = eye.session.self();
    eye.simulator->set_conditions({.cut = true});
    fixture.run(15s);
    eye.simulator->set_conditions({});
    fixture.run(5s);
    const Vec2 start = fixture.predicted(id).position;
    eye.intent.move = {1, 0};
    fixture.run(1s);
    EXPECT_GT(fixture.predicted(id).position.x, start.x + 150);
}

TEST_F(Spectating, TheyNeitherHoldUpTheNextRunNorKeepOneGoing) {
    fixture.edit_world().outcome = Outcome::lost;
    fixture.run(1s);
    EXPECT_EQ(eye.session.view().outcome, Outcome::lost);
    const Guest& late = watch("Late");
    EXPECT_FALSE(late.session.in_run());
    ann.session.set_ready(true);
    bob.session.set_ready(true);
    fixture.run(1s);
    EXPECT_EQ(fixture.server.match().totals().runs, 2U);
    EXPECT_EQ(eye.session.view().outcome, Outcome::running);
    EXPECT_TRUE(late.session.in_run());

    fixture.remove(ann);
    fixture.remove(bob);
    fixture.run(1s);
    EXPECT_EQ(fixture.phase(), MatchPhase::waiting);
    EXPECT_TRUE(joined(eye));
    EXPECT_FALSE(eye.session.in_run());
}

} // namespace
} // namespace buckshot::test
