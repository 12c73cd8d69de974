#include "common/game/defs/foes.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

const RunRecord& record_of(Arena& arena, std::size_t player = 0) {
    return arena.player(player).recorder.record;
}

std::optional<DamageSource> wait_for_killer(Arena& arena) {
    arena.wait_until([&] { return record_of(arena).stats[Stat::deaths] > 0; });
    return record_of(arena).killed_by;
}

TEST(RunRecord, AShotHitsOnceHoweverManyOfItsPelletsDo) {
    Arena arena;
    arena.add_target(EntityType::large, {45, 0});
    arena.fire_times(2);
    arena.wait(500ms);
    const RunStats& stats = record_of(arena).stats;
    EXPECT_EQ(stats[Stat::shots], 2U);
    EXPECT_EQ(stats[Stat::hits], 1U);
    EXPECT_EQ(stats[Stat::kills], 1U);
    EXPECT_EQ(stats[Stat::damage_dealt], def(EntityType::large).hp);
    EXPECT_EQ(record_of(arena).foes[EntityType::large].kills, 1U);
}

TEST(RunRecord, DamageDealtStopsAtWhatTheTargetHadLeft) {
    Arena arena;
    arena.add_target(EntityType::large, {300, 0});
    damage_entity(arena.first(EntityType::large), {.damage = 50, .attacker = arena.player().id});
    EXPECT_EQ(record_of(arena).stats[Stat::damage_dealt], def(EntityType::large).hp);
}

TEST(RunRecord, TheWorstBiterGetsTheBlameAndTheClockStops) {
    Arena arena;
    arena.add(EntityType::spider, {20, 0});
    arena.add(EntityType::large, {-20, 0});
    arena.add(EntityType::spider, {0, 20});
    EXPECT_EQ(wait_for_killer(arena), DamageSource(FoeAttack{EntityType::large, EntityType::large}));
    const Tick end = arena.world.tick;
    arena.wait(1s);
    EXPECT_EQ(record_of(arena).stats[Stat::ticks], end);
    EXPECT_EQ(record_of(arena).stats[Stat::damage_taken], tuning::player_hp);
    EXPECT_EQ(record_of(arena).foes[EntityType::large].deaths, 1U);
}

TEST(RunRecord, AShotIsBlamedOnItsFoeEvenAfterTheShooterHasGone) {
    using enum EntityType;
    for (const auto& [shooter, shot, foe] :
         {std::array{spitter, venom, spitter}, std::array{neck, venom, hydra},
          std::array{pulsar, bolt, gravitron}, std::array{guard, bolt, guard},
          std::array{monkey, banana, monkey}, std::array{rival, buckshot, rival}}) {
        Arena arena;
        arena.player().hp = 1;
        arena.add_target(shooter, {150, 0});
        shoot(arena.first(shooter), shot, {-1, 0});
        arena.first(shooter).despawn();
        EXPECT_EQ(wait_for_killer(arena), DamageSource(FoeAttack{foe, shot})) << def(shooter).id;
    }
}

constexpr std::array act_dangers{EntityType::runaway_cart, EntityType::spikes, EntityType::chess_piece};

TEST(RunRecord, WhateverHurtsBelongsToAFoeOrIsAnActsDanger) {
    for (const EntityDef& entity : entity_defs) {
        EXPECT_TRUE(entity.damage_per_second + entity.hit_damage == 0 || is_foe(owner_of(entity.type)) ||
                    std::ranges::count(act_dangers, entity.type) > 0)
            << entity.id;
    }
}

TEST(RunRecord, AnActsDangerGetsTheBlameItself) {
    for (const EntityType danger : act_dangers) {
        Arena arena;
        arena.player().hp = 1;
        if (danger == EntityType::chess_piece) {
            arena.build({-4, 0}, Tile::rook);
            move_chess_piece(arena.world, arena.events);
        } else {
            arena.add(danger, {-10, 0});
        }
        EXPECT_EQ(wait_for_killer(arena), DamageSource(FoeAttack{danger, danger})) << def(danger).id;
    }
}

TEST(RunRecord, ALostLifeInDefendIsADeath) {
    Arena arena({.match = {.mode = Mode::defend}, .mode_spawns = true});
    arena.add(EntityType::large, {10, 0});
    EXPECT_EQ(wait_for_killer(arena), DamageSource(FoeAttack{EntityType::large, EntityType::large}));
    EXPECT_EQ(record_of(arena).stats[Stat::damage_taken], 0U);
}

TEST(RunRecord, ABossCountsForTheTeamAndTimeAwayForNobody) {
    Arena arena({.players = 2});
    arena.commands.emplace_back(SetAway{arena.player(1).id, true});
    arena.wait(1s);
    arena.add_target(EntityType::cannoneer, {400, 0});
    kill_entity(arena.first(EntityType::cannoneer), {.attacker = arena.player().id});
    EXPECT_EQ(record_of(arena, 1).foes[EntityType::cannoneer].kills, 1U);
    EXPECT_EQ(record_of(arena, 1).stats, RunStats{});
}

TEST(RunRecord, ARestoredPlayerKeepsCounting) {
    const ArenaOptions campaign{.match = {.mode = Mode::campaign}, .mode_spawns = true};
    Arena before(campaign);
    before.fire_times(3);
    Arena after(campaign);
    after.commands.emplace_back(RestorePlayer{after.player().id, save_player(before.world, before.player())});
    after.fire_times(1);
    EXPECT_EQ(record_of(after).stats[Stat::shots], 4U);
    EXPECT_EQ(record_of(after).stats[Stat::ticks], before.world.tick + after.world.tick);
}

} // namespace
} // namespace buckshot::sim
