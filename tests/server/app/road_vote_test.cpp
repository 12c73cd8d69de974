// The vote between two roads, from the clients' messages to the road that is taken.

#include "tests/server/app/server_fixture.hpp"

namespace buckshot::test {
namespace {

MatchSettings after_the_first_boss(int bots = 0) {
    return MatchSettings{.bots = bots, .practice = true}.resuming({.seed = 3, .wave = 4, .lives = 3});
}

struct Crossroads : ServerFixture {
    explicit Crossroads(int bots = 0) : ServerFixture(after_the_first_boss(bots)) {}

    [[nodiscard]] RoadOffer offer() { return world().match_state.campaign()->road_offer.value(); }
    [[nodiscard]] std::ptrdiff_t votes_cast() {
        return std::ranges::count_if(world().players,
                                     [](const sim::Player& player) { return player.road_vote.has_value(); });
    }
    /// Every guest's players leave the market. Returns the road that the team takes.
    std::optional<Road> set_out() {
        for (Guest& guest : guests) {
            for (const LocalPlayerView& player : guest.session.view().local_players) {
                guest.session.buy(Ware::done, player.index);
            }
        }
        EXPECT_TRUE(run_until(50s, [this] { return world().wave == 5; }));
        run(1s);
        return world().match_state.campaign()->road;
    }
};

TEST(RoadVoteOnline, EachPlayerAtASharedMachineHasAVoteThatEveryoneSees) {
    for (const std::size_t choice : {0U, 1U}) {
        Crossroads lan;
        Guest& sofa = lan.play_together(3, bad_wifi);
        Guest& remote = lan.play(bad_wifi);
        Guest& spectator = lan.join({.name = "Eye", .spectate = true}, bad_wifi);
        ASSERT_TRUE(lan.run_until(5s, [&] { return spectator.session.in_run(); }));
        const Road winner = lan.offer().at(choice);
        const Road loser = lan.offer().at(1 - choice);
        EXPECT_EQ(remote.session.view().match_state.campaign()->road_offer, lan.offer());

        remote.session.vote_for_road(loser);
        spectator.session.vote_for_road(loser);
        sofa.session.vote_for_road(loser, 1);
        sofa.session.vote_for_road(winner, 2);
        lan.run(1s);
        sofa.session.vote_for_road(winner, 1);
        lan.run(1s);
        for (const Guest& guest : lan.guests) {
            const auto vote_of = [&guest](PlayerId id) { return guest.session.view().find(id)->road_vote; };
            EXPECT_EQ((std::array{vote_of(sofa.session.self(0)), vote_of(sofa.session.self(1)),
                                  vote_of(sofa.session.self(2)), vote_of(remote.session.self())}),
                      (std::array<std::optional<Road>, 4>{std::nullopt, winner, winner, loser}));
        }

        EXPECT_EQ(lan.set_out(), winner);
        for (const Guest& guest : lan.guests) {
            const CampaignState& shown = *guest.session.view().match_state.campaign();
            EXPECT_TRUE(shown.road == winner && !shown.road_offer);
        }
    }
}

TEST(RoadVoteOnline, AVoteOutlastsAnOutageAndBotsDoNotOutvoteIt) {
    Crossroads lan(3);
    Guest& ann = lan.play();
    const Road road = lan.offer().back();
    ann.session.vote_for_road(road);
    lan.run(2s);
    ann.simulator->set_conditions({.cut = true});
    lan.run(4s);
    ann.simulator->set_conditions({});
    lan.run(4s);
    EXPECT_EQ(ann.reported("rejoins"), 1);
    EXPECT_EQ(lan.votes_cast(), 1);
    EXPECT_EQ(lan.set_out(), road);
}

TEST(RoadVoteOnline, AVoteForAnotherRunPlayerOrRoadCountsForNothing) {
    Crossroads lan;
    lan.play_together(2);
    RawClient client = lan.raw({"Raw"});
    const RoadOffer offer = lan.offer();
    const auto send = [&](const VoteForRoad& vote) {
        client.send(vote);
        lan.run_with(client, 100ms);
    };
    send({2, offer[0]});
    send({1, offer[0], 1});
    for (const Road road : enum_values<Road>()) {
        if (std::ranges::count(offer, road) == 0) {
            send({1, road});
        }
    }
    EXPECT_EQ(lan.votes_cast(), 0);
    send({1, offer[0]});
    EXPECT_EQ(lan.votes_cast(), 1);
    EXPECT_FALSE(client.closed);
}

TEST(RoadVoteOnline, AVoteWhenNoRoadIsOnOfferIsIgnored) {
    for (const Mode mode : {Mode::classic, Mode::campaign}) {
        ServerFixture lan({.mode = mode, .seed = 1, .practice = true});
        RawClient client = lan.raw({"Raw"});
        client.send(VoteForRoad{0, Road::storm});
        client.send(SetReady{true});
        lan.run_with(client, 500ms);
        ASSERT_EQ(lan.phase(), MatchPhase::playing);
        client.send(VoteForRoad{1, Road::storm});
        lan.run_with(client, 100ms);
        EXPECT_FALSE(lan.world().players.at(0).road_vote.has_value());
        EXPECT_FALSE(client.closed);
    }
}

} // namespace
} // namespace buckshot::test
