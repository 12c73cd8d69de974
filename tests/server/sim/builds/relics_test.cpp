#include "common/game/builds/perks.hpp"
#include "server/sim/builds/offers.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/systems/forces.hpp"
#include "tests/server/sim/builds/build_arena.hpp"

namespace buckshot::sim {
namespace {

TEST(Relics, AQuarterAreCursedAndFourNeedATeam) {
    EXPECT_EQ(relic_defs.size(), 24U);
    EXPECT_EQ(std::ranges::count(relic_defs, RelicKind::cursed, &RelicDef::kind), 6);
    EXPECT_EQ(std::ranges::count(relic_defs, RelicKind::team, &RelicDef::kind), 4);
}

TEST(Relics, NoneIsOfferedThatIsOwnedOrLockedOrNeedsAMissingTeam) {
    for (const std::size_t players : {1U, 2U}) {
        BuildArena arena(Relic::spur, players);
        arena.player().rewards.locked_relics[Relic::imp] = true;
        const std::vector<Relic> all = roll_relics(arena.world, arena.player(), 99);
        EXPECT_EQ(all.size(), players == 1 ? 18U : 22U);
        EXPECT_EQ(std::ranges::count(all, Relic::spur) + std::ranges::count(all, Relic::imp), 0);
    }
}

TEST(Relics, SomeChestsHoldAPlainOneForEachPlayer) {
    BuildArena arena(Build{}, 2);
    for (int chests = 0; chests < 200 && arena.count(EventKind::relic_gained) == 0; ++chests) {
        arena.pick_up(Item::chest);
    }
    for (const std::size_t index : {0U, 1U}) {
        ASSERT_EQ(arena.build(index).relic_list().size(), 1U);
        EXPECT_EQ(def(arena.build(index).relic_list()[0]).kind, RelicKind::plain);
    }
}

TEST(Relics, ThePhoenixFeatherRaisesThePlayerInFlamesOnce) {
    BuildArena arena(Relic::phoenix_feather);
    const EntityId near = arena.add_dummy({0, 120});
    arena.player().hp = 1;
    arena.add_venom({20, 0});
    arena.wait(200ms);
    EXPECT_EQ(arena.player().hp, tuning::freed_hp);
    EXPECT_TRUE(arena.has(near, EntityFlag::burning));
    arena.wait(3s);
    arena.hurt(100);
    EXPECT_FALSE(arena.player().alive());
}

TEST(Relics, TheIronAcornStopsOneHitAndGrowsBack) {
    BuildArena arena(Relic::iron_acorn);
    for (const auto& [hp, wait] : {std::pair{100, 1s}, {70, 14s}, {70, 0s}}) {
        arena.hurt(30);
        EXPECT_EQ(arena.player().hp, hp);
        arena.wait(wait);
    }
}

TEST(Relics, TheSilverBulletComesOnlyFromAFullGun) {
    BuildArena arena(Relic::silver_bullet);
    for (const int lances : {1, 0, 1}) {
        EXPECT_EQ(count_of_kind(arena.fire_shot(), PelletKind::lance), lances);
    }
}

TEST(Relics, TheHandMirrorSweepsAwayNearShotsOnADodge) {
    BuildArena arena(Relic::hand_mirror);
    arena.add_venom({0, 150});
    arena.add_venom({0, 300});
    arena.press(&Intent::dodge);
    EXPECT_EQ(arena.living(EntityType::venom), 1);
}

TEST(Relics, TheHourglassChillsEverythingNearAHurtPlayer) {
    BuildArena arena(Relic::hourglass);
    const EntityId near = arena.add_dummy({0, 150});
    arena.wait(100ms);
    EXPECT_FALSE(arena.has(near, EntityFlag::chilled));
    arena.add_venom({20, 0});
    arena.wait(200ms);
    EXPECT_TRUE(arena.has(near, EntityFlag::chilled));
}

TEST(Relics, TheTrophySkullMakesAKillExplodeNowAndThen) {
    BuildArena arena(Relic::trophy_skull);
    for (const int damage : {10, 0}) {
        arena.add_dummy({100, 0}, 1);
        const EntityId neighbour = arena.add_dummy({100, 80});
        arena.fire_one_pellet();
        EXPECT_EQ(arena.damage_to(neighbour), damage);
    }
}

TEST(Relics, TheCorpseCandleLightsWhatComesClose) {
    BuildArena arena(Relic::corpse_candle);
    const EntityId close = arena.add_dummy({0, 80});
    const EntityId far = arena.add_dummy({0, -160});
    arena.wait(2s);
    EXPECT_GE(arena.damage_to(close), 3);
    EXPECT_EQ(arena.damage_to(far), 0);
}

TEST(Relics, TheSpurDoublesOneShotAfterADodge) {
    BuildArena arena(Relic::spur);
    arena.press(&Intent::dodge);
    EXPECT_EQ(arena.fire_shot().size(), 18U);
    EXPECT_EQ(arena.fire_shot().size(), 9U);
}

TEST(Relics, TheBerryBasketShieldsForABerryOnly) {
    BuildArena arena(Relic::berry_basket);
    arena.pick_up(Item::coin);
    EXPECT_TRUE(is_vulnerable(arena.world, arena.player()));
    arena.pick_up(Item::berry);
    EXPECT_NEAR(arena.wait_until([&] { return is_vulnerable(arena.world, arena.player()); }), 4, one_tick);
}

TEST(Relics, TheStormBottleDazesWithTheSkill) {
    BuildArena arena(Relic::storm_bottle);
    const EntityId near = arena.add_dummy({0, 150});
    arena.press(&Intent::skill);
    arena.tick();
    EXPECT_TRUE(arena.has(near, EntityFlag::dazed));
}

TEST(Relics, TheShearsIgnoreWebsAndStuns) {
    BuildArena arena(Relic::shears);
    add_force_field(arena.world, ForceFieldKind::web, centre, 900, 50);
    arena.player().unseen_bursts.push_back({.centre = centre, .radius = 100});
    EXPECT_NEAR(arena.walk(1s), tuning::player_speed, 1);
    EXPECT_EQ(arena.count(EventKind::stunned), 0);
    EXPECT_EQ(arena.count(EventKind::relic_used), 1);
}

TEST(Relics, TheSpyglassDoublesAFarHit) {
    for (const auto& [distance, damage] : {std::pair{100.0F, 1}, {210.0F, 2}}) {
        BuildArena arena(Relic::spyglass);
        const EntityId target = arena.add_dummy({distance, 0});
        arena.fire_one_pellet();
        EXPECT_EQ(arena.damage_to(target), damage);
    }
}

TEST(Relics, TheSkippingStoneBouncesPelletsOffAWall) {
    BuildArena arena(Relic::skipping_stone);
    arena.build({2, -3}, {2, 3}, Tile::wall);
    const EntityId behind = arena.add_dummy({-60, 0});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.damage_to(behind), 1);
}

TEST(Relics, TheCloverDropsAPowerUpNowAndThen) {
    BuildArena arena(Relic::clover);
    for (int kills = 0; kills < 2; ++kills) {
        arena.add_dummy({150, 0}, 1);
        arena.fire_one_pellet();
    }
    ASSERT_EQ(arena.living(EntityType::pickup), 1);
    EXPECT_TRUE(power_of(static_cast<Item>(appearance_of(arena.first(EntityType::pickup)).variant)));
}

TEST(Relics, TheGlassHeartDoublesDamageAndHalvesHp) {
    BuildArena arena(Relic::glass_heart);
    const EntityId target = arena.add_dummy({100, 0});
    arena.fire_one_pellet();
    arena.pick_up(Item::berry);
    EXPECT_EQ(arena.damage_to(target), 2);
    EXPECT_EQ(arena.player().hp, 50);
}

TEST(Relics, TheBloodPactReloadsAtOnceForOneHpButNeverTheLast) {
    BuildArena arena(Relic::blood_pact);
    EXPECT_LT(arena.fire_times(6), 1.7);
    EXPECT_EQ(arena.player().hp, 97);
    arena.player().hp = 1.5F;
    arena.fire_times(6);
    EXPECT_EQ(arena.player().hp, 1);
}

TEST(Relics, TheMillstoneMakesADodgeAStamp) {
    BuildArena arena(Relic::millstone);
    const EntityId near = arena.add_dummy({0, 120});
    arena.press(&Intent::dodge);
    arena.wait(500ms);
    EXPECT_EQ(arena.position(), centre);
    EXPECT_EQ(arena.damage_to(near), perks::stamp_damage);
}

TEST(Relics, ThePerfumeLuresElitesWhoseDeathHealsFully) {
    BuildArena arena(Relic::perfume);
    arena.wait(10s);
    EXPECT_EQ(arena.count(EventKind::elite), 1);
    for (const bool elite : {false, true}) {
        arena.entities() = {};
        arena.player().hp = 20;
        const EntityId target = arena.add_dummy({60, 0}, 1);
        arena.entity(target).status().set(EntityFlag::frenzied, elite);
        arena.fire_one_pellet();
        EXPECT_EQ(arena.player().hp, elite ? 100 : 20);
    }
}

TEST(Relics, TheWolfsToothFeedsOnKillsAndStarvesButNotToDeath) {
    BuildArena arena(Relic::wolf_tooth);
    arena.wait(4s);
    EXPECT_NEAR(arena.damage_in(5s), 5, 0.1);
    arena.add_dummy({60, 0}, 1);
    const float before = arena.player().hp;
    arena.fire_one_pellet();
    arena.wait(2s);
    EXPECT_GT(arena.player().hp, before + 2);
    arena.player().hp = 12;
    EXPECT_NEAR(arena.damage_in(10s), 2, 0.1);
}

TEST(Relics, TheImpFiresEveryGunByItselfExceptInALull) {
    for (const GunDef& gun : gun_defs) {
        BuildArena arena(gun.gun);
        const Ticks cooldown = arena.stats().cooldown;
        arena.build().relics[Relic::imp] = true;
        EXPECT_LT(arena.stats().cooldown, cooldown) << gun.id;
        arena.wait(3s);
        EXPECT_GT(arena.weapon().shots, 2U) << gun.id;
        arena.world.base_stats.in_lull = true;
        arena.wait(1s);
        const std::uint32_t shots = arena.weapon().shots;
        arena.wait(3s);
        EXPECT_EQ(arena.weapon().shots, shots) << gun.id;
        EXPECT_LT(arena.position().x, centre.x) << gun.id;
    }
}

TEST(Relics, TheWireCutsWhatIsBetweenTwoHuntersWhoAreNear) {
    BuildArena arena(Relic::wire, 2);
    const EntityId between = arena.add_dummy({10, -150});
    const EntityId beside = arena.add_dummy({60, -150});
    arena.wait(1s);
    EXPECT_EQ(arena.damage_to(between), 0);
    arena.position(1) = centre - Vec2{0, 300};
    arena.wait(1s);
    EXPECT_GT(arena.damage_to(between), 10);
    EXPECT_EQ(arena.damage_to(beside), 0);
}

TEST(Relics, FriendlyFireLightsOnlyPelletsThatPassAFriend) {
    BuildArena arena(Relic::torch, 2);
    const EntityId target = arena.add_dummy({170, 0});
    arena.fire_one_pellet();
    EXPECT_FALSE(arena.has(target, EntityFlag::burning));
    arena.position(1) = centre + Vec2{90, 30};
    arena.fire_one_pellet();
    EXPECT_TRUE(arena.has(target, EntityFlag::burning));
}

TEST(Relics, TheLocketHealsBothWhileTheyAreSideBySide) {
    BuildArena arena(Relic::locket, 2);
    arena.player(0).hp = arena.player(1).hp = 50;
    EXPECT_EQ(arena.damage_in(1s), 0);
    arena.position(1) = centre + Vec2{80, 0};
    EXPECT_NEAR(arena.damage_in(5s), -5, 0.1);
    EXPECT_NEAR(arena.player(1).hp, 55, 0.1);
}

TEST(Relics, ThePassingBellBlowsUpAFriendsCocoonAndShieldsItsOwner) {
    BuildArena arena(Relic::passing_bell, 2);
    const EntityId by_the_friend = arena.add_dummy({100, -500});
    arena.player(1).hp = 1;
    arena.add_venom({20, -500});
    arena.wait(200ms);
    EXPECT_GT(arena.damage_to(by_the_friend), 0);
    EXPECT_FALSE(is_vulnerable(arena.world, arena.player()));
}

} // namespace
} // namespace buckshot::sim
