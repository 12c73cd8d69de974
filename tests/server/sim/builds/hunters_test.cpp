#include "common/game/builds/skills.hpp"
#include "server/sim/hazards/explosions.hpp"
#include "server/sim/systems/area_effects.hpp"
#include "tests/server/sim/builds/build_arena.hpp"

namespace buckshot::sim {
namespace {

TEST(Hunters, EachSkillWaitsForItsCooldown) {
    for (const HunterDef& row : hunter_defs) {
        BuildArena arena(row.hunter);
        arena.intents[0].skill = true;
        arena.tick();
        arena.world.state.elapsed = -to_ticks(1h); // So that no wave begins and resets the stats.
        EXPECT_NEAR(arena.wait_until([&] { return arena.count(EventKind::skill) == 2; }),
                    row.skill_cooldown * tick_seconds, one_tick)
            << row.id;
        EXPECT_LE(row.skill_cooldown, skills::max_cooldown);
    }
}

TEST(Prince, RallyReloadsAndHastensThoseNearOnceEach) {
    for (const Ticks lag : {0, 12}) {
        BuildArena arena(Hunter::prince, 3);
        arena.lag = lag;
        arena.wait(1s);
        arena.position(1) = centre + Vec2{100, 0};
        for (const std::size_t index : {0U, 1U, 2U}) {
            arena.weapon(index).shells = 1;
        }
        arena.press(&Intent::skill);
        EXPECT_EQ(arena.weapon().shells, 2);
        arena.wait(500ms);
        EXPECT_EQ(std::pair(arena.weapon(1).shells, arena.weapon(2).shells), std::pair(2, 1));
        EXPECT_EQ(arena.count(EventKind::rallied), 2);
        EXPECT_NEAR(arena.walk(1s, 1), 1.3 * tuning::player_speed, 1);
        EXPECT_NEAR(arena.walk(1s, 2), tuning::player_speed, 1);
    }
}

TEST(Prince, HasteHalvesAReload) {
    BuildArena arena(Hunter::prince);
    arena.press(&Intent::skill);
    arena.fire_times(2);
    EXPECT_NEAR(arena.wait_until([&] { return arena.weapon().shells == 2; }), 1.05 / 2, one_tick);
}

TEST(Poacher, IsFasterAndFrailerAndADodgeReloads) {
    BuildArena arena(Hunter::poacher);
    EXPECT_GT(arena.walk(1s), 1.1 * tuning::player_speed);
    arena.hurt(10);
    EXPECT_LT(arena.player().hp, 90);
    arena.fire_times(2);
    arena.press(&Intent::dodge);
    EXPECT_EQ(arena.weapon().shells, 2);
    EXPECT_FALSE(arena.weapon().reloading());
}

TEST(Poacher, ASnareHurtsAndHoldsWhatStepsInItOnce) {
    BuildArena arena(Hunter::poacher);
    arena.intents[0].reach = 200;
    arena.press(&Intent::skill);
    arena.wait(2s);
    EXPECT_EQ(arena.living(EntityType::snare), 3);
    const EntityId prey = arena.add_dummy({200, 0});
    arena.wait(2s);
    EXPECT_EQ(arena.damage_to(prey), skills::snare_damage);
    EXPECT_TRUE(arena.has(prey, EntityFlag::dazed));
    EXPECT_EQ(arena.living(EntityType::snare), 2);
}

TEST(Friar, FreesAFriendTwiceAsFast) {
    BuildArena arena(Hunter::friar, 2);
    arena.position(1) = centre + Vec2{30, 0};
    arena.hurt(200, 1);
    EXPECT_NEAR(arena.wait_until([&] { return arena.player(1).alive(); }), 1.25, one_tick);
}

TEST(Friar, HisBerriesHealThoseNearHim) {
    for (const Hunter hunter : {Hunter::friar, Hunter::prince}) {
        BuildArena arena(hunter, 3);
        arena.position(1) = centre + Vec2{200, 0};
        arena.player(1).hp = arena.player(2).hp = 50;
        arena.pick_up(Item::berry);
        EXPECT_EQ(arena.player(1).hp, hunter == Hunter::friar ? 50 + berry_hp : 50);
        EXPECT_EQ(arena.player(2).hp, 50);
    }
}

TEST(Friar, HisCircleHealsWhoeverStandsInItForAWhile) {
    BuildArena arena(Hunter::friar, 3);
    arena.position(1) = centre + Vec2{100, 0};
    arena.player(0).hp = arena.player(1).hp = arena.player(2).hp = 50;
    arena.press(&Intent::skill);
    arena.wait(10s);
    const float healed = 50 + skills::sanctuary_hp_per_second * 6;
    EXPECT_NEAR(arena.player(0).hp, healed, 0.1);
    EXPECT_NEAR(arena.player(1).hp, healed, 0.1);
    EXPECT_EQ(arena.player(2).hp, 50);
}

TEST(Knight, IsSlowAndArmouredAndHisDodgeIsACharge) {
    BuildArena arena(Hunter::knight);
    EXPECT_LT(arena.walk(1s), 0.95 * tuning::player_speed);
    arena.hurt(10);
    EXPECT_GT(arena.player().hp, 90);
    EXPECT_GT(arena.stats().reload_time, PlayerStats{}.reload_time);
    const EntityId ahead = arena.add_dummy({80, 0});
    const EntityId behind = arena.add_dummy({-80, 0});
    arena.press(&Intent::dodge);
    arena.wait(500ms);
    EXPECT_GT(arena.damage_to(ahead), 0);
    EXPECT_EQ(arena.damage_to(behind), 0);
}

TEST(Knight, HisShieldStopsShotsFromTheFrontForThoseBehindHimToo) {
    const auto hp_lost = [](Angle aim, Ticks lag) {
        BuildArena arena(Hunter::knight, 2);
        arena.lag = lag;
        arena.position(1) = centre + Vec2{-120, 40};
        arena.intents[0].aim = aim;
        arena.press(&Intent::skill);
        arena.add_venom({200, 40});
        arena.wait(3s);
        return tuning::player_hp - arena.player(1).hp;
    };
    EXPECT_EQ(hp_lost({}, 0), 0);
    EXPECT_EQ(hp_lost({}, 20), 0);
    EXPECT_GT(hp_lost(Angle::toward({0, -1}), 0), 0);
}

TEST(Knight, NothingBitesThroughHisShieldButItCanFromBehind) {
    for (const float side : {1.0F, -1.0F}) {
        BuildArena arena(Hunter::knight);
        arena.press(&Intent::skill);
        arena.add(EntityType::spider, {20 * side, 0});
        EXPECT_EQ(arena.damage_in(1s) > 0, side < 0);
    }
}

TEST(Sapper, BreaksTerrainWithOnePellet) {
    for (const Hunter hunter : {Hunter::sapper, Hunter::prince}) {
        BuildArena arena(hunter);
        arena.build({2, 0}, Tile::crate);
        arena.fire_one_pellet();
        EXPECT_EQ(arena.tile({2, 0}), hunter == Hunter::sapper ? Tile::rubble : Tile::crate);
    }
}

TEST(Sapper, HisBlastsAreWider) {
    for (const Hunter hunter : {Hunter::sapper, Hunter::prince}) {
        BuildArena arena(hunter);
        const EntityId edge = arena.add_dummy({keg_explosion.radius + 40, 0});
        explode(arena.world, centre, keg_explosion, arena.player().id, arena.events);
        EXPECT_EQ(arena.damage_to(edge) > 0, hunter == Hunter::sapper);
    }
}

TEST(Sapper, HisKegExplodesWhereHePoints) {
    BuildArena arena(Hunter::sapper);
    const EntityId far = arena.add_dummy({320, 0});
    const EntityId near = arena.add_dummy({80, 0});
    arena.intents[0].reach = 320;
    arena.press(&Intent::skill);
    EXPECT_NEAR(arena.wait_until([&] { return arena.count(EventKind::explosion) == 1; }), 0.8, one_tick);
    EXPECT_EQ(std::pair(arena.damage_to(far), arena.damage_to(near)), std::pair(skills::keg_damage, 0));
}

TEST(Witch, HerBurnsAndChillsLastLongerAndSpreadButNotForEver) {
    for (const Hunter hunter : {Hunter::witch, Hunter::prince}) {
        BuildArena arena(hunter);
        arena.build().upgrades[Upgrade::fire] = arena.build().upgrades[Upgrade::frost] = 1;
        std::vector<EntityId> row;
        for (const float y : {0.0F, 60.0F, 120.0F, 180.0F}) {
            row.push_back(arena.add_dummy({100, y}));
        }
        arena.fire_one_pellet();
        arena.wait(1s);
        EXPECT_EQ(arena.has(row[0], EntityFlag::chilled), hunter == Hunter::witch);
        EXPECT_EQ(arena.has(row[2], EntityFlag::burning), hunter == Hunter::witch);
        EXPECT_EQ(arena.has(row[1], EntityFlag::chilled), hunter == Hunter::witch);
        arena.wait(2s);
        EXPECT_EQ(arena.has(row[0], EntityFlag::burning), hunter == Hunter::witch);
        arena.wait(10s);
        EXPECT_EQ(arena.damage_to(row[3]), 0);
        EXPECT_FALSE(arena.has(row[0], EntityFlag::burning) || arena.has(row[1], EntityFlag::burning));
    }
}

TEST(Witch, WhatHerRelicsChillAlsoSpreads) {
    for (const Hunter hunter : {Hunter::witch, Hunter::prince}) {
        BuildArena arena(hunter);
        const EntityId hit = arena.add_dummy({300, 0});
        const EntityId beside = arena.add_dummy({300, 60});
        arena.tick();
        apply_area_effect(arena.world, arena.entity(hit).position(),
                          {.radius = 1, .chill_time = to_ticks(2s)}, arena.player().id, arena.events);
        arena.wait(1s);
        EXPECT_TRUE(arena.has(hit, EntityFlag::chilled));
        EXPECT_EQ(arena.has(beside, EntityFlag::chilled), hunter == Hunter::witch);
    }
}

TEST(Witch, HerHexTurnsAPackOnItsOwnKindForAWhile) {
    BuildArena arena(Hunter::witch);
    arena.add(EntityType::spider, {20, 0});
    const EntityId hexed = arena.entities().id.back();
    const EntityId prey = arena.add_dummy({-150, 0});
    arena.intents[0].reach = 60;
    arena.player().protection_left = 2;
    arena.press(&Intent::skill);
    EXPECT_EQ(arena.damage_in(5500ms), 0);
    EXPECT_GT(arena.damage_to(prey), 10);
    arena.wait(1s);
    EXPECT_EQ(arena.entity(hexed).status().pose, Pose::idle);
    EXPECT_GT(arena.damage_in(4s), 0);
}

} // namespace
} // namespace buckshot::sim
