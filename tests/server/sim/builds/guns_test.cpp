#include "common/game/player/shot_pattern.hpp"
#include "tests/server/sim/builds/build_arena.hpp"

namespace buckshot::sim {
namespace {

TEST(Guns, TheDoubleBarrelWithThePrinceIsClassicsGun) {
    EXPECT_EQ(apply_build({}, {}), PlayerStats{});
}

TEST(Guns, ModesWithoutBuildsIgnoreALoadout) {
    for (const ModeDef& mode : modes) {
        Arena arena({.match = {.mode = mode.mode}});
        arena.commands.emplace_back(Equip{arena.player().id, {Hunter::knight, Gun::drum}});
        arena.tick();
        EXPECT_EQ(arena.status().build != Build{}, mode.has_builds) << mode.id;
        EXPECT_EQ(arena.world.stats_of(arena.player()).skill != Skill::none, mode.has_builds) << mode.id;
        EXPECT_EQ(mode.has_builds, mode.mode == Mode::campaign || mode.mode == Mode::horde);
    }
}

TEST(Guns, ThePumpLoadsFiveShellsOneByOne) {
    BuildArena arena(Gun::pump);
    arena.fire_times(5);
    for (int shells = 1; shells <= 5; ++shells) {
        EXPECT_TRUE(arena.weapon().reloading());
        arena.wait_until([&] { return arena.weapon().shells != shells - 1; });
        EXPECT_EQ(arena.weapon().shells, shells);
    }
    EXPECT_FALSE(arena.weapon().reloading());
    EXPECT_EQ(std::pair(arena.count(EventKind::shell_loaded), arena.count(EventKind::reloaded)),
              std::pair(4, 1));
}

TEST(Guns, AShotCutsThePumpsLoadingShortButIsNoFasterThanFillingIt) {
    BuildArena arena(Gun::pump);
    arena.fire_times(5);
    arena.wait_until([&] { return arena.weapon().shells == 2; });
    EXPECT_NEAR(arena.fire_times(1), 0, one_tick);
    EXPECT_EQ(arena.weapon().shells, 1);
    EXPECT_FALSE(arena.weapon().reloading());
    arena.fire_times(1);
    EXPECT_GE(arena.fire_times(1), (arena.stats().cooldown + arena.stats().reload_time - 1) * tick_seconds);
}

TEST(Guns, TheBlunderbussFiresOneEnormousShotAndThrowsThePlayerBack) {
    BuildArena arena(Gun::blunderbuss);
    EXPECT_GT(arena.fire_shot().size(), 2U * PlayerStats{}.pellets);
    EXPECT_TRUE(arena.weapon().reloading());
    arena.wait(500ms);
    EXPECT_NEAR(arena.position().x, centre.x - 56, 1);
}

TEST(Guns, TheLongGunFiresOnReleaseAndTightensWhileHeld) {
    const auto widest_after = [](Duration held) {
        BuildArena arena(Gun::long_gun);
        arena.intents[0].fire = true;
        arena.wait(held);
        EXPECT_EQ(arena.weapon().shots, 0U);
        arena.intents[0].fire = false;
        arena.tick();
        EXPECT_EQ(arena.world.state.pellets.size(), 9U);
        return arena.world.state.pellets.back().direction.y;
    };
    EXPECT_GT(widest_after(20ms), 2 * widest_after(500ms));
}

TEST(Guns, TheLongGunsFullChargeIsOneSlugThatHitsEachInALineOnce) {
    BuildArena arena(Gun::long_gun);
    const std::array line{arena.add_dummy({100, 0}), arena.add_dummy({110, 5}), arena.add_dummy({450, 0})};
    arena.intents[0].fire = true;
    arena.wait(5s);
    arena.intents[0].fire = false;
    arena.tick();
    EXPECT_EQ(arena.world.state.pellets.size(), 1U);
    const int damage = arena.world.state.pellets.at(0).damage();
    arena.wait(1s);
    EXPECT_GT(damage, 9);
    for (const EntityId id : line) {
        EXPECT_EQ(arena.damage_to(id), damage);
    }
}

TEST(Guns, TheDrumIsFastAndWeakAndOverheats) {
    BuildArena arena(Gun::drum);
    EXPECT_EQ(arena.fire_shot().size(), 3U);
    const auto rest = static_cast<std::uint32_t>(arena.weapon().shells);
    EXPECT_LT(arena.fire_times(rest) / rest, 0.125);
    EXPECT_GT(arena.fire_times(1), 1.5);
}

TEST(Guns, TheDrumCoolsFasterThanItRecoversFromOverheating) {
    BuildArena arena(Gun::drum);
    const int capacity = arena.weapon().shells;
    arena.fire_times(static_cast<std::uint32_t>(capacity - 1));
    arena.intents[0].reload = true;
    EXPECT_LT(arena.wait_until([&] { return arena.weapon().shells == capacity; }), 1.1);
    EXPECT_EQ(arena.count(EventKind::reload), 0);
}

TEST(Guns, TheMortarBurstsAtThePointerOverAWallAndWhateverIsBetween) {
    BuildArena arena(Gun::mortar);
    arena.build({2, -4}, {2, 4}, Tile::wall);
    const EntityId between = arena.add_dummy({40, 0});
    const std::array around{arena.add_dummy({250, 0}), arena.add_dummy({350, 0})};
    arena.intents[0].reach = 300;
    arena.fire_times(1);
    arena.wait(300ms);
    EXPECT_EQ(arena.count(EventKind::hit), 0);
    arena.wait(1s);
    EXPECT_EQ(arena.damage_to(between), 0);
    EXPECT_GT(std::min(arena.damage_to(around[0]), arena.damage_to(around[1])), 0);
}

TEST(Guns, TheMortarHasALongestLobAndOneForADeviceWithNoPointer) {
    const PlayerStats stats = BuildArena(Gun::mortar).stats();
    EXPECT_EQ(lob_distance(stats, 630), 340);
    EXPECT_EQ(lob_distance(stats, 0), 220);
}

TEST(Guns, WhatAnUpgradeAddsToEachShotScalesWithTheGun) {
    const auto slugs_in_300_shots = [](Gun gun) {
        Build build{{.gun = gun}};
        build.upgrades[Upgrade::slugs] = 1;
        std::vector<Pellet> pellets;
        for (std::uint32_t shot = 1; shot <= 300; ++shot) {
            spawn_pellets({.number = shot}, apply_build({}, build), 1, 0, pellets);
        }
        return count_of_kind(pellets, PelletKind::slug);
    };
    for (const GunDef& gun : gun_defs) {
        EXPECT_NEAR(slugs_in_300_shots(gun.gun), 3 * gun.pellet_percent, 25) << gun.id;
    }
}

} // namespace
} // namespace buckshot::sim
