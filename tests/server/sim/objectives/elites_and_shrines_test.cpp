// Elites, their chests, and the shrines' bargains.

#include "common/game/modes/objectives.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/flocking/flocking.hpp"
#include "server/sim/objectives/shrine.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/campaign.hpp"

#include <set>

namespace buckshot::sim {
namespace {

using enum EntityType;

/// A campaign that spawns nothing by itself, and whose players have no upgrades or coins.
struct QuietCampaign : Campaign {
    static constexpr int elite_hp = 50;

    explicit QuietCampaign(const CampaignStart& start = {.wave = 2}) : Campaign(start) {
        world.match_state.campaign()->phase = CampaignPhase::egg; // The director does nothing in this phase.
        for (Player& each : world.players) {
            world.predicted(each).status.build.upgrades = {};
            each.coins = 0;
        }
    }

    EntityRef add_elite(EntityType type, Vec2 offset, EntityFlag trait) {
        add(type, offset);
        const EntityRef self = all(type).back();
        make_elite(self, std::array{trait}, elite_hp);
        return self;
    }
    /// Raises a shrine, and returns where it is.
    Vec2 add_shrine(Bargain bargain) { return raise_shrine(world, bargain, events).position(); }
    int lying(Item item) {
        return static_cast<int>(std::ranges::count_if(all(pickup), [item](EntityRef self) {
            return static_cast<Item>(appearance_of(self).variant) == item;
        }));
    }
    int flagged(EntityFlag flag) {
        return static_cast<int>(
            std::ranges::count_if(entities().status, [flag](EntityStatus each) { return each.has(flag); }));
    }
};

constexpr Duration bargaining_time = tick_duration * shrine_time;

TEST(Elites, HaveOneTraitAtFirstAndTwoInLaterActsAndAreOfTypesAlreadyMet) {
    for (const int wave : {3, 19}) {
        QuietCampaign run({.wave = wave});
        std::set<EntityFlag> traits_seen;
        for (int i = 0; i < 100; ++i) {
            const EntityRef self = spawn_elite(run.world, {100, 100}, run.events);
            std::vector<EntityFlag> traits;
            std::ranges::copy_if(elite_traits, std::back_inserter(traits),
                                 [self](EntityFlag trait) { return self.status().has(trait); });
            ASSERT_EQ(traits.size(), wave == 3 ? 1U : 2U);
            ASSERT_TRUE(self.def().can_be_elite && self.def().first_wave <= wave);
            ASSERT_GT(self.hp(), 2 * self.def().hp);
            ASSERT_EQ(self.hp(), self.status().max_hp);
            traits_seen.insert(traits.begin(), traits.end());
        }
        EXPECT_EQ(traits_seen.size(), elite_traits.size());
    }
}

TEST(Elites, ArmourDoublesHpAndStopsKnockback) {
    for (const bool armoured : {false, true}) {
        QuietCampaign run;
        run.add_elite(large, {100, 0}, armoured ? EntityFlag::armoured : EntityFlag::splitting);
        run.entities().active_tick.back() = INT32_MAX;
        run.fire_one_pellet();
        EXPECT_EQ(run.first(large).hp(), (armoured ? 2 : 1) * QuietCampaign::elite_hp - 1);
        EXPECT_EQ(run.offset_of(large).x == 100, armoured);
    }
}

TEST(Elites, ASplitterLeavesOrdinaryMonstersOfItsKindThatDoNotSplitAgain) {
    for (const auto& [parent, child] : {std::pair{large, large}, std::pair{quarry, spider}}) {
        QuietCampaign run;
        kill_entity(run.add_elite(parent, {500, 0}, EntityFlag::splitting), {});
        ASSERT_EQ(run.living(child), split_count);
        for (const EntityRef each : run.all(child)) {
            kill_entity(each, {});
        }
        EXPECT_EQ(count_of_class(run.world, EntityClass::monster), 0);
        EXPECT_EQ(run.lying(Item::chest), 1);
    }
}

TEST(Elites, FrenzyIsHalfAsFastAgainButAPlayerCanStillOutrunIt) {
    const auto speed_of = [](EntityType type, int wave, EntityFlag trait) {
        QuietCampaign run({.wave = wave});
        run.add_elite(type, {900, 0}, trait).speed_tier() = SpeedTier::blue;
        run.wait(1s);
        return length(run.first(type).velocity());
    };
    EXPECT_NEAR(speed_of(large, 2, EntityFlag::frenzied) / speed_of(large, 2, EntityFlag::armoured), 1.5,
                0.05);
    EXPECT_LT(speed_of(stalker, 19, EntityFlag::frenzied), tuning::player_speed);
}

TEST(Elites, FrenzyAttacksMoreOftenSoItCountsForAMonsterThatIsAtTopSpeedAlready) {
    const auto lunges_of = [](EntityFlag trait) {
        QuietCampaign run({.wave = 19});
        run.add_elite(quarry, {100, 0}, trait);
        int lunges = 0;
        Pose before = Pose::idle;
        for (Ticks left = to_ticks(20s); left > 0; --left) {
            run.tick();
            const Pose pose = run.first(quarry).status().pose;
            lunges += std::exchange(before, pose) != pose && pose == Pose::attacking ? 1 : 0;
        }
        return lunges;
    };
    EXPECT_GE(lunges_of(EntityFlag::frenzied), lunges_of(EntityFlag::armoured) + 2);
}

TEST(Elites, AShielderWardsAFewOrdinaryNeighboursUntilItDies) {
    QuietCampaign run;
    run.add_target(spider, {150 + ward_radius + 60, 0});
    run.add_elite(spitter, {150, -60}, EntityFlag::shielding);
    run.add_elite(stalker, {150, 60}, EntityFlag::armoured);
    for (int i = 0; i < max_warded + 2; ++i) {
        run.add_target(large, {150, 0});
    }
    run.tick();
    EXPECT_EQ(run.flagged(EntityFlag::warded), max_warded);
    for (const EntityType type : {spider, spitter, stalker}) {
        EXPECT_FALSE(run.first(type).status().has(EntityFlag::warded)) << def(type).id;
    }
    kill_entity(run.first(spitter), {});
    run.tick();
    EXPECT_EQ(run.flagged(EntityFlag::warded), 0);
}

TEST(Elites, APelletCannotHurtAWardedMonster) {
    for (const bool shielding : {false, true}) {
        QuietCampaign run;
        run.add_target(spider, {100, 0});
        run.add_elite(large, {160, 80}, shielding ? EntityFlag::shielding : EntityFlag::armoured);
        run.tick();
        run.fire_one_pellet();
        EXPECT_EQ(run.living(spider), shielding ? 1 : 0);
    }
}

TEST(Elites, AWebberLeavesATrailThatSlowsPlayers) {
    QuietCampaign run;
    run.add_elite(large, {900, 0}, EntityFlag::webbing);
    run.wait(5s);
    const std::vector<EntityRef> webs = run.all(web);
    ASSERT_GE(webs.size(), 2U);
    EXPECT_GT(webs.front().position().x, webs.back().position().x + 40);
    EXPECT_LT(MoveEnvironment{run.world.state.force_fields}.slow_factor_at(webs.front().position()), 1);
}

TEST(Chest, EveryEliteDropsOneThatWaitsForAsLongAsItTakes) {
    QuietCampaign run;
    for (const EntityFlag trait : elite_traits) {
        kill_entity(run.add_elite(spider, {700, 0}, trait), {});
    }
    run.wait(30s);
    EXPECT_EQ(run.lying(Item::chest), std::ssize(elite_traits));
    EXPECT_EQ(run.living(pickup), std::ssize(elite_traits));
}

TEST(Chest, PaysEveryoneOnceAndSpillsABerryAndAPowerUp) {
    QuietCampaign run({.wave = 2, .players = 3});
    run.position(1) = run.position(0);
    run.position(2) = {100, 100};
    drop_item(run.world, Item::chest, run.position(), run.events);
    run.tick();
    EXPECT_EQ(run.lying(Item::chest), 0);
    EXPECT_EQ(run.lying(Item::berry), 1);
    EXPECT_EQ(run.living(pickup), 2);
    run.wait(1s);
    EXPECT_GT(std::ranges::max(run.status().powers.values), 0);
    for (const Player& player : run.world.players) {
        EXPECT_EQ(player.coins, chest_coins);
    }
}

TEST(Chest, OneThatWasLeftLyingFliesToAPlayerInTheLull) {
    Campaign run({.wave = 2});
    drop_item(run.world, Item::chest, {100, 100}, run.events);
    run.skip_phase();
    const int coins = run.player().coins;
    run.wait(3s);
    EXPECT_EQ(run.player().coins, coins + chest_coins);
}

TEST(Shrine, BloodCostsTheTakerHpAndPaysEveryoneOnce) {
    QuietCampaign run({.wave = 2, .players = 2, .practice = false});
    run.position(1) = run.add_shrine(Bargain::blood);
    EXPECT_GT(distance(run.position(1), centre), 400);
    run.wait(bargaining_time - tick_duration);
    EXPECT_EQ(run.count(EventKind::bargain), 0);
    run.wait(5s);
    EXPECT_EQ(run.count(EventKind::bargain), 1);
    EXPECT_EQ(run.player(0).hp, tuning::player_hp);
    EXPECT_EQ(run.player(1).hp, tuning::player_hp - blood_price);
    EXPECT_EQ(run.player(0).coins, blood_coins);
    EXPECT_EQ(run.player(1).coins, blood_coins);
    EXPECT_EQ(run.living(shrine), 0);
}

TEST(Shrine, BloodNeverKills) {
    for (const int hp : {1, blood_price, blood_price + 1}) {
        QuietCampaign run({.wave = 2, .practice = false});
        run.position() = run.add_shrine(Bargain::blood);
        run.wait(bargaining_time - tick_duration);
        run.player().hp = static_cast<float>(hp);
        run.wait(3s);
        EXPECT_TRUE(run.player().alive());
        EXPECT_EQ(run.player().hp, hp > blood_price ? 1 : hp);
        EXPECT_EQ(run.player().coins, hp > blood_price ? blood_coins : 0);
    }
}

TEST(Shrine, SteppingOffStartsTheWaitAgain) {
    QuietCampaign run;
    const Vec2 site = run.add_shrine(Bargain::blood);
    for (int visit = 0; visit < 2; ++visit) {
        run.position() = site;
        run.wait(bargaining_time - tick_duration);
        run.position() = site + Vec2{shrine_radius + 1, 0};
        run.tick();
    }
    EXPECT_EQ(run.count(EventKind::bargain), 0);
}

TEST(Shrine, APlayerWhoCrossesItAtTheLastMomentDoesNotPayForAnother) {
    for (const bool other_stays : {true, false}) {
        QuietCampaign run({.wave = 2, .players = 2, .practice = false});
        const Vec2 site = run.add_shrine(Bargain::blood);
        run.position(1) = site;
        run.wait(bargaining_time - tick_duration);
        run.position(0) = site;
        run.position(1) = other_stays ? site : centre;
        run.wait(200ms);
        EXPECT_EQ(run.player(0).hp, tuning::player_hp);
        EXPECT_EQ(run.player(1).hp, tuning::player_hp - (other_stays ? blood_price : 0));
    }
}

TEST(Shrine, AnAmbushCostsNoHpAndBringsSpidersAndOneEliteWithAChest) {
    QuietCampaign run({.wave = 2, .practice = false});
    run.player().hp = 1;
    run.position() = run.add_shrine(Bargain::ambush);
    run.wait(bargaining_time);
    EXPECT_EQ(run.player().hp, 1);
    EXPECT_EQ(run.player().coins, 0);
    EXPECT_GE(run.living(spider), 4);
    EXPECT_EQ(run.count(EventKind::elite), 1);
    for_each_entity(run.world, run.events, [&run](EntityRef self) {
        if (self.def().hostile) {
            EXPECT_GT(distance(self.position(), run.position()), 100);
            kill_entity(self, {});
        }
    });
    EXPECT_EQ(run.lying(Item::chest), 1);
}

TEST(Shrine, StandsForOneWave) {
    Campaign run({.wave = 2});
    raise_shrine(run.world, Bargain::blood, run.events);
    run.skip_phase();
    EXPECT_EQ(run.living(shrine), 0);
}

} // namespace
} // namespace buckshot::sim
