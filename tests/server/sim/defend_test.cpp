#include "common/game/modes/defend_layout.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <set>

namespace buckshot::sim {
namespace {

using Segments = std::array<int, 3>;

/// A Defend run that starts with its trees and no spiders.
struct DefendArena : Arena {
    explicit DefendArena(std::size_t players = 1)
        : Arena({.match = {.mode = Mode::defend}, .players = players, .mode_spawns = true}) {
        clear_spiders();
    }

    void clear_spiders() {
        for_each_entity(world, events, [](EntityRef self) {
            if (self.type() != EntityType::heart_tree) {
                self.despawn();
            }
        });
    }
    void let_spider_bite_tree(std::size_t tree) {
        clear_spiders();
        add(EntityType::spider, heart_tree_positions.at(tree) + Vec2{70, 0} - position());
        wait_until(
            [this, bites = count(EventKind::tree_bitten)] { return count(EventKind::tree_bitten) > bites; });
    }
    void hit(std::size_t index = 0) { damage_player(world, player(index), 1, {}, FoeAttack{}, events); }
    /// Runs for `time` from elapsed time `start`, removing each spider as it spawns. Returns the spawn
    /// events, with `number` set to the spider's speed tier.
    Events spawns(Duration start, Duration time) {
        world.state.elapsed = to_ticks(start);
        world.wave = static_cast<int>(start / 30s) + 1;
        Events spawned;
        for (Ticks left = to_ticks(time); left > 0; --left) {
            events.clear();
            tick();
            for (Event event : events) {
                if (event.kind == EventKind::spawn) {
                    event.number = entities().appearance.back().variant;
                    spawned.push_back(event);
                    clear_spiders();
                }
            }
        }
        return spawned;
    }
    double spawn_interval_at(Duration elapsed) {
        world.state.elapsed = to_ticks(elapsed);
        world.state.spawn_progress = 0;
        events.clear();
        return wait_until([this] { return count(EventKind::spawn) > 0; });
    }
};

TEST(Defend, BeginsWithThreeWholeTreesToTheWestTenPointsAndThreeLives) {
    DefendArena arena;
    EXPECT_EQ(arena.world.match_state.defend()->segments, (Segments{3, 3, 3}));
    EXPECT_EQ(arena.living(EntityType::heart_tree), 3);
    for (const EntityRef tree : arena.all(EntityType::heart_tree)) {
        EXPECT_LT(tree.position().x, arena.position().x);
        EXPECT_TRUE(view_around(arena.position(), tuning::standard_view).contains(tree.position()));
    }
    EXPECT_EQ(arena.world.score, 10);
    EXPECT_EQ(arena.player().lives, 3);
}

TEST(Defend, SpidersOfEveryColourEnterFromTheEastAndSomeAreSpitters) {
    const Events spawned = DefendArena().spawns(3min, 40s);
    std::set<SpeedTier> tiers;
    for (const Event& spawn : spawned) {
        EXPECT_GT(spawn.position.x, 1600);
        tiers.insert(static_cast<SpeedTier>(spawn.number));
    }
    EXPECT_EQ(tiers, (std::set{SpeedTier::green, SpeedTier::blue, SpeedTier::red}));
    EXPECT_GT(std::ranges::count(spawned, EntityType::spitter, &Event::entity_type), 0);
}

TEST(Defend, GreenIsSlowBlueMediumAndRedFast) {
    Arena arena({.match = {.mode = Mode::defend}, .mode_spawns = true});
    arena.wait(1s);
    std::map<SpeedTier, float> speeds;
    for (const EntityRef spider : arena.all(EntityType::spider)) {
        speeds[static_cast<SpeedTier>(appearance_of(spider).variant)] = length(spider.velocity());
    }
    EXPECT_GT(speeds[SpeedTier::green], 0);
    EXPECT_GT(speeds[SpeedTier::blue], speeds[SpeedTier::green] * 1.2F);
    EXPECT_GT(speeds[SpeedTier::red], speeds[SpeedTier::blue] * 1.2F);
}

TEST(Defend, ASpiderTargetsATreeAndNotAPlayer) {
    DefendArena arena;
    arena.add(EntityType::spider, {-80, 0});
    arena.wait(1s);
    EXPECT_LT(arena.offset_of(EntityType::spider).x, -140);
}

TEST(Defend, EachTreeIsNearestToOverAQuarterOfTheSpawns) {
    DefendArena arena;
    const Events spawned = arena.spawns(6min, 2min);
    for (const Vec2 tree : heart_tree_positions) {
        const auto nearest_count = std::ranges::count_if(spawned, [&](const Event& spawn) {
            return nearest_heart_tree(arena.world.match_state, spawn.position) == tree;
        });
        EXPECT_GT(nearest_count, std::ssize(spawned) / 4) << tree.y;
    }
}

TEST(Defend, ASpitterSpitsAtAPlayerThatItPasses) {
    DefendArena arena;
    arena.add(EntityType::spitter, {200, 0});
    arena.wait(3s);
    EXPECT_EQ(arena.player().lives, 2);
}

TEST(Defend, ASpiderThatGetsThroughEatsOneSegmentAndCostsTenPoints) {
    DefendArena arena;
    arena.let_spider_bite_tree(2);
    arena.wait(1s);
    EXPECT_EQ(arena.world.match_state.defend()->segments, (Segments{3, 3, 2}));
    EXPECT_EQ(arena.world.score, 0);
    EXPECT_EQ(arena.living(EntityType::spider), 0);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
}

TEST(Defend, ASpiderKilledWhileBitingATreeEatsNothingAndAddsOnePoint) {
    DefendArena arena;
    arena.add(EntityType::spider, heart_tree_positions[0] + Vec2{70, 0} - arena.position());
    arena.wait_for(EntityType::heart_tree, Pose::windup);
    damage_entity(arena.first(EntityType::spider), {.attacker = arena.player().id});
    arena.wait(1s);
    EXPECT_EQ(arena.world.match_state.defend()->segments, (Segments{3, 3, 3}));
    EXPECT_EQ(arena.world.score, 11);
    EXPECT_EQ(arena.first(EntityType::heart_tree).status().pose, Pose::idle);
}

TEST(Defend, AnyHitTakesOneLifeAndGivesTwoSecondsOfProtection) {
    DefendArena arena;
    arena.hit();
    arena.wait(1950ms);
    arena.hit();
    EXPECT_EQ(arena.player().lives, 2);
    arena.wait(50ms);
    arena.hit();
    EXPECT_EQ(arena.player().lives, 1);
    EXPECT_EQ(arena.count(EventKind::life_lost), 2);
}

TEST(Defend, TheSpawnIntervalFallsFromFourSecondsToOneAndKeepsFalling) {
    DefendArena arena;
    EXPECT_NEAR(arena.spawn_interval_at(0s), 4, 0.1);
    EXPECT_NEAR(arena.spawn_interval_at(90s), 2.5, 0.1);
    EXPECT_NEAR(arena.spawn_interval_at(3min), 1, 0.05);
    EXPECT_NEAR(arena.spawn_interval_at(6min), 0.5, 0.05);
}

TEST(Defend, ATeamFacesMoreSpiders) {
    EXPECT_NEAR(DefendArena(2).spawn_interval_at(3min), 1 / 1.75, 0.05);
}

TEST(Defend, OnlyBootsMushroomsAndClocksDrop) {
    DefendArena arena;
    for (int kills = 0; kills < 300; ++kills) {
        kill_entity(spawn(arena.world, EntityType::spider, centre, Entrance::instant, arena.events), {});
    }
    std::set<Item> items;
    for (const EntityRef pickup : arena.all(EntityType::pickup)) {
        items.insert(static_cast<Item>(appearance_of(pickup).variant));
    }
    EXPECT_EQ(items, (std::set{Item::boots, Item::mushroom, Item::clock}));
}

TEST(Defend, EndsWhenTheScoreGoesBelowZero) {
    DefendArena arena;
    arena.let_spider_bite_tree(0);
    arena.let_spider_bite_tree(1);
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
    EXPECT_EQ(arena.world.match_state.defeat_reason, DefeatReason::in_debt);
}

TEST(Defend, EndsWhenTheLastTreeFalls) {
    DefendArena arena;
    arena.world.score = 100;
    for (std::size_t bite = 0; bite < 8; ++bite) {
        arena.let_spider_bite_tree(bite / 3);
    }
    EXPECT_EQ(arena.living(EntityType::heart_tree), 1);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
    arena.let_spider_bite_tree(2);
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
    EXPECT_EQ(arena.world.match_state.defeat_reason, DefeatReason::no_trees);
}

TEST(Defend, EndsOnceEveryPlayerHasLostTheirThirdLife) {
    DefendArena arena(2);
    for (std::size_t hits = 0; hits < 6; ++hits) {
        EXPECT_EQ(arena.world.outcome, Outcome::running);
        arena.player(hits / 3).protection_left = 0;
        arena.hit(hits / 3);
        arena.tick();
    }
    EXPECT_EQ(arena.player(0).life_state(), LifeState::out);
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
    EXPECT_EQ(arena.world.match_state.defeat_reason, DefeatReason::no_lives);
}

TEST(Defend, GoesOnForAPlayerWhoIsAwayWithLivesLeft) {
    DefendArena arena(2);
    arena.player(1).away = true;
    for (int hits = 0; hits < 3; ++hits) {
        arena.player(0).protection_left = 0;
        arena.hit(0);
    }
    arena.wait(1s);
    EXPECT_EQ(arena.player(0).life_state(), LifeState::out);
    EXPECT_EQ(arena.player(1).life_state(), LifeState::away);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
}

TEST(Defend, ALateJoinerHasThreeLives) {
    DefendArena arena;
    add_late_joiner(arena.world, PlayerId{2}, arena.events);
    EXPECT_EQ(arena.player(1).lives, 3);
}

} // namespace
} // namespace buckshot::sim
