// The upgrades from Rearguard on, and the evolutions. upgrades_and_powers_test.cpp has the others.

#include "common/game/builds/perks.hpp"
#include "tests/server/sim/builds/build_arena.hpp"

namespace buckshot::sim {
namespace {

TEST(RearShot, AlsoFiresBehind) {
    EXPECT_EQ(count_toward(BuildArena(Upgrade::rear_shot, 2).fire_shot(), {-1, 0}), 7);
}

TEST(BigBore, HitsWhatAPlainPelletJustMisses) {
    for (const std::uint8_t level : {0, 2}) {
        BuildArena arena(Upgrade::big_bore, level);
        const EntityId beside = arena.add_dummy({100, 28});
        arena.fire_one_pellet();
        EXPECT_EQ(arena.damage_to(beside), level / 2);
    }
}

TEST(LastWord, OnlyTheLastShellBurstsInARing) {
    BuildArena arena(Upgrade::last_word, 2);
    EXPECT_EQ(arena.fire_shot().size(), 9U);
    arena.wait(500ms);
    const std::vector<Pellet> last = arena.fire_shot();
    EXPECT_EQ(last.size(), 9U + 16);
    EXPECT_GT(count_toward(last, {-1, 0}), 0);
}

TEST(Daze, StopsAMonsterForAMoment) {
    BuildArena arena(Upgrade::daze);
    const EntityId target = arena.add_dummy({100, 0});
    arena.fire_one_pellet();
    EXPECT_TRUE(arena.has(target, EntityFlag::dazed));
    arena.wait(1s);
    EXPECT_FALSE(arena.has(target, EntityFlag::dazed));
}

/// The damage to a monster right in front, after each of these times since one shot.
std::vector<int> damage_after(BuildArena arena, std::initializer_list<Duration> waits) {
    const EntityId target = arena.add_dummy({50, 0});
    arena.fire_times(1);
    std::vector<int> damage;
    for (const Duration wait : waits) {
        arena.wait(wait);
        damage.push_back(arena.damage_to(target));
    }
    return damage;
}

TEST(Echo, AWeakerShotFollows) {
    EXPECT_EQ(damage_after(BuildArena(Upgrade::echo, 2), {100ms, 170ms, 1s}), (std::vector{9, 14, 14}));
}

TEST(Boomerang, APelletThatMissesComesBack) {
    BuildArena arena(Upgrade::boomerang);
    arena.world.base_stats.spread_milliradians = 0;
    arena.fire_times(1);
    arena.wait(130ms);
    const EntityId late = arena.add_dummy({70, 0});
    arena.wait(1s);
    EXPECT_EQ(arena.damage_to(late), 9);
}

TEST(Bayonet, StabsOnlyWhatIsJustAhead) {
    BuildArena arena(Upgrade::bayonet, 2);
    const std::array targets{arena.add_dummy({60, 45}), arena.add_dummy({200, 45}),
                             arena.add_dummy({-70, 0})};
    arena.fire_one_pellet();
    EXPECT_EQ(arena.damage_to(targets[0]), 6);
    EXPECT_EQ(arena.damage_to(targets[1]) + arena.damage_to(targets[2]), 0);
}

TEST(Horseshoes, StrikeWhatStandsInTheirOrbit) {
    BuildArena arena(Upgrade::horseshoes);
    const EntityId in_orbit = arena.add_dummy({0, 80});
    const EntityId outside = arena.add_dummy({160, 0});
    arena.wait(2s);
    EXPECT_GT(arena.damage_to(in_orbit), 0);
    EXPECT_EQ(arena.damage_to(outside), 0);
}

TEST(Thorns, StrikeBackAtABite) {
    BuildArena arena(Upgrade::thorns);
    arena.add(EntityType::large, {30, 0});
    arena.wait(100ms);
    EXPECT_EQ(arena.living(EntityType::large), 0);
    EXPECT_LT(arena.player().hp, tuning::player_hp);
}

TEST(Herbs, MendOnlyAWhileAfterTheLastHurt) {
    BuildArena arena(Upgrade::herbs, 2);
    arena.hurt(50);
    EXPECT_EQ(arena.damage_in(2900ms), 0);
    EXPECT_NEAR(arena.damage_in(10100ms), -10 * perks::herb_hp_per_second(2), 0.1);
}

TEST(Caltrops, HurtAndSlowWhatFollowsADodge) {
    BuildArena arena(Upgrade::caltrops);
    const EntityId follower = arena.add_dummy({-40, 0});
    arena.press(&Intent::dodge);
    arena.wait(1s);
    EXPECT_EQ(arena.damage_to(follower), 3);
    EXPECT_TRUE(arena.has(follower, EntityFlag::chilled));
}

TEST(Lightning, StrikesNearMonstersMoreOftenWithEachLevel) {
    for (const std::uint8_t level : {1, 3}) {
        BuildArena arena(Upgrade::lightning, level);
        const EntityId near = arena.add_dummy({0, 200});
        const EntityId far = arena.add_dummy({0, -500});
        arena.wait(6s);
        EXPECT_EQ(arena.damage_to(near), 2 * level * perks::lightning_damage);
        EXPECT_EQ(arena.damage_to(far), 0);
    }
}

TEST(Teamwork, OnePlayerChillsAndAnothersSlugHitsHarder) {
    for (const auto& [upgrade, damage] : {std::pair{Upgrade::slugs, 10}, {Upgrade::shatter, 15 + 3}}) {
        BuildArena arena(Build{}, 2);
        arena.build().upgrades[upgrade] = arena.build(1).upgrades[Upgrade::frost] = 1;
        arena.position(1) = centre + Vec2{0, 100};
        arena.intents[1].aim = Angle::toward({1, -1});
        const EntityId target = arena.add_dummy({100, 0});
        arena.press(&Intent::fire, 1);
        arena.wait(300ms);
        const int before = arena.damage_to(target);
        arena.fire_one_pellet();
        EXPECT_EQ(arena.damage_to(target) - before, damage);
    }
}

TEST(Evolutions, ThereAreTenAndEachKeepsAllThatItsPartsDid) {
    int evolutions = 0;
    for (const UpgradeDef& row : upgrades) {
        if (row.parts) {
            ++evolutions;
            Build parts;
            Build fused;
            fused.upgrades[row.upgrade] = 1;
            for (const Upgrade part : *row.parts) {
                parts.upgrades[part] = static_cast<std::uint8_t>(def(part).max_level);
                EXPECT_EQ(fusion_of(part).value().evolution, row.upgrade);
            }
            PlayerStats expected = apply_build({}, parts);
            row.apply(expected);
            EXPECT_EQ(apply_build({}, fused), expected) << row.id;
        }
    }
    EXPECT_EQ(evolutions, 10);
}

TEST(Evolutions, HellfireLeavesACraterThatBurnsWhatWalksIn) {
    BuildArena arena(Upgrade::hellfire);
    arena.add_dummy({100, 0}, 1);
    arena.fire_one_pellet();
    const EntityId next = arena.add_dummy({100, 0});
    arena.wait(1s);
    EXPECT_TRUE(arena.has(next, EntityFlag::burning));
    arena.wait(4s);
    EXPECT_EQ(arena.living(EntityType::crater), 0);
}

TEST(Evolutions, ShatterThrowsShardsFromAChilledMonsterOnly) {
    BuildArena arena(Upgrade::shatter);
    arena.add_dummy({100, 0});
    const EntityId neighbour = arena.add_dummy({100, 70});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.damage_to(neighbour), 0);
    arena.fire_one_pellet();
    EXPECT_EQ(arena.damage_to(neighbour), 3);
    EXPECT_TRUE(arena.has(neighbour, EntityFlag::chilled));
}

TEST(Evolutions, ChainLightningLeapsFiveTimes) {
    BuildArena arena(Upgrade::chain_lightning);
    for (int nth = 0; nth < 6; ++nth) {
        arena.add_dummy({100, 120 * static_cast<float>(nth)}, 1);
    }
    arena.fire_one_pellet();
    arena.wait(1s);
    EXPECT_EQ(arena.living(EntityType::large), 0);
}

TEST(Evolutions, CompassRoseFiresFourWays) {
    const std::vector<Pellet> pellets = BuildArena(Upgrade::compass_rose).fire_shot();
    EXPECT_EQ(count_toward(pellets, {1, 0}), 24);
    for (const Vec2 dir : {Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        EXPECT_EQ(count_toward(pellets, dir), 17);
    }
}

TEST(Evolutions, BandolierMakesEveryOtherShotFree) {
    BuildArena arena(Upgrade::bandolier);
    arena.fire_times(10);
    EXPECT_EQ(arena.weapon().shells, 8 - 5);
}

TEST(Evolutions, FusilladeEchoesTwice) {
    EXPECT_EQ(damage_after(BuildArena(Upgrade::fusillade), {100ms, 170ms, 170ms, 1s}),
              (std::vector{9, 16, 23, 23}));
}

TEST(Evolutions, CannonballPloughsThroughALine) {
    BuildArena arena(Upgrade::cannonball);
    const std::array line{arena.add_dummy({100, 40}), arena.add_dummy({200, -40}),
                          arena.add_dummy({290, 40})};
    arena.fire_one_pellet();
    arena.wait(500ms);
    for (const EntityId id : line) {
        EXPECT_EQ(arena.damage_to(id), pellet_effects::cannonball_damage);
    }
}

TEST(Evolutions, WhirlwindCirclesAtTheEndOfItsRangeWithDoubleDamage) {
    BuildArena arena(Upgrade::whirlwind);
    arena.fire_times(1);
    const std::vector<Pellet>& pellets = arena.world.state.pellets;
    EXPECT_EQ(pellets.at(0).damage(), 1);
    arena.wait(800ms);
    ASSERT_EQ(pellets.size(), 9U);
    for (const Pellet& pellet : pellets) {
        EXPECT_EQ(pellet.damage(), 2);
        EXPECT_GT(distance(pellet.position, centre), 200);
        EXPECT_LT(distance(pellet.position, centre), 720);
    }
}

TEST(Evolutions, ReaperCutsAllRoundAndHeals) {
    BuildArena arena(Upgrade::reaper);
    arena.player().hp = 50;
    for (int nth = 0; nth < 8; ++nth) {
        arena.add_dummy(direction(tau * static_cast<float>(nth) / 8) * 80, 9);
    }
    arena.fire_one_pellet();
    EXPECT_EQ(arena.living(EntityType::large), 0);
    EXPECT_GT(arena.player().hp, 50);
}

TEST(Evolutions, ThunderclapStrikesAndDazesRoundADazingPellet) {
    BuildArena arena(Upgrade::thunderclap);
    arena.add_dummy({100, 0});
    const EntityId neighbour = arena.add_dummy({100, 60});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.damage_to(neighbour), perks::lightning_damage);
    EXPECT_TRUE(arena.has(neighbour, EntityFlag::dazed));
}

} // namespace
} // namespace buckshot::sim
