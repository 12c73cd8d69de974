#include "common/game/modes/defend_layout.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

#include <set>

namespace buckshot::sim {
namespace {

using Segments = std::array<int, 3>;

/// The trees, and no spider but those that a test sends.
struct Clearing : Arena {
    explicit Clearing(std::size_t players = 1)
        : Arena({.match = {.mode = Mode::defend}, .players = players, .wild = true}) {
        clear_spiders();
    }

    void clear_spiders() {
        for_each_monster(world, events, [](Self self) {
            if (self.kind() != MonsterKind::heart_tree) {
                self.vanish();
            }
        });
    }
    void feed_on(std::size_t tree) {
        clear_spiders();
        add(MonsterKind::spider, heart_tree_places.at(tree) + Vec2{70, 0} - position());
        wait_until(
            [this, bites = count(EventKind::tree_bitten)] { return count(EventKind::tree_bitten) > bites; });
    }
    void hit(std::size_t number = 0) { hurt(world, player(number), 1, {}, events); }
    /// The spiders that come in `time` from `start` on, each removed at once.
    Events spawns(Duration start, Duration time) {
        world.scene.elapsed = to_ticks(start);
        world.wave = static_cast<int>(start / 30s) + 1;
        Events spawned;
        for (Ticks left = to_ticks(time); left > 0; --left) {
            events.clear();
            tick();
            for (Event event : events) {
                if (event.kind == EventKind::spawn) {
                    event.number = monsters().guise.back().variant;
                    spawned.push_back(event);
                    clear_spiders();
                }
            }
        }
        return spawned;
    }
    double gap_at(Duration elapsed) {
        world.scene.elapsed = to_ticks(elapsed);
        world.scene.spawn_progress = 0;
        events.clear();
        return wait_until([this] { return count(EventKind::spawn) > 0; });
    }
};

TEST(Defend, BeginsWithThreeWholeTreesToTheWestTenPointsAndThreeLives) {
    Clearing arena;
    EXPECT_EQ(arena.world.situation.counters, (Segments{3, 3, 3}));
    EXPECT_EQ(arena.living(MonsterKind::heart_tree), 3);
    for (const Self tree : arena.all(MonsterKind::heart_tree)) {
        EXPECT_LT(tree.position().x, arena.position().x);
        EXPECT_TRUE(view_around(arena.position(), rules::standard_view).contains(tree.position()));
    }
    EXPECT_EQ(arena.world.score, 10);
    EXPECT_EQ(arena.player().lives, 3);
}

TEST(Defend, SpidersOfEveryColourEnterFromTheEastAndSomeAreSpitters) {
    const Events spawned = Clearing().spawns(3min, 40s);
    std::set<Marking> colours;
    for (const Event& spawn : spawned) {
        EXPECT_GT(spawn.position.x, 1600);
        colours.insert(static_cast<Marking>(spawn.number));
    }
    EXPECT_EQ(colours, (std::set{Marking::green, Marking::blue, Marking::red}));
    EXPECT_GT(std::ranges::count(spawned, MonsterKind::spitter, &Event::species), 0);
}

TEST(Defend, GreenIsSlowBlueMediumAndRedFast) {
    Arena arena({.match = {.mode = Mode::defend}, .wild = true});
    arena.wait(1s);
    std::map<Marking, float> speeds;
    for (const Self spider : arena.all(MonsterKind::spider)) {
        speeds[static_cast<Marking>(spider.guise().variant)] = length(spider.velocity());
    }
    EXPECT_GT(speeds[Marking::green], 0);
    EXPECT_GT(speeds[Marking::blue], speeds[Marking::green] * 1.2F);
    EXPECT_GT(speeds[Marking::red], speeds[Marking::blue] * 1.2F);
}

TEST(Defend, ASpiderMakesForATreeAndNotForAPlayer) {
    Clearing arena;
    arena.add(MonsterKind::spider, {-80, 0});
    arena.wait(1s);
    EXPECT_LT(arena.offset_of(MonsterKind::spider).x, -140);
}

TEST(Defend, EachTreeDrawsItsShareOfTheSpiders) {
    Clearing clearing;
    const Events spawned = clearing.spawns(6min, 2min);
    for (const Vec2 tree : heart_tree_places) {
        const auto drawn = std::ranges::count_if(spawned, [&](const Event& spawn) {
            return nearest_heart_tree(Mode::defend, clearing.world.situation, spawn.position) == tree;
        });
        EXPECT_GT(drawn, std::ssize(spawned) / 4) << tree.y;
    }
}

TEST(Defend, ASpitterSpitsAtAPlayerOnItsWay) {
    Clearing arena;
    arena.add(MonsterKind::spitter, {200, 0});
    arena.wait(3s);
    EXPECT_EQ(arena.player().lives, 2);
}

TEST(Defend, ASpiderThatGetsThroughEatsOneSegmentAndCostsTenPoints) {
    Clearing arena;
    arena.feed_on(2);
    arena.wait(1s);
    EXPECT_EQ(arena.world.situation.counters, (Segments{3, 3, 2}));
    EXPECT_EQ(arena.world.score, 0);
    EXPECT_EQ(arena.living(MonsterKind::spider), 0);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
}

TEST(Defend, ASpiderThatIsKilledAsItGnawsEatsNothingAndAddsOnePoint) {
    Clearing arena;
    arena.add(MonsterKind::spider, heart_tree_places[0] + Vec2{70, 0} - arena.position());
    arena.wait_for(MonsterKind::heart_tree, Pose::warning);
    wound(arena.first(MonsterKind::spider), {.by = arena.player().id});
    arena.wait(1s);
    EXPECT_EQ(arena.world.situation.counters, (Segments{3, 3, 3}));
    EXPECT_EQ(arena.world.score, 11);
    EXPECT_EQ(arena.first(MonsterKind::heart_tree).guise().pose, Pose::idle);
}

TEST(Defend, AnyHitTakesOneLifeAndGivesTwoSecondsOfProtection) {
    Clearing arena;
    arena.hit();
    arena.wait(1950ms);
    arena.hit();
    EXPECT_EQ(arena.player().lives, 2);
    arena.wait(50ms);
    arena.hit();
    EXPECT_EQ(arena.player().lives, 1);
    EXPECT_EQ(arena.count(EventKind::life_lost), 2);
}

TEST(Defend, TheGapBetweenSpawnsFallsFromFourSecondsToOneAndOnFromThere) {
    Clearing arena;
    EXPECT_NEAR(arena.gap_at(0s), 4, 0.1);
    EXPECT_NEAR(arena.gap_at(90s), 2.5, 0.1);
    EXPECT_NEAR(arena.gap_at(3min), 1, 0.05);
    EXPECT_NEAR(arena.gap_at(6min), 0.5, 0.05);
}

TEST(Defend, ATeamFacesMoreSpiders) {
    EXPECT_NEAR(Clearing(2).gap_at(3min), 1 / 1.75, 0.05);
}

TEST(Defend, OnlyBootsMushroomsAndClocksDrop) {
    Clearing arena;
    for (int kills = 0; kills < 300; ++kills) {
        slay(release_monster(arena.world, MonsterKind::spider, centre, arena.events), {});
    }
    std::set<Item> items;
    for (const Self pickup : arena.all(MonsterKind::pickup)) {
        items.insert(static_cast<Item>(pickup.guise().variant));
    }
    EXPECT_EQ(items, (std::set{Item::boots, Item::mushroom, Item::clock}));
}

TEST(Defend, EndsWhenTheScoreGoesBelowZero) {
    Clearing arena;
    arena.feed_on(0);
    arena.feed_on(1);
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
    EXPECT_EQ(arena.world.situation.downfall, Downfall::in_debt);
}

TEST(Defend, EndsWhenTheLastTreeFalls) {
    Clearing arena;
    arena.world.score = 100;
    for (std::size_t bite = 0; bite < 8; ++bite) {
        arena.feed_on(bite / 3);
    }
    EXPECT_EQ(arena.living(MonsterKind::heart_tree), 1);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
    arena.feed_on(2);
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
    EXPECT_EQ(arena.world.situation.downfall, Downfall::no_trees);
}

TEST(Defend, EndsOnceEveryPlayerHasLostTheirThirdLife) {
    Clearing arena(2);
    for (std::size_t hits = 0; hits < 6; ++hits) {
        EXPECT_EQ(arena.world.outcome, Outcome::running);
        arena.player(hits / 3).shield_left = 0;
        arena.hit(hits / 3);
        arena.tick();
    }
    EXPECT_EQ(arena.player(0).stance(), Stance::out);
    EXPECT_EQ(arena.world.outcome, Outcome::lost);
    EXPECT_EQ(arena.world.situation.downfall, Downfall::no_lives);
}

TEST(Defend, GoesOnForAPlayerWhoIsAwayWithLivesLeft) {
    Clearing arena(2);
    arena.player(1).away = true;
    for (int hits = 0; hits < 3; ++hits) {
        arena.player(0).shield_left = 0;
        arena.hit(0);
    }
    arena.wait(1s);
    EXPECT_EQ(arena.player(0).stance(), Stance::out);
    EXPECT_EQ(arena.player(1).stance(), Stance::away);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
}

TEST(Defend, ALatecomerHasThreeLives) {
    Clearing arena;
    drop_in(arena.world, PlayerId{2}, arena.events);
    EXPECT_EQ(arena.player(1).lives, 3);
}

} // namespace
} // namespace buckshot::sim
