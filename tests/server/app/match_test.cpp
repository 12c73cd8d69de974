#include "tests/server/app/server_fixture.hpp"

namespace buckshot::test {
namespace {

std::ptrdiff_t bots_in(const Guest& guest) {
    return std::ranges::count(guest.session.lobby().players, true, &LobbyPlayer::bot);
}

void lose_run(Party& party) {
    party.edit_world().outcome = Outcome::lost;
    party.run(300ms);
}

TEST(ReadyCheck, StartsTheRunOnceEveryPersonIsReady) {
    Party party({.seed = 1, .bots = 2});
    Guest& ann = party.enter("Ann");
    Guest& bob = party.enter("Bob");
    party.run(25s);
    EXPECT_EQ(party.phase(), Phase::waiting) << "bots do not count";
    ann.session.set_ready(true);
    party.run(1s);
    EXPECT_EQ(party.phase(), Phase::waiting);
    bob.session.set_ready(true);
    party.run(300ms);
    EXPECT_EQ(ann.session.view().players.size(), 4U);
    EXPECT_EQ(bob.session.view().players.size(), 4U);
}

TEST(ReadyCheck, WaitsTwentySecondsFromTheFirstAndStartsOverIfTheyThinkAgain) {
    Party party;
    Guest& ann = party.enter("Ann");
    const Guest& idler = party.enter("Idler");
    ann.session.set_ready(true);
    party.run(10500ms);
    EXPECT_EQ(idler.session.lobby().starts_in, 10);
    ann.session.set_ready(false);
    party.run(300ms);
    EXPECT_EQ(idler.session.lobby().starts_in, 0);

    ann.session.set_ready(true);
    party.run(19900ms);
    EXPECT_EQ(party.phase(), Phase::waiting);
    party.run(400ms);
    EXPECT_TRUE(idler.session.in_run());
}

TEST(ReadyCheck, DoesNotWaitForSomeoneWhoHasDropped) {
    Party party;
    Guest& ann = party.enter("Ann");
    party.enter("Bob").link->impair({.cut = true});
    party.run(11s);
    ann.session.set_ready(true);
    party.run(300ms);
    EXPECT_EQ(party.phase(), Phase::playing);
}

TEST(Runs, ALateArrivalDropsIntoTheServersModeForestAndClock) {
    Party party({.mode = Mode::horde, .seed = 77, .practice = true, .population = 10});
    const Guest& first = party.play();
    party.run(5s);
    const Guest& late = party.enter("Late");
    ASSERT_TRUE(late.session.in_run());
    const View& view = late.session.view();
    EXPECT_EQ(view.mode, Mode::horde);
    EXPECT_EQ(view.seed, 77U);
    EXPECT_NEAR(view.tick, party.world().tick, 20);
    EXPECT_TRUE(late.self().shielded);
    EXPECT_LT(distance(late.self().position, first.self().position), 100);
    EXPECT_EQ(party.server.match().totals().runs, 1U);
}

TEST(Runs, EveryoneSeesTheResultsAndRestartsTogether) {
    Party party;
    Guest& ann = party.play();
    Guest& bob = party.enter("Bob");
    bob.session.set_ready(true); // Too early to count.
    party.edit_world().find(bob.session.self())->kills = 7;
    party.run(100ms);
    lose_run(party);
    EXPECT_EQ(ann.session.lobby().find(bob.session.self())->kills, 7U);

    ann.session.set_ready(true);
    party.run(1s);
    EXPECT_EQ(party.phase(), Phase::over);
    bob.session.set_ready(true);
    party.run(300ms);
    for (const Guest& guest : party.guests) {
        EXPECT_EQ(guest.session.view().run, 2U);
        EXPECT_EQ(guest.session.view().outcome, Outcome::running);
        EXPECT_EQ(guest.session.lobby().find(bob.session.self())->kills, 0U);
    }
}

TEST(Runs, OnlyTheLeaderChoosesTheModeAndOnlyBetweenRuns) {
    Party party;
    Guest& ann = party.enter("Ann");
    Guest& bob = party.enter("Bob");
    const auto mode_after = [&](Guest& chooser, Mode mode) {
        chooser.session.choose_mode(mode);
        party.run(300ms);
        return bob.session.lobby().mode;
    };
    EXPECT_EQ(mode_after(bob, Mode::horde), Mode::classic);
    EXPECT_EQ(mode_after(ann, Mode::horde), Mode::horde);
    party.server.restart();
    EXPECT_EQ(mode_after(ann, Mode::classic), Mode::horde);
    lose_run(party);
    party.remove(ann);
    EXPECT_EQ(mode_after(bob, Mode::classic), Mode::classic) << "the lead passes on";
}

TEST(Runs, TheServerReturnsToTheLobbyAndStopsTickingWhenTheLastPersonLeaves) {
    Party party({.seed = 1, .bots = 3});
    party.remove(party.play());
    party.run(100ms);
    const std::uint64_t ticks = party.server.match().totals().ticks;
    party.run(1s);
    EXPECT_EQ(party.server.match().totals().ticks, ticks);
    EXPECT_TRUE(party.server.clients().empty());
    const Guest& next = party.enter("Next");
    EXPECT_EQ(next.session.lobby().phase, Phase::waiting);
    EXPECT_EQ(next.session.lobby().find(next.session.self())->hat, 0);
}

TEST(Runs, AStallIsSkippedRatherThanRacedThrough) {
    Party party;
    const Guest& guest = party.play();
    Tick before = party.world().tick;
    party.run(1s);
    EXPECT_NEAR(party.world().tick - before, ticks_per_second, 1);
    EXPECT_EQ(party.server.late_ticks(), 0U);

    before = party.world().tick;
    party.now += 3 * tick_duration;
    party.run(tick_duration);
    EXPECT_EQ(party.world().tick - before, 4) << "a hiccup is made up for";

    before = party.world().tick;
    party.now += 2500ms;
    party.run(tick_duration);
    EXPECT_EQ(party.world().tick - before, 1);
    EXPECT_EQ(party.server.late_ticks(), 3U + 150U);
    party.run(1s);
    EXPECT_TRUE(joined(guest));
}

TEST(Runs, OnlyAServerThatIsClosedToTheNetworkPauses) {
    for (const bool open : {false, true}) {
        Party party;
        const MemoryNetwork inside;
        host::Server solo(practice, {});
        host::Server& server = open ? party.server : solo;
        server.clients().attach(inside.listen(), host::Reach::local);
        Session session(inside.client(), {.auto_ready = true});
        const auto ticks_in_a_second = [&] {
            const std::uint64_t before = server.match().totals().ticks;
            party.run_until(ticks_per_second * tick_duration, [&] {
                solo.update(party.now);
                session.update(party.now, {});
                return false;
            });
            return static_cast<double>(server.match().totals().ticks - before);
        };
        ticks_in_a_second();
        session.set_paused(true);
        EXPECT_NEAR(ticks_in_a_second(), open ? ticks_per_second : 0, 1);
        session.set_paused(false);
        EXPECT_NEAR(ticks_in_a_second(), ticks_per_second, 1);
        EXPECT_EQ(server.late_ticks(), 0U);
    }
}

TEST(Seats, BotsGiveUpTheirPlacesAndTakeThemBack) {
    Party party({.seed = 1, .bots = 3, .practice = true}, {.max_players = 3});
    const Guest& ann = party.play();
    EXPECT_EQ(bots_in(ann), 2);
    const Guest& bob = party.enter("Bob");
    party.enter("Cy");
    EXPECT_EQ(bots_in(ann), 0);
    EXPECT_EQ(ann.session.view().players.size(), 3U);
    EXPECT_TRUE(ended(party.enter("Di"), Ending::full));

    party.remove(bob);
    party.run(300ms);
    EXPECT_EQ(bots_in(ann), 1);
    EXPECT_EQ(ann.session.view().players.size(), 3U);
    EXPECT_TRUE(joined(party.enter("Di")));
}

TEST(Seats, SixteenFriendsAtOneAddressWithOneLongNameAreAllToldApart) {
    std::string name;
    for (int i = 0; i < 16; ++i) {
        name += "🕷";
    }
    Party party(practice, {.name = name + name, .max_players = rules::max_players});
    for (int i = 0; i < rules::max_players; ++i) {
        party.join({name});
    }
    party.run(300ms);
    std::set<std::string> names;
    std::set<int> hats;
    for (const LobbyPlayer& player : party.guests.front().session.lobby().players) {
        names.insert(player.name);
        hats.insert(player.hat);
    }
    EXPECT_EQ(names.size(), 16U);
    EXPECT_EQ(hats.size(), 16U);

    const Bytes reply = party.server.answer_query(encode(StatusQuery{42}));
    EXPECT_LE(reply.size(), StatusQuery::size);
    EXPECT_EQ(decode<StatusReply>(reply), (StatusReply{42, party.server.status()}));
}

TEST(Rejoin, ASilentPlayerStandsStillIsAwayAfterTwoSecondsAndCannotBeHurt) {
    Party party({.mode = Mode::horde, .seed = 1, .population = 60});
    Guest& guest = party.play();
    const PlayerId id = guest.session.self();
    guest.intent.move = {1, 0};
    party.run(300ms);
    guest.link->impair({.cut = true});
    party.run(250ms);
    const Vec2 stopped = party.body(id).position;
    party.run(1650ms);
    EXPECT_EQ(party.body(id).position, stopped);
    EXPECT_EQ(party.world().find(id)->stance(), Stance::standing);
    party.run(200ms);
    EXPECT_EQ(party.world().find(id)->stance(), Stance::away);

    const float hp = party.world().find(id)->hp;
    party.run(12s);
    EXPECT_EQ(party.world().find(id)->hp, hp);
    EXPECT_EQ(party.phase(), Phase::playing);
    guest.link->impair({});
    EXPECT_TRUE(party.run_until(20s, [&] { return party.world().find(id)->hp < hp; }));
}

TEST(Rejoin, TheTokenGivesBackThePlayerFromANewAddressWhetherOrNotTheOldConnectionHasTimedOut) {
    for (const Duration outage : {0s, 15s}) {
        Party party(practice, {.max_players = 2});
        const Guest& witness = party.play();
        RawClient before = party.raw({"Bob"});
        const Welcome welcome = *before.latest<Welcome>();
        party.edit_world().find(welcome.player)->points = 500;
        party.run(outage);

        const RawClient after = party.raw({"Other name", welcome.token}, Ip{99});
        ASSERT_NE(after.latest<Welcome>(), nullptr);
        EXPECT_EQ(*after.latest<Welcome>(), welcome);
        party.run_with(before, 200ms);
        EXPECT_TRUE(before.closed);
        EXPECT_EQ(party.world().find(welcome.player)->points, 500U);
        EXPECT_EQ(witness.session.view().players.size(), 2U);
        EXPECT_TRUE(witness.session.lobby().find(welcome.player)->connected);
        EXPECT_EQ(lines_heard(witness, "Bob is back"), 1);
    }
}

TEST(Rejoin, APlaceIsHeldForTwoMinutesAndOnlyForItsToken) {
    Party party(practice, {.max_players = 1});
    const RawClient gone = party.raw({"Bob"});
    Welcome welcome = *gone.latest<Welcome>();
    gone.transport->close(gone.line.peer);
    party.run(119s);
    RejoinToken forged = welcome.token;
    forged.back() ^= 1U;
    for (const RejoinToken& token : {forged, RejoinToken{}}) {
        EXPECT_EQ(party.raw({"Bob", token}).refusal, Refusal{.reason = Reason::full});
    }
    party.run(1s);
    EXPECT_EQ(party.people(), 0);
    EXPECT_NE(party.raw({"Bob", welcome.token}).latest<Welcome>()->player, welcome.player);
}

TEST(Rejoin, NoPatternOfOutagesMakesADuplicate) {
    Party party;
    party.step = 3 * tick_duration;
    Guest& guest = party.enter("Bob");
    const PlayerId id = guest.session.self();
    Random random{3};
    for (int turn = 0; turn < 60; ++turn) {
        guest.link->impair({.round_trip = 300ms, .loss = 0.2F, .cut = turn % 2 == 0});
        EXPECT_FALSE(party.run_until(random.below(turn % 2 == 0 ? 12'000 : 3'000) * 1ms,
                                     [&] { return party.people() != 1; }));
    }
    guest.link->impair({});
    party.run(5s);
    EXPECT_TRUE(joined(guest));
    EXPECT_EQ(guest.session.self(), id);
    EXPECT_GT(guest.reported("rejoins"), 5);
}

} // namespace
} // namespace buckshot::test
