// The objective of carrying a keg to a web gate.

#include "server/sim/objectives/objective_runner.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/objectives/objective_run.hpp"

namespace buckshot::sim {
namespace {

/// The first player has the keg, far from the gate, and faces east. Any second player is well to the north.
struct KegCarry : ObjectiveRun {
    explicit KegCarry(std::size_t players = 1)
        : ObjectiveRun({.objective = Objective::keg, .players = players, .practice = false}) {
        for (std::size_t i = 1; i < players; ++i) {
            position(i) = centre - Vec2{0, 200};
        }
        position() = marker();
        advance(100ms);
        position() = centre;
        advance();
    }

    Vec2 keg() { return first(EntityType::powder_keg).position(); }
    /// The kegs that are loose or carried.
    int kegs() {
        return living(EntityType::powder_keg) +
               static_cast<int>(std::ranges::count_if(world.players, [this](const Player& each) {
                   return world.predicted(each).status.carry != Carry::none;
               }));
    }
    /// Throws the keg, and waits until it has landed.
    void throw_keg() {
        advance();
        intents[0].fire = true;
        advance();
        intents[0].fire = false;
        advance(1500ms);
    }
    void expect_can_be_finished() {
        EXPECT_EQ(kegs(), 1);
        work_until();
        EXPECT_EQ(shown().status, ObjectiveStatus::done);
    }
};

TEST(KegRun, TheMarkersLeadToTheKegAndThenToTheGate) {
    ObjectiveRun run({Objective::keg});
    const Vec2 gate = run.first(EntityType::web_gate).position();
    EXPECT_EQ(run.world.terrain.tile(TilePos::at(gate)), Tile::silk);
    EXPECT_EQ(run.marker(0), run.first(EntityType::powder_keg).position());
    EXPECT_EQ(run.marker(1), gate);
    EXPECT_TRUE(run.shown().markers.at(1).destination);
    run.work();
    ASSERT_EQ(run.shown().markers.size(), 1U);
    EXPECT_EQ(run.marker(), gate);
    EXPECT_FALSE(run.shown().markers[0].destination);
}

TEST(KegRun, TheCarrierCannotShootAndAHeldTriggerDoesNotThrow) {
    ObjectiveRun run({Objective::keg});
    run.intents[0].fire = true;
    run.position() = run.marker();
    run.advance();
    const std::uint32_t shots = run.weapon().shots;
    run.advance(3s);
    EXPECT_NE(run.status().carry, Carry::none);
    EXPECT_EQ(run.weapon().shots, shots);
}

TEST(KegRun, AThrowFliesAlongTheAimAndOverAWallWithoutAShot) {
    KegCarry run;
    run.build({2, -3}, {2, 3}, Tile::wall);
    run.throw_keg();
    EXPECT_EQ(run.weapon().shots, 0U);
    EXPECT_GT(run.keg().x, centre.x + 200);
    EXPECT_NEAR(run.keg().y, centre.y, 1);
    run.expect_can_be_finished();
}

TEST(KegRun, AFriendCatchesAThrowAtAnyLag) {
    for (const Duration lag : {0ms, 150ms, 400ms}) {
        KegCarry run(2);
        run.lag = to_ticks(lag);
        run.position(1) = centre + Vec2{150, 0};
        run.advance(1s);
        run.throw_keg();
        EXPECT_NE(run.status(1).carry, Carry::none) << lag / 1ms;
        run.expect_can_be_finished();
    }
}

TEST(KegRun, OnlyOneOfTwoLaggingPlayersWhoTouchItGetsIt) {
    ObjectiveRun run({Objective::keg, 2});
    run.lag = to_ticks(300ms);
    run.advance(1s);
    run.position(0) = run.position(1) = run.marker();
    run.advance(1s);
    EXPECT_EQ(run.count(EventKind::keg_taken), 1);
    EXPECT_EQ(run.living(EntityType::powder_keg), 0);
}

TEST(KegRun, AThrowAtAPitOrIntoAWallLandsOnOpenGround) {
    for (const Tile tile : {Tile::pit, Tile::wall}) {
        KegCarry run;
        run.build({4, -4}, {11, 4}, tile);
        run.throw_keg();
        EXPECT_TRUE(is_clear(run.world.terrain, run.keg())) << def(tile).id;
        run.expect_can_be_finished();
    }
}

TEST(KegRun, AThrowAtTheWorldsEdgeStaysInReach) {
    KegCarry run;
    run.position().x = tuning::world_size - 100;
    run.throw_keg();
    EXPECT_NEAR(run.keg().x, player_bounds.max.x, 0.5);
    run.expect_can_be_finished();
}

TEST(KegRun, AThrowAtAnIslandThatNobodyCanWalkToFallsShort) {
    KegCarry run;
    run.build({3, -4}, {11, 4}, Tile::pit);
    run.build({6, -1}, {8, 1}, Tile::grass);
    run.throw_keg();
    EXPECT_LT(TilePos::at(run.keg()).x, Arena::tile_pos({3, 0}).x);
    run.expect_can_be_finished();
}

TEST(KegRun, ACarrierWhoIsCocoonedGoesAwayOrLeavesDropsItWhereTheyStood) {
    using Mishap = void (*)(KegCarry&);
    const std::array<Mishap, 3> mishaps{
        [](KegCarry& run) { damage_player(run.world, run.player(), 1000, {1, 0}, FoeAttack{}, run.events); },
        [](KegCarry& run) { run.commands.emplace_back(SetAway{run.player().id, true}); },
        [](KegCarry& run) { run.commands.emplace_back(RemovePlayer{run.player().id}); }};
    for (const Mishap mishap : mishaps) {
        KegCarry run(2);
        mishap(run);
        run.advance(1s);
        EXPECT_EQ(run.keg(), centre);
        EXPECT_EQ(run.marker(), centre);
        run.expect_can_be_finished();
    }
}

TEST(KegRun, AJoinerWhoTakesTheCarriersSlotDoesNotGetASecondKeg) {
    KegCarry run(2);
    run.commands = {RemovePlayer{run.player().id}, AddPlayer{PlayerId{3}}};
    run.advance(1s);
    EXPECT_EQ(run.keg(), centre);
    run.expect_can_be_finished();
}

TEST(KegRun, AThrowBlowsTheGateAtOnceAndKillsOnlyMonsters) {
    KegCarry run;
    const Vec2 gate = run.marker();
    run.position() = gate + normalized(centre - gate) * 200;
    run.intents[0].aim = Angle::toward(gate - run.position());
    run.add_target(EntityType::guard, gate - run.position());
    run.first(EntityType::guard).hp() = 1;
    run.throw_keg();
    EXPECT_EQ(run.shown().status, ObjectiveStatus::done);
    EXPECT_EQ(run.count(EventKind::explosion), 1);
    EXPECT_EQ(run.player().kills, 1U);
    EXPECT_EQ(run.count(EventKind::player_hurt), 0);
    EXPECT_EQ(run.kegs() + run.living(EntityType::web_gate), 0);
    EXPECT_NE(run.world.terrain.tile(TilePos::at(gate)), Tile::silk);
}

TEST(KegRun, TheGateIsNotBuiltOnATeammateWhoIsFarFromTheOthers) {
    const ObjectiveStart start{Objective::keg, 2};
    const auto gate_with_players_at = [&start](Vec2 position) {
        Campaign run({.wave = start.wave, .players = 2, .seed = ObjectiveRun::seed_for(start)});
        run.position(0) = position;
        run.position(1) = centre * 2 - position;
        ObjectiveRunner().begin(run.world, run.events);
        return run.first(EntityType::web_gate).position();
    };
    const Vec2 site = gate_with_players_at(centre);
    EXPECT_GT(distance(gate_with_players_at(site), site), 100);
}

} // namespace
} // namespace buckshot::sim
