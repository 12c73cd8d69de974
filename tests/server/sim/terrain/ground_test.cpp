#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/terrain/levels.hpp"
#include "tests/server/sim/terrain/ground.hpp"

namespace buckshot::sim {
namespace {

struct KindsOfGround : testing::Test, Meadow {
    /// Fires venom at the player from the east, and returns whether it hurt them.
    bool is_hit_by_venom() {
        add(EntityType::venom, {200, 0});
        entities().velocity.back() = {-def(EntityType::venom).speed, 0};
        return damage_in(2s) > 0;
    }
};

TEST(ModesWithTerrain, AreOnlyTheCampaignAndHorde) {
    for (const Mode mode : enum_values<Mode>()) {
        Arena arena({.match = {.mode = mode}, .mode_spawns = true, .mode_terrain = true});
        arena.wait(200ms);
        EXPECT_EQ(arena.world.terrain.empty(), mode != Mode::campaign && mode != Mode::horde) << def(mode).id;
    }
}

TEST_F(KindsOfGround, SolidGroundStopsPelletsAndMonstersShots) {
    build({2, 0}, Tile::trunk);
    add_dummy({120, 0});
    fire_one_pellet();
    EXPECT_EQ(damage_to_dummy(), 0);
    EXPECT_FALSE(is_hit_by_venom());
    EXPECT_EQ(living(EntityType::venom), 0);
    EXPECT_EQ(world.terrain.cell(tile_pos({2, 0})), Cell{Tile::trunk});
}

TEST_F(KindsOfGround, AGunThatIsPressedAgainstAWallDoesNotShootThroughIt) {
    build({1, -3}, {1, 3}, Tile::wall);
    position().x += 6;
    add_dummy({72, 0});
    fire_times(2);
    wait(500ms);
    EXPECT_EQ(damage_to_dummy(), 0);
}

TEST_F(KindsOfGround, ShotsPassOverGapsAndSlowGround) {
    build({1, 0}, Tile::pit);
    build({2, 0}, Tile::water);
    add_dummy({120, 0});
    fire_one_pellet();
    EXPECT_EQ(damage_to_dummy(), 1);
    EXPECT_TRUE(is_hit_by_venom());
}

TEST_F(KindsOfGround, ABreakableTileCracksHalfwayAndThenLetsShotsAndWalkersThrough) {
    for (const Tile kind : {Tile::bramble, Tile::fence, Tile::hedge, Tile::crate, Tile::bones}) {
        change({2, 0}, kind);
        for (int pellets = 0; pellets < def(kind).hp; ++pellets) {
            ASSERT_EQ(world.terrain.cell(tile_pos({2, 0})), (Cell{kind, pellets >= def(kind).hp / 2}));
            fire_one_pellet();
        }
        EXPECT_EQ(tile({2, 0}), Tile::rubble);
    }
    add_dummy({120, 0});
    fire_one_pellet();
    EXPECT_EQ(damage_to_dummy(), 1);
    intents[0].move = {1, 0};
    wait(1s);
    EXPECT_EQ(position().y, centre.y);
    EXPECT_GT(position().x, centre.x + 200);
}

TEST_F(KindsOfGround, MonstersShotsWearDownCover) {
    build({2, 0}, Tile::fence);
    EXPECT_FALSE(is_hit_by_venom());
    EXPECT_TRUE(world.terrain.cell(tile_pos({2, 0})).cracked);
}

TEST_F(KindsOfGround, FireSpreadsAlongWhatBurnsAndStopsAtWhatDoesNot) {
    build({2, -6}, {2, 8}, Tile::hedge);
    build({2, -3}, Tile::bones);
    build({2, 6}, Tile::water);
    status().build.upgrades[Upgrade::fire] = 1;
    fire_one_pellet();
    EXPECT_EQ(tile({2, 0}), Tile::fire);
    EXPECT_EQ(tile({2, 3}), Tile::hedge);
    wait(8s);
    for (int y = -2; y <= 5; ++y) {
        EXPECT_EQ(tile({2, y}), Tile::ash) << y;
    }
    EXPECT_EQ(tile({2, -3}), Tile::bones);
    EXPECT_EQ(tile({2, -4}), Tile::hedge);
    EXPECT_EQ(tile({2, 7}), Tile::hedge);
    EXPECT_EQ(tile({3, 0}), Tile::grass);
}

TEST_F(KindsOfGround, FireHurtsMonstersPaysWhoLitItAndSparesPlayers) {
    add_target(EntityType::spider, {160, 0});
    set_tile(world, tile_pos({4, 0}), Tile::fire, player().id);
    change({0, 0}, Tile::fire);
    EXPECT_EQ(damage_in(1s), 0);
    EXPECT_EQ(player().kills, 1U);
}

TEST_F(KindsOfGround, SlowGroundSlowsWalkersButNotFliers) {
    const auto distance_run = [](EntityType type, Tile tile) {
        Meadow meadow;
        meadow.build({1, -9}, {20, 9}, tile);
        meadow.add(type, {700, 0});
        meadow.wait(2s);
        return 700 - length(meadow.offset_of(type));
    };
    EXPECT_NEAR(distance_run(EntityType::spider, Tile::mud) / distance_run(EntityType::spider, Tile::grass),
                0.6, 0.05);
    EXPECT_EQ(distance_run(EntityType::wisp, Tile::mud), distance_run(EntityType::wisp, Tile::grass));
}

TEST_F(KindsOfGround, SlowGroundPutsOutABurningWalkerButNotAFlier) {
    const auto burns_on = [](EntityType type, Tile tile) {
        Meadow meadow;
        meadow.build({3, 0}, tile);
        meadow.add_target(type, {120, 0});
        meadow.entities().hp.back() = dummy_hp;
        meadow.status().build.upgrades[Upgrade::fire] = 1;
        meadow.fire_one_pellet();
        return meadow.first(type).status().has(EntityFlag::burning);
    };
    EXPECT_TRUE(burns_on(EntityType::large, Tile::grass));
    EXPECT_FALSE(burns_on(EntityType::large, Tile::water));
    EXPECT_TRUE(burns_on(EntityType::wisp, Tile::water));
}

TEST_F(KindsOfGround, FrostFreezesSlowGroundUntilItThaws) {
    build({2, 0}, Tile::water);
    build({3, 0}, Tile::mud);
    fire_one_pellet();
    EXPECT_EQ(tile({2, 0}), Tile::water);
    status().build.upgrades[Upgrade::frost] = 1;
    fire_one_pellet();
    EXPECT_EQ(tile({1, 0}), Tile::grass);
    EXPECT_EQ(tile({2, 0}), Tile::ice);
    EXPECT_EQ(tile({3, 0}), Tile::ice);
    wait(21s);
    EXPECT_EQ(tile({2, 0}), Tile::water);
    EXPECT_EQ(tile({3, 0}), Tile::mud);
}

TEST_F(KindsOfGround, AWalkerThatIsShotIntoAGapDiesAndPaysTheShooter) {
    build({4, -3}, {6, 3}, Tile::pit);
    add_dummy({120, 0});
    status().build.upgrades[Upgrade::kick] = 2;
    fire_times(2);
    wait(500ms);
    EXPECT_EQ(count(EventKind::fell), 1);
    EXPECT_EQ(living(EntityType::large), 0);
    EXPECT_EQ(player().kills, 1U);
}

TEST_F(KindsOfGround, NoKnockIsTooHardForANarrowGapToCatchAWalker) {
    build({4, -3}, {4, 3}, Tile::pit);
    for (int x = 60; x <= 120; x += 10) {
        add_dummy({static_cast<float>(x), 0});
        apply_knockback(first(EntityType::large), {110, 0});
        wait(1s);
        ASSERT_EQ(living(EntityType::large), 0) << x;
    }
}

TEST_F(KindsOfGround, AMonsterThatCannotBeHurtIsNotKnockedIntoAGap) {
    build({4, -3}, {4, 3}, Tile::pit);
    add_dummy({100, 0});
    first(EntityType::large).status().set(EntityFlag::invulnerable);
    apply_knockback(first(EntityType::large), {110, 0});
    wait(1s);
    EXPECT_EQ(living(EntityType::large), 1);
}

TEST_F(KindsOfGround, AHuntsQuarryIsNotKnockedIntoAGap) {
    build({4, -3}, {4, 3}, Tile::pit);
    add_target(EntityType::quarry, {100, 0});
    apply_knockback(first(EntityType::quarry), {400, 0});
    wait(1s);
    EXPECT_EQ(living(EntityType::quarry), 1);
}

TEST_F(KindsOfGround, AFlierIsKnockedOverAGapAndLives) {
    build({4, -3}, {6, 3}, Tile::pit);
    add_target(EntityType::wisp, {120, 0});
    apply_knockback(first(EntityType::wisp), {80, 0});
    wait(1s);
    EXPECT_NEAR(offset_of(EntityType::wisp).x, 200, 2);
}

TEST_F(KindsOfGround, AWallSavesAWalkerFromTheGapBehindIt) {
    build({4, -3}, {4, 3}, Tile::wall);
    build({5, -3}, {7, 3}, Tile::pit);
    add_dummy({80, 0});
    apply_knockback(first(EntityType::large), {110, 0});
    wait(1s);
    ASSERT_EQ(living(EntityType::large), 1);
    EXPECT_LT(offset_of(EntityType::large).x, 140);
}

TEST_F(KindsOfGround, AGiantFlattensWhatIsBreakableButNotWhatIsSolid) {
    build({2, -3}, {2, 3}, Tile::hedge);
    build({5, -3}, {5, 3}, Tile::wall);
    status().powers[Power::mushroom] = to_ticks(5s);
    intents[0].move = {1, 0};
    wait(2s);
    EXPECT_EQ(tile({2, 0}), Tile::rubble);
    EXPECT_NEAR(position().x, centre.x + 180 - tuning::player_radius, 0.1);
}

TEST_F(KindsOfGround, ALateJoinerArrivesOnTheirTeammatesSideOfAWall) {
    build_ring(1, Tile::wall);
    position() += Vec2{6, 6};
    for (int id = 2; id <= tuning::max_players; ++id) {
        commands.emplace_back(AddPlayer{static_cast<PlayerId>(id)});
    }
    tick();
    for (const Player& each : world.players) {
        EXPECT_EQ(TilePos::at(world.predicted(each).position), tile_pos({}));
    }
}

TEST_F(KindsOfGround, ASaveHoldsWhatIsBrokenButNothingThatIsPassing) {
    build({2, 0}, {2, 2}, Tile::fence);
    build({4, 0}, Tile::bell);
    build({5, 0}, Tile::mud);
    change({2, 0}, Tile::rubble);
    change({2, 1}, Tile::fire);
    change({4, 0}, Tile::ringing_bell);
    change({5, 0}, Tile::ice);
    change({6, 0}, Tile::silk);
    EXPECT_EQ(settled_changes(world.terrain),
              (std::vector<CellChange>{{tile_pos({2, 0}).index(), {Tile::rubble}},
                                       {tile_pos({2, 1}).index(), {Tile::ash}}}));
}

} // namespace
} // namespace buckshot::sim
