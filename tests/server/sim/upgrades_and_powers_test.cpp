// A campaign player's abilities: dodging, power-ups, ghosts and upgrades.

#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

/// An empty world, and a player who can dodge and carries two ghosts.
struct UpgradeArena : Arena {
    explicit UpgradeArena(std::optional<Upgrade> upgrade = std::nullopt, std::uint8_t level = 1) {
        world.base_stats.dodge_cooldown = tuning::dodge_cooldown;
        status().ghosts = 2;
        if (upgrade) {
            status().build.upgrades[*upgrade] = level;
        }
        weapon().shells = world.stats_of(player()).capacity;
    }
    PlayerStatus& status() { return world.predicted(player()).status; }
    Vec2 ghost() { return status().ghost.value().position; }

    void press(bool Intent::* button) {
        intents[0].*button = true;
        tick();
        intents[0].*button = false;
    }
    void pick_up(Item item) {
        drop_item(world, item, position(), events);
        wait_until([this, before = count(EventKind::pickup)] { return count(EventKind::pickup) > before; });
    }
    /// Walks east for `time` and returns the distance covered.
    float walk(Duration time) {
        const float from = position().x;
        intents[0].move = {1, 0};
        wait(time);
        intents[0].move = {};
        return position().x - from;
    }
    float damage_taken_from_10() {
        const float before = player().hp;
        damage_player(world, player(), 10, {1, 0}, FoeAttack{}, events);
        return before - player().hp;
    }
    void add_dummy(Vec2 offset, std::uint16_t hp = 100) {
        add_target(EntityType::large, offset);
        entities().hp.back() = hp;
    }
    std::vector<Pellet> fire_shot() {
        fire_times(1);
        return world.state.pellets;
    }
};

float widest_spread(const std::vector<Pellet>& pellets) {
    return std::ranges::max(pellets, {}, [](const Pellet& pellet) { return pellet.direction.y; }).direction.y;
}

TEST(Dodge, IsAShortRollThatIsInvulnerableForAFifthOfASecond) {
    UpgradeArena arena;
    arena.press(&Intent::dodge);
    EXPECT_NEAR(arena.wait_until([&] { return arena.damage_taken_from_10() > 0; }), 0.2, one_tick);
    EXPECT_NEAR(arena.position().x - centre.x, 110, 10);
}

TEST(Dodge, GoesInTheMoveDirectionAndHasATwoSecondCooldown) {
    UpgradeArena arena;
    arena.intents[0].move = {0, 1};
    arena.press(&Intent::dodge);
    arena.intents[0] = {.dodge = true};
    arena.wait(1s);
    EXPECT_GT(arena.position().y - centre.y, 100);
    EXPECT_NEAR(1 + arena.wait_until([&] { return arena.count(EventKind::dodge) == 2; }), 2, one_tick);
}

TEST(Dodge, DoesNothingInClassic) {
    Arena arena;
    arena.intents[0].dodge = true;
    arena.wait(1s);
    EXPECT_EQ(arena.position(), centre);
}

TEST(Powers, EachLastsTenToTwentySecondsAndLongerWithThePocketWatch) {
    for (const Power power : enum_values<Power>()) {
        const auto seconds_active = [power](std::uint8_t level) {
            UpgradeArena arena(Upgrade::duration, level);
            arena.pick_up(item_of(power));
            return arena.wait_until([&] { return arena.status().powers[power] == 0; });
        };
        EXPECT_GE(seconds_active(0), 10);
        EXPECT_NEAR(seconds_active(2), 1.5 * seconds_active(0), one_tick);
        EXPECT_LE(seconds_active(2), 20);
    }
}

TEST(Powers, BootsAreFaster) {
    UpgradeArena arena;
    arena.pick_up(Item::boots);
    EXPECT_NEAR(arena.walk(1s), 1.4 * 210, 1);
}

TEST(Powers, AGiantStompsWhatItTouchesForTenTimesThePoints) {
    UpgradeArena arena;
    arena.pick_up(Item::mushroom);
    arena.add(EntityType::large, {50, 0});
    EXPECT_EQ(arena.damage_in(100ms), 0);
    EXPECT_EQ(arena.world.score, 350);
}

TEST(Powers, TheClockSlowsMonsters) {
    const auto distance_covered = [](Item item) {
        UpgradeArena arena;
        arena.pick_up(item);
        arena.add(EntityType::spider, {700, 0});
        arena.wait(3s);
        return 700 - distance(arena.entities().position.back(), arena.position());
    };
    EXPECT_NEAR(distance_covered(Item::clock) / distance_covered(Item::boots), 0.5, 0.05);
}

TEST(Powers, AShieldStopsAllDamageAndABerryHeals) {
    UpgradeArena arena;
    arena.player().hp = 50;
    arena.pick_up(Item::shield);
    EXPECT_EQ(arena.damage_taken_from_10(), 0);
    arena.pick_up(Item::berry);
    EXPECT_EQ(arena.player().hp, 50 + berry_hp);
}

TEST(Ghost, AppearsWhereThePlayerStandsAndMirrorsEveryMove) {
    UpgradeArena arena;
    arena.press(&Intent::ghost);
    EXPECT_EQ(arena.ghost(), centre);
    arena.intents[0].move = {0.6F, -0.8F};
    arena.wait(1s);
    arena.press(&Intent::dodge);
    arena.wait(500ms);
    EXPECT_GT(distance(arena.position(), centre), 300);
    EXPECT_LT(distance((arena.position() + arena.ghost()) / 2, centre), 0.1);
}

TEST(Ghost, IsACarriedItem) {
    UpgradeArena arena;
    arena.status().ghosts = 0;
    arena.press(&Intent::ghost);
    EXPECT_FALSE(arena.status().ghost.has_value());
    arena.pick_up(Item::ghost);
    arena.press(&Intent::ghost);
    EXPECT_TRUE(arena.status().ghost.has_value());
    EXPECT_EQ(arena.status().ghosts, 0);
}

TEST(Ghost, SwapsOnEveryRequestAndThenDoesNotSwapOnExpiry) {
    UpgradeArena arena;
    arena.press(&Intent::ghost);
    arena.walk(1s);
    for (const float side : {-1.0F, 1.0F, -1.0F}) {
        arena.press(&Intent::swap);
        EXPECT_NEAR(arena.position().x - centre.x, side * 210, 0.1);
    }
    arena.wait_until([&] { return !arena.status().ghost; });
    EXPECT_NEAR(arena.position().x - centre.x, -210, 0.1);
}

TEST(Ghost, SwapsOnceByItselfWhenItsTimerEnds) {
    UpgradeArena arena;
    arena.press(&Intent::ghost);
    arena.walk(1s);
    arena.wait(20s);
    EXPECT_NEAR(arena.position().x - centre.x, -210, 0.1);
    EXPECT_EQ(arena.count(EventKind::swap), 1);
}

TEST(Ghost, ANewOneRemovesTheOldWithoutASwap) {
    UpgradeArena arena;
    arena.press(&Intent::ghost);
    arena.walk(1s);
    arena.press(&Intent::ghost);
    EXPECT_NEAR(arena.position().x - centre.x, 210, 0.1);
    EXPECT_EQ(arena.ghost(), arena.position());
}

TEST(Ghost, IsIgnoredByMonstersButMovedByPulls) {
    UpgradeArena arena;
    arena.press(&Intent::ghost);
    arena.walk(2s);
    const Vec2 ghost = arena.ghost();
    arena.add(EntityType::spider, ghost - arena.position());
    EXPECT_EQ(arena.damage_in(1s), 0);
    EXPECT_GT(arena.entities().position[0].x, ghost.x + 50);
    add_force_field(arena.world, ForceFieldKind::pull, ghost + Vec2{0, 150}, 300, 100);
    arena.wait(1s);
    EXPECT_GT(arena.ghost().y, ghost.y + 20);
}

TEST(Upgrades, EachStacksUpToItsHighestLevelAndAStunTurnsThemAllOff) {
    for (const UpgradeDef& row : upgrades) {
        UpgradeArena arena;
        arena.world.base_stats.has_skill = true;
        for (int level = 0; level <= row.max_level; ++level) {
            const PlayerStats before = arena.world.stats_of(arena.player());
            ++arena.status().build.upgrades[row.upgrade];
            EXPECT_EQ(arena.world.stats_of(arena.player()) == before, level == row.max_level) << row.id;
        }
        arena.status().stun_left = 1;
        EXPECT_TRUE(arena.world.stats_of(arena.player()) == apply_build(arena.world.base_stats, {}))
            << row.id;
    }
}

TEST(Upgrades, MultiShotAddsPelletsAndLetsTheWheelSetTheSpread) {
    EXPECT_EQ(UpgradeArena(Upgrade::multi_shot, 2).fire_shot().size(), 15U);
    const auto spread_at = [](int choke, std::uint8_t level) {
        UpgradeArena arena(Upgrade::multi_shot, level);
        arena.intents[0].choke = choke;
        return widest_spread(arena.fire_shot());
    };
    EXPECT_LT(spread_at(1, 1), 0.05);
    EXPECT_GT(spread_at(max_choke, 1), 0.9);
    EXPECT_EQ(spread_at(1, 0), spread_at(max_choke, 0));
}

TEST(Upgrades, APiercingPelletDeflectsAtRandomAsItLeavesAMonster) {
    UpgradeArena arena(Upgrade::piercing);
    arena.world.base_stats.spread_milliradians = 0;
    arena.add_dummy({90, 0});
    arena.fire_times(1);
    arena.wait_until([&] { return arena.count(EventKind::hit) == 9; });
    const auto [left, right] = std::ranges::minmax(arena.world.state.pellets, {},
                                                   [](const Pellet& pellet) { return pellet.direction.y; });
    EXPECT_LT(left.direction.y, -0.1);
    EXPECT_GT(right.direction.y, 0.1);
    arena.wait(1s);
    EXPECT_EQ(arena.entities().hp[0], 91);
}

TEST(Upgrades, MoreShellsFastReloadAndHairTriggerFireSooner) {
    const double base_seconds = UpgradeArena().fire_times(6);
    for (const Upgrade upgrade : {Upgrade::shells, Upgrade::fast_reload, Upgrade::hair_trigger}) {
        EXPECT_LT(UpgradeArena(upgrade).fire_times(6), base_seconds - 0.2) << def(upgrade).id;
    }
}

TEST(Upgrades, BothBarrelsFireAtOnce) {
    UpgradeArena arena(Upgrade::both_barrels);
    const int shells = arena.weapon().shells;
    EXPECT_EQ(arena.fire_shot().size(), 18U);
    EXPECT_EQ(arena.weapon().shells, shells - 2);
}

TEST(Upgrades, ALongBarrelReachesFurther) {
    EXPECT_FLOAT_EQ(UpgradeArena(Upgrade::range).fire_shot()[0].range,
                    1.2F * UpgradeArena().fire_shot()[0].range);
}

TEST(Upgrades, ASlugDoesFiveDamageAndFireDoesLimitedDamageOverTime) {
    const auto damage_of = [](Upgrade upgrade) {
        UpgradeArena arena(upgrade);
        arena.add_dummy({90, 0});
        arena.fire_one_pellet();
        arena.wait(10s);
        return 100 - arena.entities().hp[0];
    };
    EXPECT_EQ(damage_of(Upgrade::slugs), 5);
    EXPECT_EQ(damage_of(Upgrade::fire), 7);
}

TEST(Upgrades, RicochetAndPowderKegEachDamageANeighbour) {
    for (const Upgrade upgrade : {Upgrade::ricochet, Upgrade::blast, Upgrade::range}) {
        UpgradeArena arena(upgrade);
        arena.add_dummy({90, 70});
        arena.add_dummy({90, 0}, 1);
        arena.fire_one_pellet();
        EXPECT_EQ(arena.entities().hp[0] < 100, upgrade != Upgrade::range) << def(upgrade).id;
    }
}

TEST(Upgrades, RockSaltChillsAndMuleKickKnocksBack) {
    UpgradeArena frost(Upgrade::frost);
    UpgradeArena kick(Upgrade::kick);
    for (UpgradeArena* const arena : {&frost, &kick}) {
        arena->add_dummy({90, 0});
        arena->fire_one_pellet();
    }
    EXPECT_TRUE(frost.entities().appearance[0].has(EntityFlag::chilled));
    EXPECT_EQ(frost.entities().position[0].x, centre.x + 90);
    EXPECT_GT(kick.entities().position[0].x, centre.x + 100);
}

TEST(Upgrades, ALeechHealsWithEachKill) {
    UpgradeArena arena(Upgrade::leech);
    arena.player().hp = 50;
    arena.add_dummy({90, 0}, 1);
    arena.fire_one_pellet();
    EXPECT_GT(arena.player().hp, 50);
}

TEST(Upgrades, LightFeetAddSpeedArmourCutsDamageAndTumblerCutsTheDodgeCooldown) {
    EXPECT_NEAR(UpgradeArena(Upgrade::speed, 2).walk(1s), 1.16 * 210, 0.1);
    EXPECT_NEAR(UpgradeArena(Upgrade::armour, 2).damage_taken_from_10(), 7.6, 0.01);
    UpgradeArena arena(Upgrade::tumbler);
    arena.intents[0].dodge = true;
    EXPECT_NEAR(arena.wait_until([&] { return arena.count(EventKind::dodge) == 2; }), 1.5, 2 * one_tick);
}

TEST(Upgrades, ALodestoneAttractsCoinsFromFurtherAway) {
    for (const std::uint8_t level : {0, 2}) {
        UpgradeArena arena(Upgrade::magnet, level);
        drop_item(arena.world, Item::coin, centre + Vec2{160, 0}, arena.events);
        arena.wait(2s);
        EXPECT_EQ(arena.player().coins, level > 0 ? coin_value : 0);
    }
}

TEST(Powers, ExpireEvenIfInputsAreWithheldButAShortInputGapCostsNoTime) {
    for (const Power power : enum_values<Power>()) {
        Arena arena({.match = {.practice = true}});
        arena.status().powers[power] = power_durations[power];
        const auto send_an_input_every = [&](Ticks interval, Duration time) {
            for (Ticks tick = 1; tick <= to_ticks(time); ++tick) {
                if (tick % interval == 0) {
                    arena.tick();
                } else {
                    step(arena.world, {}, {}, arena.events);
                }
            }
        };
        send_an_input_every(30, 500ms);
        EXPECT_EQ(arena.status().powers[power], power_durations[power] - 1);
        send_an_input_every(30, 15s);
        EXPECT_EQ(arena.status().powers[power], 0);
    }
}

} // namespace
} // namespace buckshot::sim
