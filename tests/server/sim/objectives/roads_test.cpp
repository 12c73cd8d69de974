// The vote between two roads after a boss, and what each road does.

#include "common/game/modes/objectives.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/modes/campaign/market.hpp"
#include "server/sim/modes/campaign/roads.hpp"
#include "server/sim/modes/campaign/waves.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/campaign.hpp"

#include <numeric>
#include <set>

namespace buckshot::sim {
namespace {

/// A campaign in the lull after the first boss.
struct Crossroads : Campaign {
    explicit Crossroads(std::size_t players = 1, Seed seed = 1)
        : Campaign({.wave = waves_per_act, .players = players, .seed = seed}) {
        skip_boss();
    }

    CampaignState& state() { return *world.match_state.campaign(); }
    RoadOffer offer() { return state().road_offer.value(); }

    void skip_boss() {
        first(EntityType::egg).despawn();
        state().phase = CampaignPhase::boss;
        wait_for(CampaignPhase::lull);
    }
    void vote(std::size_t index, Road road) {
        commands.emplace_back(CastRoadVote{player(index).id, road});
        tick();
    }
    /// Ends the lull, and returns the road that was taken.
    Road set_out() {
        skip_phase();
        return state().road.value();
    }
    /// Sets out on `road`, whatever was on offer. With none, the next act has no road.
    void take(std::optional<Road> road) {
        state().road_offer = road ? std::optional(RoadOffer{*road, *road}) : std::nullopt;
        skip_phase();
    }
    /// Plays a wave to its end with no objective, and removes every entity as soon as it appears.
    void play_empty_wave() {
        const auto is_over = [this] {
            for_each_entity(world, events, [](EntityRef self) { self.despawn(); });
            state().objective.reset();
            return phase() == CampaignPhase::lull;
        };
        wait_until(is_over, longest_phase);
    }
    [[nodiscard]] float wind() const {
        return length(MoveEnvironment{world.state.force_fields}.force_at(centre));
    }
    int levels(std::size_t index) {
        const auto& values = status(index).build.upgrades.values;
        return std::accumulate(values.begin(), values.end(), 0);
    }
};

/// Has `measure` play the first wave of the second act, entered by `road`, and returns its result.
auto on_road(std::optional<Road> road, auto measure) {
    Crossroads run;
    run.take(road);
    run.events.clear();
    return measure(run);
}

/// The roads that win for 30 states of the random numbers, when the two players vote as given.
std::set<Road> winners_of(std::optional<std::size_t> first_vote, std::optional<std::size_t> second_vote) {
    Crossroads run(2);
    if (first_vote && second_vote) {
        run.vote(0, run.offer().at(*first_vote));
        run.vote(1, run.offer().at(*second_vote));
    }
    std::set<Road> winners;
    for (Seed seed = 0; seed < 30; ++seed) {
        World world = run.world;
        world.random = {seed};
        close_road_vote(world, run.events);
        winners.insert(world.match_state.campaign()->road.value());
    }
    return winners;
}

TEST(RoadVote, TwoDifferentRoadsAreOfferedAndAnyPairCanCome) {
    Crossroads run;
    std::set<RoadOffer> offers;
    for (run.world.seed = 0; run.world.seed < 200; ++run.world.seed) {
        open_road_vote(run.world);
        ASSERT_NE(run.offer()[0], run.offer()[1]);
        offers.insert(run.offer());
    }
    EXPECT_EQ(offers.size(), enum_count<Road> * (enum_count<Road> - 1));
}

TEST(RoadVote, TheMajorityWins) {
    for (const std::size_t winner : {0U, 1U}) {
        Crossroads run(3);
        const RoadOffer offer = run.offer();
        run.vote(0, offer.at(1 - winner));
        run.vote(1, offer.at(winner));
        run.vote(2, offer.at(winner));
        EXPECT_EQ(run.set_out(), offer.at(winner));
        EXPECT_EQ(run.count(EventKind::road_taken), 1);
        EXPECT_FALSE(run.state().road_offer.has_value());
        EXPECT_FALSE(run.player().road_vote.has_value());
    }
}

TEST(RoadVote, ChanceSettlesOnlyATieOrNoVotes) {
    const RoadOffer offer = Crossroads().offer();
    const std::set both(offer.begin(), offer.end());
    EXPECT_EQ(winners_of(0, 1), both);
    EXPECT_EQ(winners_of({}, {}), both);
    EXPECT_EQ(winners_of(0, 0), std::set{offer[0]});
    EXPECT_EQ(winners_of(1, 1), std::set{offer[1]});
}

TEST(RoadVote, OnlyAPlayersLastVoteCounts) {
    for (const std::size_t last : {0U, 1U}) {
        Crossroads run(2);
        const RoadOffer offer = run.offer();
        run.vote(1, offer.at(1 - last));
        run.vote(1, offer.at(1 - last));
        run.vote(1, offer.at(last));
        EXPECT_EQ(run.set_out(), offer.at(last));
    }
}

TEST(RoadVote, WhoeverLeavesTakesTheirVoteAlongAndAJoinerGetsOne) {
    for (const std::size_t winner : {0U, 1U}) {
        Crossroads run(3);
        const RoadOffer offer = run.offer();
        run.vote(1, offer.at(1 - winner));
        run.vote(2, offer.at(1 - winner));
        run.commands = {RemovePlayer{run.player(1).id}, RemovePlayer{run.player(2).id},
                        AddPlayer{PlayerId{4}}};
        run.tick();
        run.vote(1, offer.at(winner));
        EXPECT_EQ(run.set_out(), offer.at(winner));
    }
}

TEST(RoadVote, AVoteForARoadThatIsNotOnOfferIsIgnored) {
    Crossroads run;
    const RoadOffer offer = run.offer();
    run.vote(0, offer[1]);
    for (const Road road : enum_values<Road>()) {
        if (std::ranges::count(offer, road) == 0) {
            run.vote(0, road);
        }
    }
    EXPECT_EQ(run.set_out(), offer[1]);
    run.vote(0, offer[0]);
    EXPECT_FALSE(run.player().road_vote.has_value());

    Arena classic;
    classic.commands.emplace_back(CastRoadVote{classic.player().id, Road::night});
    classic.tick();
    EXPECT_FALSE(classic.player().road_vote.has_value());
}

TEST(Roads, EachLastsThroughOneActAndItsBoss) {
    for (const Road road : enum_values<Road>()) {
        Crossroads run;
        run.take(road);
        while (run.phase() != CampaignPhase::egg) {
            EXPECT_EQ(run.state().road, road);
            EXPECT_FALSE(run.state().road_offer.has_value());
            run.skip_phase();
        }
        EXPECT_EQ(run.world.wave, 2 * waves_per_act);
        EXPECT_EQ(run.state().road, road);
        EXPECT_EQ(run.wind() > 0, road == Road::storm);
        run.skip_boss();
        EXPECT_FALSE(run.state().road.has_value());
        EXPECT_TRUE(run.state().road_offer.has_value());
        EXPECT_EQ(run.wind(), 0);
    }
}

TEST(Roads, AResumedRunKeepsItsRoadOrItsOffer) {
    const auto resume = [](const World& world) {
        return Arena({.match = world.settings.resuming(make_checkpoint(world)),
                      .seed = world.seed,
                      .mode_spawns = true})
            .world;
    };
    Crossroads run;
    EXPECT_EQ(resume(run.world).match_state.campaign()->road_offer, run.offer());
    run.take(Road::storm);
    const World resumed = resume(run.world);
    EXPECT_EQ(resumed.match_state.campaign()->road, Road::storm);
    EXPECT_EQ(resumed.state.force_fields, run.world.state.force_fields);
}

TEST(Roads, NightShortensSightAndDropsMoreCoins) {
    const auto sight = [](Crossroads& run) { return run.world.match_state.road_rules().sight_radius; };
    EXPECT_EQ(on_road({}, sight), 0);
    EXPECT_GT(on_road(Road::night, sight), 0);
    const auto coins = [](Crossroads& run) {
        for (int kill = 0; kill < 5000; ++kill) {
            kill_entity(spawn(run.world, EntityType::large, {100, 100}, Entrance::burrow, run.events), {});
        }
        return static_cast<double>(std::ranges::count_if(run.all(EntityType::pickup), [](EntityRef self) {
            return static_cast<Item>(appearance_of(self).variant) == Item::coin;
        }));
    };
    EXPECT_NEAR(on_road(Road::night, coins) / on_road({}, coins), def(Road::night).coin_scale, 0.25);
}

TEST(Roads, AStormPushesPlayersAndItsLightningKillsMonsters) {
    for (const bool stormy : {false, true}) {
        Crossroads run;
        run.take(stormy ? std::optional(Road::storm) : std::nullopt);
        const Vec2 start = run.position();
        run.wait(11s);
        EXPECT_EQ(run.position() != start, stormy);
        EXPECT_EQ(run.count(EventKind::lightning) > 0, stormy);
        EXPECT_EQ(run.count(EventKind::kill) > 0, stormy);
    }
}

TEST(Roads, AStormsLightningLastsIntoTheBossFight) {
    Crossroads run;
    run.take(Road::storm);
    run.world.wave = 2 * waves_per_act;
    run.state().phase = CampaignPhase::boss;
    run.add_target(EntityType::gravitron, {600, 0});
    run.add_target(EntityType::spider, {200, 0});
    run.wait(4s);
    EXPECT_GT(run.count(EventKind::lightning), 0);
}

TEST(Roads, ASwarmBringsMoreMonsters) {
    const auto limit = [](Crossroads& run) { return cost_limit(run.world); };
    EXPECT_NEAR(on_road(Road::swarm, limit) / on_road({}, limit), def(Road::swarm).spawn_scale, 0.001);
    const auto cost = [](Crossroads& run) {
        run.play_empty_wave();
        float total = 0;
        for (const Event& event : run.events) {
            total += event.kind == EventKind::spawn ? def(event.entity_type).spawn_cost : 0;
        }
        return total;
    };
    EXPECT_NEAR(on_road(Road::swarm, cost) / on_road({}, cost), def(Road::swarm).spawn_scale, 0.2);
}

TEST(Roads, OnlyASwarmGivesEveryoneOneUpgrade) {
    for (const Road road : enum_values<Road>()) {
        Crossroads run(2);
        const std::array before{run.levels(0), run.levels(1)};
        run.take(road);
        run.skip_phase();
        run.skip_phase();
        for (const std::size_t index : {0U, 1U}) {
            EXPECT_EQ(run.levels(index) - before.at(index), road == Road::swarm ? 1 : 0);
        }
    }
}

TEST(Roads, TheMerchantsWayHasThreeElitesInAWaveInsteadOfOne) {
    const auto elites = [](Crossroads& run) {
        run.play_empty_wave();
        return std::ranges::count_if(run.events, [](const Event& event) {
            return event.kind == EventKind::elite && event.entity_type != EntityType::quarry;
        });
    };
    EXPECT_EQ(on_road({}, elites), 1);
    EXPECT_EQ(on_road(Road::merchant, elites), 3);
}

TEST(Roads, TheMerchantsWayMakesOnlyUpgradesCheaper) {
    const auto stall = [](Crossroads& run) {
        run.skip_phase();
        run.world.random = {1};
        open_stall(run.world, run.player());
        return run.player().stall.value();
    };
    Stall expected = on_road({}, stall);
    for (const Ware ware : {Ware::first_offer, Ware::second_offer, Ware::third_offer, Ware::fourth_offer}) {
        expected.prices[ware] = expected.prices[ware].value() * 3 / 4;
    }
    EXPECT_EQ(on_road(Road::merchant, stall), expected);
}

} // namespace
} // namespace buckshot::sim
