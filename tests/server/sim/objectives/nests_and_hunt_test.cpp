// The two objectives that are done by shooting.

#include "server/sim/hazards/explosions.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/objectives/objective_run.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

/// The spiders that a nest at `offset` from the player lets out in 30 seconds.
int spiders_from_nest(Vec2 offset) {
    Arena arena({.match = {.practice = true}});
    arena.add(nest, offset);
    arena.wait(30s);
    return arena.living(spider);
}

/// A hunt whose quarry has burrowed up, with the wave's own spawns held back.
ObjectiveRun hunt_in_wait() {
    ObjectiveRun run({Objective::hunt});
    run.advance(1s);
    run.state().phase = CampaignPhase::egg; // The director does nothing in this phase.
    return run;
}

TEST(Nests, EachHasAMarkerUntilItIsDestroyedAndCountsOnce) {
    ObjectiveRun run({Objective::nests});
    for (int destroyed = 0; destroyed < 3; ++destroyed) {
        ASSERT_EQ(run.living(nest), 3 - destroyed);
        EXPECT_EQ(std::ssize(run.shown().markers), 3 - destroyed);
        EXPECT_EQ(run.marker(), run.first(nest).position());
        EXPECT_EQ(run.shown().progress, destroyed);
        kill_entity(run.first(nest), {});
        run.advance(100ms);
    }
    EXPECT_EQ(run.count(EventKind::objective_step), 3);
    EXPECT_EQ(run.shown().status, ObjectiveStatus::done);
}

TEST(Nests, TheyPourOutSpidersFasterWhileAPlayerIsNear) {
    const int calm = spiders_from_nest({900, 0});
    EXPECT_GT(calm, 0);
    EXPECT_GT(spiders_from_nest({200, 0}), 2 * calm);
}

TEST(Nests, TheyHoldBackWhileThereIsACrowdOfSpiders) {
    Arena arena({.match = {.practice = true}});
    arena.add(nest, {200, 0});
    for (int i = 0; i < 100; ++i) {
        arena.add_target(spider, {-900, 0});
    }
    arena.wait(10s);
    EXPECT_EQ(arena.living(spider), 100);
}

TEST(Nests, ALargerTeamFacesMoreHpButLessForEachPlayer) {
    const int alone = ObjectiveRun({Objective::nests}).first(nest).hp();
    const int for_four = ObjectiveRun({Objective::nests, 4}).first(nest).hp();
    EXPECT_GT(for_four, alone);
    EXPECT_LT(for_four, 4 * alone);
}

TEST(NestsAndQuarries, NeitherAGiantsFootNorOneKegKillsOne) {
    for (const auto& [objective, type] : {std::pair{Objective::nests, nest}, {Objective::hunt, quarry}}) {
        ObjectiveRun run({objective});
        const int count = run.living(type);
        run.world.predicted(run.player()).status.powers[Power::mushroom] = to_ticks(5s);
        for (Ticks tick = 0; tick < to_ticks(2s) && run.living(type) == count; ++tick) {
            run.position() = run.first(type).position();
            run.advance();
        }
        ASSERT_EQ(run.living(type), count);

        const EntityRef victim = run.first(type);
        victim.status().set(EntityFlag::invulnerable, false);
        victim.status().max_hp = victim.hp() = 200;
        explode(run.world, victim.position(), keg_explosion, PlayerId::none, run.events);
        EXPECT_EQ(victim.hp(), 100);
    }
}

TEST(Hunt, TheQuarryIsAnEliteWithMoreHpForATeamButLessForEachPlayer) {
    const auto unarmoured_hp = [](std::size_t players) {
        ObjectiveRun run({Objective::hunt, players});
        const EntityRef self = run.first(quarry);
        EXPECT_TRUE(self.status().is_elite());
        return self.hp() / (self.status().has(EntityFlag::armoured) ? 2 : 1);
    };
    EXPECT_GT(unarmoured_hp(4), unarmoured_hp(1));
    EXPECT_LT(unarmoured_hp(4), 4 * unarmoured_hp(1));
}

TEST(Hunt, TheQuarryLiesStillUntilAPlayerIsNearAndThenAmbushesThemOnce) {
    ObjectiveRun run = hunt_in_wait();
    const Vec2 lair = run.first(quarry).position();
    run.wait(2s);
    EXPECT_EQ(run.first(quarry).position(), lair);
    EXPECT_EQ(run.living(spider), 0);

    run.position() = lair + normalized(centre - lair) * 200;
    run.tick();
    const int ambushers = run.living(spider);
    EXPECT_GE(ambushers, 3);
    run.wait(3s);
    EXPECT_EQ(run.living(spider), ambushers);
    EXPECT_LT(length(run.offset_of(quarry)), 160);
}

TEST(Hunt, AWoundSpringsTheAmbushButAKillingBlowDoesNot) {
    for (const bool kills : {false, true}) {
        ObjectiveRun run = hunt_in_wait();
        run.first(quarry).status().set(EntityFlag::splitting, false);
        damage_entity(run.first(quarry), {kills ? run.first(quarry).hp() : 1});
        EXPECT_EQ(run.living(spider) > 0, !kills);
    }
}

TEST(Hunt, TheQuarryBoltsAtEachThirdOfItsHpAndCannotBeHurtAtFirst) {
    ObjectiveRun run = hunt_in_wait();
    const int third = run.first(quarry).hp() / 3 + 1;
    for (int escape = 0; escape < 2; ++escape) {
        const Vec2 from = run.first(quarry).position();
        damage_entity(run.first(quarry), {third});
        const int hp = run.first(quarry).hp();
        run.advance(1s);
        damage_entity(run.first(quarry), {third});
        EXPECT_EQ(run.first(quarry).hp(), hp);
        run.advance(6s);
        EXPECT_GT(distance(run.first(quarry).position(), from), 600);
        EXPECT_EQ(run.first(quarry).velocity(), Vec2{});
    }
    EXPECT_TRUE(damage_entity(run.first(quarry), {third}));
}

} // namespace
} // namespace buckshot::sim
