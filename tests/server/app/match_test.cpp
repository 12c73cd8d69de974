#include "tests/server/app/server_fixture.hpp"

#include <set>

namespace buckshot::test {
namespace {

std::ptrdiff_t bots_in(const Guest& guest) {
    return std::ranges::count(guest.session.lobby().players, true, &LobbyPlayer::bot);
}

void lose_run(ServerFixture& fixture) {
    fixture.edit_world().outcome = Outcome::lost;
    fixture.run(300ms);
}

TEST(ReadyCheck, StartsTheRunOnceEveryPersonIsReady) {
    ServerFixture fixture({.seed = 1, .bots = 2});
    Guest& ann = fixture.enter("Ann");
    Guest& bob = fixture.enter("Bob");
    fixture.run(25s);
    EXPECT_EQ(fixture.phase(), MatchPhase::waiting) << "bots do not count";
    ann.session.set_ready(true);
    fixture.run(1s);
    EXPECT_EQ(fixture.phase(), MatchPhase::waiting);
    bob.session.set_ready(true);
    fixture.run(300ms);
    EXPECT_EQ(ann.session.view().players.size(), 4U);
    EXPECT_EQ(bob.session.view().players.size(), 4U);
}

TEST(ReadyCheck, WaitsTwentySecondsFromTheFirstReadyAndResetsIfItIsWithdrawn) {
    ServerFixture fixture;
    Guest& ann = fixture.enter("Ann");
    const Guest& idler = fixture.enter("Idler");
    ann.session.set_ready(true);
    fixture.run(10500ms);
    EXPECT_EQ(idler.session.lobby().starts_in, 10);
    ann.session.set_ready(false);
    fixture.run(300ms);
    EXPECT_EQ(idler.session.lobby().starts_in, 0);

    ann.session.set_ready(true);
    fixture.run(19900ms);
    EXPECT_EQ(fixture.phase(), MatchPhase::waiting);
    fixture.run(400ms);
    EXPECT_TRUE(idler.session.in_run());
}

TEST(ReadyCheck, DoesNotWaitForSomeoneWhoHasDropped) {
    ServerFixture fixture;
    Guest& ann = fixture.enter("Ann");
    fixture.enter("Bob").simulator->set_conditions({.cut = true});
    fixture.run(11s);
    ann.session.set_ready(true);
    fixture.run(300ms);
    EXPECT_EQ(fixture.phase(), MatchPhase::playing);
}

TEST(Runs, ALateJoinerGetsTheServersModeSeedAndTick) {
    ServerFixture fixture({.mode = Mode::horde, .seed = 77, .practice = true, .population = 10});
    const Guest& first = fixture.play();
    fixture.run(5s);
    const Guest& late = fixture.enter("Late");
    ASSERT_TRUE(late.session.in_run());
    const View& view = late.session.view();
    EXPECT_EQ(view.mode, Mode::horde);
    EXPECT_EQ(view.seed, 77U);
    EXPECT_NEAR(view.tick, fixture.world().tick, 20);
    EXPECT_TRUE(late.self().shielded);
    EXPECT_LT(distance(late.self().position, first.self().position), 100);
    EXPECT_EQ(fixture.server.match().totals().runs, 1U);
}

TEST(Runs, EveryoneSeesTheResultsAndRestartsTogether) {
    ServerFixture fixture;
    Guest& ann = fixture.play();
    Guest& bob = fixture.enter("Bob");
    bob.session.set_ready(true); // Too early to count.
    fixture.edit_world().find(bob.session.self())->recorder.record.stats[Stat::kills] = 7;
    fixture.run(100ms);
    lose_run(fixture);
    EXPECT_EQ(ann.session.lobby().find(bob.session.self())->kills, 7U);

    ann.session.set_ready(true);
    fixture.run(1s);
    EXPECT_EQ(fixture.phase(), MatchPhase::over);
    bob.session.set_ready(true);
    fixture.run(300ms);
    for (const Guest& guest : fixture.guests) {
        EXPECT_EQ(guest.session.view().run, 2U);
        EXPECT_EQ(guest.session.view().outcome, Outcome::running);
        EXPECT_EQ(guest.session.lobby().find(bob.session.self())->kills, 0U);
    }
}

TEST(Runs, OnlyTheLeaderChoosesTheModeAndOnlyBetweenRuns) {
    ServerFixture fixture;
    Guest& ann = fixture.enter("Ann");
    Guest& bob = fixture.enter("Bob");
    const auto mode_after = [&](Guest& chooser, Mode mode) {
        chooser.session.choose_mode(mode);
        fixture.run(300ms);
        return bob.session.lobby().mode;
    };
    EXPECT_EQ(mode_after(bob, Mode::horde), Mode::classic);
    EXPECT_EQ(mode_after(ann, Mode::horde), Mode::horde);
    fixture.server.restart();
    EXPECT_EQ(mode_after(ann, Mode::classic), Mode::horde);
    lose_run(fixture);
    fixture.remove(ann);
    EXPECT_EQ(mode_after(bob, Mode::classic), Mode::classic) << "the lead passes on";
}

TEST(Runs, TheServerReturnsToTheLobbyAndStopsTickingWhenTheLastPersonLeaves) {
    ServerFixture fixture({.seed = 1, .bots = 3});
    fixture.remove(fixture.play());
    fixture.run(100ms);
    const std::uint64_t ticks = fixture.server.match().totals().ticks;
    fixture.run(1s);
    EXPECT_EQ(fixture.server.match().totals().ticks, ticks);
    EXPECT_TRUE(fixture.server.connections().empty());
    const Guest& next = fixture.enter("Next");
    EXPECT_EQ(next.session.lobby().phase, MatchPhase::waiting);
    EXPECT_EQ(next.session.lobby().find(next.session.self())->color_index, 0);
}

TEST(Runs, AShortStallIsCaughtUpAndALongOneIsSkipped) {
    ServerFixture fixture;
    const Guest& guest = fixture.play();
    Tick before = fixture.world().tick;
    fixture.run(1s);
    EXPECT_NEAR(fixture.world().tick - before, ticks_per_second, 1);
    EXPECT_EQ(fixture.server.late_ticks(), 0U);

    before = fixture.world().tick;
    fixture.now += 3 * tick_duration;
    fixture.run(tick_duration);
    EXPECT_EQ(fixture.world().tick - before, 4) << "a hiccup is made up for";

    before = fixture.world().tick;
    fixture.now += 2500ms;
    fixture.run(tick_duration);
    EXPECT_EQ(fixture.world().tick - before, 1);
    EXPECT_EQ(fixture.server.late_ticks(), 3U + 150U);
    fixture.run(1s);
    EXPECT_TRUE(joined(guest));
}

TEST(Runs, OnlyAServerThatIsClosedToTheNetworkPauses) {
    for (const bool open : {false, true}) {
        ServerFixture fixture;
        const MemoryNetwork local_network;
        server::Server solo(practice, {});
        server::Server& server = open ? fixture.server : solo;
        server.connections().attach(local_network.listen(), server::TransportKind::local);
        GameClient client(local_network.client(), {.auto_ready = true});
        const auto ticks_in_a_second = [&] {
            const std::uint64_t before = server.match().totals().ticks;
            fixture.run_until(ticks_per_second * tick_duration, [&] {
                solo.update(fixture.now);
                client.update(fixture.now, {});
                return false;
            });
            return static_cast<double>(server.match().totals().ticks - before);
        };
        ticks_in_a_second();
        client.set_paused(true);
        EXPECT_NEAR(ticks_in_a_second(), open ? ticks_per_second : 0, 1);
        client.set_paused(false);
        EXPECT_NEAR(ticks_in_a_second(), ticks_per_second, 1);
        EXPECT_EQ(server.late_ticks(), 0U);
    }
}

TEST(PlayerSlots, BotsGiveUpTheirSlotsAndTakeThemBack) {
    ServerFixture fixture({.seed = 1, .bots = 3, .practice = true}, {.max_players = 3});
    const Guest& ann = fixture.play();
    EXPECT_EQ(bots_in(ann), 2);
    const Guest& bob = fixture.enter("Bob");
    fixture.enter("Cy");
    EXPECT_EQ(bots_in(ann), 0);
    EXPECT_EQ(ann.session.view().players.size(), 3U);
    EXPECT_TRUE(ended(fixture.enter("Di"), EndReason::full));

    fixture.remove(bob);
    fixture.run(300ms);
    EXPECT_EQ(bots_in(ann), 1);
    EXPECT_EQ(ann.session.view().players.size(), 3U);
    EXPECT_TRUE(joined(fixture.enter("Di")));
}

TEST(PlayerSlots, SixteenPlayersWithTheSameLongNameGetUniqueNamesAndColors) {
    std::string name;
    for (int i = 0; i < 16; ++i) {
        name += "🕷";
    }
    ServerFixture fixture(practice, {.name = name + name, .max_players = tuning::max_players});
    for (int i = 0; i < tuning::max_players; ++i) {
        fixture.join({name});
    }
    fixture.run(300ms);
    std::set<std::string> names;
    std::set<int> colors;
    for (const LobbyPlayer& player : fixture.guests.front().session.lobby().players) {
        names.insert(player.name);
        colors.insert(player.color_index);
    }
    EXPECT_EQ(names.size(), 16U);
    EXPECT_EQ(colors.size(), 16U);

    const Bytes reply = fixture.server.answer_query(encode(StatusQuery{42}));
    EXPECT_LE(reply.size(), StatusQuery::size);
    EXPECT_EQ(decode<StatusReply>(reply), (StatusReply{42, fixture.server.status()}));
}

TEST(Rejoin, ASilentPlayerStandsStillIsAwayAfterTwoSecondsAndCannotBeHurt) {
    ServerFixture fixture({.mode = Mode::horde, .seed = 1, .population = 60});
    Guest& guest = fixture.play();
    const PlayerId id = guest.session.self();
    fixture.join({.name = "Teammate", .autoplay = true}); // With nobody there, the run would stand still.
    guest.intent.move = {1, 0};
    fixture.run(300ms);
    guest.simulator->set_conditions({.cut = true});
    fixture.run(250ms);
    const Vec2 stopped = fixture.predicted(id).position;
    fixture.run(1650ms);
    EXPECT_EQ(fixture.predicted(id).position, stopped);
    EXPECT_EQ(fixture.world().find(id)->life_state(), LifeState::alive);
    fixture.run(200ms);
    EXPECT_EQ(fixture.world().find(id)->life_state(), LifeState::away);

    const float hp = fixture.world().find(id)->hp;
    fixture.run(12s);
    EXPECT_EQ(fixture.world().find(id)->hp, hp);
    EXPECT_EQ(fixture.phase(), MatchPhase::playing);
    guest.simulator->set_conditions({});
    EXPECT_TRUE(fixture.run_until(20s, [&] { return fixture.world().find(id)->hp < hp; }));
}

TEST(Rejoin, TheKeyGivesBackThePlayerFromANewAddressWhetherOrNotTheOldConnectionHasTimedOut) {
    for (const Duration outage : {0s, 15s}) {
        ServerFixture fixture(practice, {.max_players = 2});
        const Guest& observer = fixture.play();
        RawClient before = fixture.raw({"Bob"});
        const Welcome welcome = *before.latest<Welcome>();
        fixture.edit_world().find(welcome.player)->points = 500;
        fixture.run(outage);

        const RawClient after = fixture.raw({"Other name"}, Ip::v4(99), before.identity);
        ASSERT_NE(after.latest<Welcome>(), nullptr);
        EXPECT_EQ(*after.latest<Welcome>(), welcome);
        fixture.run_with(before, 200ms);
        EXPECT_TRUE(before.closed);
        EXPECT_EQ(fixture.world().find(welcome.player)->points, 500U);
        EXPECT_EQ(observer.session.view().players.size(), 2U);
        EXPECT_TRUE(observer.session.lobby().find(welcome.player)->connected);
        EXPECT_EQ(chat_lines(observer, "Bob is back"), 1);
    }
}

TEST(Rejoin, ASlotIsHeldForTwoMinutesAndOnlyForItsKey) {
    ServerFixture fixture(practice, {.max_players = 1});
    const RawClient gone = fixture.raw({"Bob"});
    const Welcome welcome = *gone.latest<Welcome>();
    gone.transport->close(gone.connection.peer);
    fixture.run(119s);
    RawClient pretender{.transport = fixture.network.client(),
                        .request = {"Bob"},
                        .tamper = [&gone](Join& join) { join.identity = gone.identity.key(); }};
    fixture.run_with(pretender, 100ms);
    EXPECT_EQ(pretender.refusal, ConnectionDenied{.reason = DisconnectReason::bad_handshake});
    EXPECT_EQ(fixture.raw({"Bob"}).refusal, ConnectionDenied{.reason = DisconnectReason::full});
    fixture.run(1s);
    EXPECT_EQ(fixture.human_count(), 0);
    EXPECT_NE(fixture.raw({"Bob"}, elsewhere, gone.identity).latest<Welcome>()->player, welcome.player);
}

TEST(Rejoin, RandomOutagesNeverDuplicateAPlayer) {
    ServerFixture fixture;
    fixture.step = 3 * tick_duration;
    Guest& guest = fixture.enter("Bob");
    const PlayerId id = guest.session.self();
    Random random{3};
    for (int turn = 0; turn < 60; ++turn) {
        guest.simulator->set_conditions({.round_trip = 300ms, .loss = 0.2F, .cut = turn % 2 == 0});
        EXPECT_FALSE(fixture.run_until(random.next_int(turn % 2 == 0 ? 12'000 : 3'000) * 1ms,
                                       [&] { return fixture.human_count() != 1; }));
    }
    guest.simulator->set_conditions({});
    fixture.run(5s);
    EXPECT_TRUE(joined(guest));
    EXPECT_EQ(guest.session.self(), id);
    EXPECT_GT(guest.reported("rejoins"), 5);
}

} // namespace
} // namespace buckshot::test
