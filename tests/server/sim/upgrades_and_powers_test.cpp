// What a player of the campaign can do: dodge, take power-ups, raise a ghost, and use upgrades.

#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

/// An empty forest, and a player who can dodge and carries two ghosts.
struct Range : Arena {
    explicit Range(std::optional<Upgrade> upgrade = std::nullopt, std::uint8_t level = 1) {
        world.base_stats.dodge_cooldown = tuning::dodge_cooldown;
        status().ghosts = 2;
        if (upgrade) {
            status().upgrades[*upgrade] = level;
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
    void take(Item item) {
        drop_item(world, item, position(), events);
        wait_until([this, before = count(EventKind::pickup)] { return count(EventKind::pickup) > before; });
    }
    /// How far the player gets, eastward.
    float walk(Duration time) {
        const float from = position().x;
        intents[0].move = {1, 0};
        wait(time);
        intents[0].move = {};
        return position().x - from;
    }
    float damage_from_ten() {
        const float before = player().hp;
        damage_player(world, player(), 10, {1, 0}, events);
        return before - player().hp;
    }
    void add_dummy(Vec2 offset, std::uint16_t hp = 100) {
        add_target(EntityType::large, offset);
        entities().hp.back() = hp;
    }
    std::vector<Pellet> blast() {
        fire_times(1);
        return world.state.pellets;
    }
};

float widest_of(const std::vector<Pellet>& pellets) {
    return std::ranges::max(pellets, {}, [](const Pellet& it) { return it.direction.y; }).direction.y;
}

TEST(Dodge, IsAShortRollThatIsUntouchableForAFifthOfASecond) {
    Range range;
    range.press(&Intent::dodge);
    EXPECT_NEAR(range.wait_until([&] { return range.damage_from_ten() > 0; }), 0.2, one_tick);
    EXPECT_NEAR(range.position().x - centre.x, 110, 10);
}

TEST(Dodge, GoesTheWayOfTheWalkAndHasATwoSecondCooldown) {
    Range range;
    range.intents[0].move = {0, 1};
    range.press(&Intent::dodge);
    range.intents[0] = {.dodge = true};
    range.wait(1s);
    EXPECT_GT(range.position().y - centre.y, 100);
    EXPECT_NEAR(1 + range.wait_until([&] { return range.count(EventKind::dodge) == 2; }), 2, one_tick);
}

TEST(Dodge, DoesNothingInClassic) {
    Arena arena;
    arena.intents[0].dodge = true;
    arena.wait(1s);
    EXPECT_EQ(arena.position(), centre);
}

TEST(Powers, EachLastsTenToTwentySecondsAndLongerWithThePocketWatch) {
    for (const Power power : enum_values<Power>()) {
        const auto lasts = [power](std::uint8_t level) {
            Range range(Upgrade::duration, level);
            range.take(item_of(power));
            return range.wait_until([&] { return range.status().powers[power] == 0; });
        };
        EXPECT_GE(lasts(0), 10);
        EXPECT_NEAR(lasts(2), 1.5 * lasts(0), one_tick);
        EXPECT_LE(lasts(2), 20);
    }
}

TEST(Powers, BootsAreFaster) {
    Range range;
    range.take(Item::boots);
    EXPECT_NEAR(range.walk(1s), 1.4 * 210, 1);
}

TEST(Powers, AGiantStompsWhatItTouchesForTenTimesThePoints) {
    Range range;
    range.take(Item::mushroom);
    range.add(EntityType::large, {50, 0});
    EXPECT_EQ(range.damage_in(100ms), 0);
    EXPECT_EQ(range.world.score, 350);
}

TEST(Powers, TheClockSlowsMonsters) {
    const auto covered = [](Item item) {
        Range range;
        range.take(item);
        range.add(EntityType::spider, {700, 0});
        range.wait(3s);
        return 700 - distance(range.entities().position.back(), range.position());
    };
    EXPECT_NEAR(covered(Item::clock) / covered(Item::boots), 0.5, 0.05);
}

TEST(Powers, AShieldStopsAllDamageAndABerryHeals) {
    Range range;
    range.player().hp = 50;
    range.take(Item::shield);
    EXPECT_EQ(range.damage_from_ten(), 0);
    range.take(Item::berry);
    EXPECT_EQ(range.player().hp, 50 + berry_hp);
}

TEST(Ghost, AppearsWhereThePlayerStandsAndMirrorsEveryMove) {
    Range range;
    range.press(&Intent::ghost);
    EXPECT_EQ(range.ghost(), centre);
    range.intents[0].move = {0.6F, -0.8F};
    range.wait(1s);
    range.press(&Intent::dodge);
    range.wait(500ms);
    EXPECT_GT(distance(range.position(), centre), 300);
    EXPECT_LT(distance((range.position() + range.ghost()) / 2, centre), 0.1);
}

TEST(Ghost, IsACarriedItem) {
    Range range;
    range.status().ghosts = 0;
    range.press(&Intent::ghost);
    EXPECT_FALSE(range.status().ghost.has_value());
    range.take(Item::ghost);
    range.press(&Intent::ghost);
    EXPECT_TRUE(range.status().ghost.has_value());
    EXPECT_EQ(range.status().ghosts, 0);
}

TEST(Ghost, SwapsAsOftenAsWantedAndThenNotByItself) {
    Range range;
    range.press(&Intent::ghost);
    range.walk(1s);
    for (const float side : {-1.0F, 1.0F, -1.0F}) {
        range.press(&Intent::swap);
        EXPECT_NEAR(range.position().x - centre.x, side * 210, 0.1);
    }
    range.wait_until([&] { return !range.status().ghost; });
    EXPECT_NEAR(range.position().x - centre.x, -210, 0.1);
}

TEST(Ghost, SwapsOnceByItselfWhenItsTimerEnds) {
    Range range;
    range.press(&Intent::ghost);
    range.walk(1s);
    range.wait(20s);
    EXPECT_NEAR(range.position().x - centre.x, -210, 0.1);
    EXPECT_EQ(range.count(EventKind::swap), 1);
}

TEST(Ghost, ANewOneRemovesTheOldWithoutASwap) {
    Range range;
    range.press(&Intent::ghost);
    range.walk(1s);
    range.press(&Intent::ghost);
    EXPECT_NEAR(range.position().x - centre.x, 210, 0.1);
    EXPECT_EQ(range.ghost(), range.position());
}

TEST(Ghost, IsIgnoredByMonstersButMovedByPulls) {
    Range range;
    range.press(&Intent::ghost);
    range.walk(2s);
    const Vec2 ghost = range.ghost();
    range.add(EntityType::spider, ghost - range.position());
    EXPECT_EQ(range.damage_in(1s), 0);
    EXPECT_GT(range.entities().position[0].x, ghost.x + 50);
    add_force_field(range.world, ForceFieldKind::pull, ghost + Vec2{0, 150}, 300, 100);
    range.wait(1s);
    EXPECT_GT(range.ghost().y, ghost.y + 20);
}

TEST(Upgrades, EachStacksUpToItsHighestLevelAndAStunTurnsThemAllOff) {
    for (const UpgradeDef& row : upgrades) {
        Range range;
        for (int level = 0; level <= row.max_level; ++level) {
            const PlayerStats before = range.world.stats_of(range.player());
            ++range.status().upgrades[row.upgrade];
            EXPECT_EQ(range.world.stats_of(range.player()) == before, level == row.max_level) << row.id;
        }
        range.status().stun_left = 1;
        EXPECT_TRUE(range.world.stats_of(range.player()) == range.world.base_stats) << row.id;
    }
}

TEST(Upgrades, MultiShotAddsPelletsAndLetsTheWheelSetTheSpread) {
    EXPECT_EQ(Range(Upgrade::multi_shot, 2).blast().size(), 15U);
    const auto spread_at = [](int choke, std::uint8_t level) {
        Range range(Upgrade::multi_shot, level);
        range.intents[0].choke = choke;
        return widest_of(range.blast());
    };
    EXPECT_LT(spread_at(1, 1), 0.05);
    EXPECT_GT(spread_at(max_choke, 1), 0.9);
    EXPECT_EQ(spread_at(1, 0), spread_at(max_choke, 0));
}

TEST(Upgrades, APiercingPelletVeersAtRandomAsItLeavesABody) {
    Range range(Upgrade::piercing);
    range.world.base_stats.spread_milliradians = 0;
    range.add_dummy({90, 0});
    range.fire_times(1);
    range.wait_until([&] { return range.count(EventKind::hit) == 9; });
    const auto [left, right] =
        std::ranges::minmax(range.world.state.pellets, {}, [](const Pellet& it) { return it.direction.y; });
    EXPECT_LT(left.direction.y, -0.1);
    EXPECT_GT(right.direction.y, 0.1);
    range.wait(1s);
    EXPECT_EQ(range.entities().hp[0], 91);
}

TEST(Upgrades, MoreShellsFastReloadAndHairTriggerFireSooner) {
    const double usual = Range().fire_times(6);
    for (const Upgrade upgrade : {Upgrade::shells, Upgrade::fast_reload, Upgrade::hair_trigger}) {
        EXPECT_LT(Range(upgrade).fire_times(6), usual - 0.2) << def(upgrade).id;
    }
}

TEST(Upgrades, BothBarrelsFireAtOnce) {
    Range range(Upgrade::both_barrels);
    const int shells = range.weapon().shells;
    EXPECT_EQ(range.blast().size(), 18U);
    EXPECT_EQ(range.weapon().shells, shells - 2);
}

TEST(Upgrades, ALongBarrelReachesFurther) {
    EXPECT_FLOAT_EQ(Range(Upgrade::range).blast()[0].range, 1.2F * Range().blast()[0].range);
}

TEST(Upgrades, ASlugHitsFiveTimesAsHardAndFireBurnsOnAndGoesOut) {
    const auto damage_of = [](Upgrade upgrade) {
        Range range(upgrade);
        range.add_dummy({90, 0});
        range.fire_one_pellet();
        range.wait(10s);
        return 100 - range.entities().hp[0];
    };
    EXPECT_EQ(damage_of(Upgrade::slugs), 5);
    EXPECT_EQ(damage_of(Upgrade::fire), 7);
}

TEST(Upgrades, ARicochetLeapsToANeighbourAndAPowderKegBurstsOnIt) {
    for (const Upgrade upgrade : {Upgrade::ricochet, Upgrade::blast, Upgrade::range}) {
        Range range(upgrade);
        range.add_dummy({90, 70});
        range.add_dummy({90, 0}, 1);
        range.fire_one_pellet();
        EXPECT_EQ(range.entities().hp[0] < 100, upgrade != Upgrade::range) << def(upgrade).id;
    }
}

TEST(Upgrades, RockSaltChillsAndMuleKickThrowsBack) {
    Range frost(Upgrade::frost);
    Range kick(Upgrade::kick);
    for (Range* const range : {&frost, &kick}) {
        range->add_dummy({90, 0});
        range->fire_one_pellet();
    }
    EXPECT_TRUE(frost.entities().appearance[0].has(EntityFlag::chilled));
    EXPECT_EQ(frost.entities().position[0].x, centre.x + 90);
    EXPECT_GT(kick.entities().position[0].x, centre.x + 100);
}

TEST(Upgrades, ALeechMendsWithEachKill) {
    Range range(Upgrade::leech);
    range.player().hp = 50;
    range.add_dummy({90, 0}, 1);
    range.fire_one_pellet();
    EXPECT_GT(range.player().hp, 50);
}

TEST(Upgrades, LightFeetArmourAndTumblerDoWhatTheySay) {
    EXPECT_NEAR(Range(Upgrade::speed, 2).walk(1s), 1.16 * 210, 0.1);
    EXPECT_NEAR(Range(Upgrade::armour, 2).damage_from_ten(), 7.6, 0.01);
    Range range(Upgrade::tumbler);
    range.intents[0].dodge = true;
    EXPECT_NEAR(range.wait_until([&] { return range.count(EventKind::dodge) == 2; }), 1.5, 2 * one_tick);
}

TEST(Upgrades, ALodestoneDrawsCoinsFromFurtherOff) {
    for (const std::uint8_t level : {0, 2}) {
        Range range(Upgrade::magnet, level);
        drop_item(range.world, Item::coin, centre + Vec2{160, 0}, range.events);
        range.wait(2s);
        EXPECT_EQ(range.player().coins, level > 0 ? coin_value : 0);
    }
}

TEST(Powers, WithholdingInputsKeepsNoneForEverButAShortGapCostsNothing) {
    for (const Power power : enum_values<Power>()) {
        Arena arena({.match = {.practice = true}});
        arena.status().powers[power] = power_durations[power];
        const auto send_an_input_every = [&](Ticks gap, Duration time) {
            for (Ticks tick = 1; tick <= to_ticks(time); ++tick) {
                if (tick % gap == 0) {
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
