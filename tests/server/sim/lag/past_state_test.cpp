// Shots and contacts are judged against the whole of the past state that a player saw, not only positions.

#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

/// Two players who see the world 300 ms late. The first aims east, and the second stands well away.
struct PastState : testing::Test, Arena {
    PastState() : Arena({.players = 2}) {
        lag = to_ticks(300ms);
        position() = centre;
        position(1) = centre + Vec2{0, 600};
        wait(1s);
    }

    /// Adds a still target east of the first player, and waits until they see it.
    EntityId show(EntityType type, float east) {
        add(type, {east, 0});
        const EntityId id = entities().id.back();
        for (Ticks left = lag + 1; left > 0; --left) {
            entities().active_tick.back() = INT32_MAX;
            tick();
        }
        return id;
    }
    EntityRef entity(EntityId id) { return {world, events, entities().find_living(id).value()}; }
    void teammate_kills(EntityId id) { kill_entity(entity(id), {.attacker = player(1).id}); }
    /// Fires `count` pellets along one line, and waits until they are gone.
    void fire_pellets(int count) {
        world.base_stats.pellets = count;
        world.base_stats.spread_milliradians = 0;
        fire_times(1);
        wait(500ms);
    }
    [[nodiscard]] int hits_on(EntityId id) const {
        return static_cast<int>(std::ranges::count_if(
            events, [id](const Event& event) { return event.kind == EventKind::hit && event.entity == id; }));
    }
};

TEST_F(PastState, APelletStopsInWhatATeammateHasJustKilledAndEarnsAnAssistButNoPoints) {
    const EntityId front = show(spider, 60);
    const EntityId behind = show(spider, 110);
    teammate_kills(front);
    fire_pellets(1);
    EXPECT_EQ(hits_on(front), 1);
    EXPECT_EQ(hits_on(behind), 0);
    EXPECT_EQ(count(EventKind::kill), 1);
    EXPECT_EQ(count(EventKind::assist), 1);
    EXPECT_EQ(world.score, def(spider).points);
    EXPECT_EQ(player().assists, 1U);
    EXPECT_EQ(player().kills, 0U);
    EXPECT_EQ(player().points, 0U);
    EXPECT_EQ(player(1).points, static_cast<std::uint32_t>(def(spider).points));
}

TEST_F(PastState, ADeadMonsterStopsOnlyAsManyPelletsAsItHadHpOnScreen) {
    const EntityId front = show(large, 60);
    const EntityId behind = show(large, 130);
    teammate_kills(front);
    fire_pellets(def(large).hp + 1);
    EXPECT_EQ(hits_on(front), def(large).hp);
    EXPECT_EQ(hits_on(behind), 1);
    EXPECT_EQ(player().assists, 1U);
}

TEST_F(PastState, APiercingPelletStopsInAMonsterThatSurvivedItOnScreen) {
    world.base_stats.pierce = 2;
    const EntityId front = show(large, 60);
    const EntityId behind = show(spider, 130);
    damage_entity(entity(front), {def(large).hp - 1, player(1).id});
    fire_pellets(1);
    EXPECT_EQ(player().kills, 1U);
    EXPECT_EQ(hits_on(behind), 0);
}

TEST_F(PastState, AMonsterKilledByAGrazeStaysOnScreenSoItStopsTheNextShot) {
    for (const bool graze : {false, true}) {
        const EntityId id = show(spider, 60);
        world.base_stats.pellets = 1;
        world.base_stats.spread_milliradians = 0;
        world.base_stats.cooldown = to_ticks(100ms);
        position().y += graze ? def(spider).radius - 0.5F : 0;
        fire_times(1);
        position() = centre;
        fire_pellets(1);
        EXPECT_EQ(hits_on(id), graze ? 2 : 1);
    }
    EXPECT_EQ(player().kills, 2U);
    EXPECT_EQ(player().assists, 0U);
}

TEST_F(PastState, AKillByAGrazeCostsItsShotOnlyOnePellet) {
    position() = centre - Vec2{0, def(spider).radius - 0.5F};
    show(spider, 60);
    position() = centre;
    const EntityId behind = show(large, 130);
    fire_pellets(3);
    EXPECT_EQ(player().kills, 1U);
    EXPECT_EQ(hits_on(behind), 2);
}

TEST_F(PastState, AMonsterThatDiedBeforeTheShootersViewStopsNothing) {
    const EntityId front = show(spider, 60);
    const EntityId behind = show(spider, 110);
    teammate_kills(front);
    wait(300ms);
    fire_pellets(1);
    EXPECT_EQ(hits_on(front), 0);
    EXPECT_EQ(hits_on(behind), 1);
    EXPECT_EQ(player().assists, 0U);
}

TEST_F(PastState, AMonsterThatDespawnedOrDiedOfTheShootersOwnFireIsAHitButNoAssist) {
    for (const bool burnt : {false, true}) {
        const EntityId id = show(spider, 60);
        if (burnt) {
            damage_entity(entity(id), {1, player().id});
        } else {
            entity(id).despawn();
        }
        events.clear();
        fire_pellets(1);
        EXPECT_EQ(hits_on(id), 1);
        EXPECT_EQ(player().assists, 0U);
    }
}

TEST_F(PastState, APelletMeetsTheShieldThatItsShooterSaw) {
    for (const EntityFlag shield : {EntityFlag::invulnerable, EntityFlag::front_shield}) {
        for (const bool seen_up : {false, true}) {
            const EntityId id = show(large, 60);
            entity(id).status().face({-1, 0});
            entity(id).status().set(shield, seen_up);
            wait(1s);
            entity(id).status().set(shield, !seen_up);
            fire_pellets(1);
            EXPECT_EQ(entity(id).hp(), def(large).hp - (seen_up ? 0 : 1));
            entity(id).despawn();
        }
    }
}

TEST_F(PastState, AProjectileThatTwoPlayersSeeHurtsOnlyOneAndOnlyOnce) {
    position(1) = position();
    add(venom, {});
    wait(100ms);
    first(venom).despawn();
    wait(1s);
    EXPECT_EQ(player().hp + player(1).hp, 2 * tuning::player_hp - def(venom).hit_damage);
}

TEST_F(PastState, APickupThatHasJustExpiredIsStillTakenOnceByThoseWhoSeeIt) {
    position(1) = position();
    drop_item(world, Item::ghost, position(), events);
    wait(100ms);
    first(pickup).despawn();
    wait(1s);
    EXPECT_EQ(count(EventKind::pickup), 1);
    EXPECT_EQ(status().ghosts + status(1).ghosts, 1);
}

TEST_F(PastState, AStunnerThatIsShotOnScreenBeforeItBurstsThereDoesNotStun) {
    add(stunner, {60, 0});
    wait_until([&] { return living(stunner) == 0; });
    Arena holds_fire = static_cast<const Arena&>(*this);
    holds_fire.wait(1s);
    EXPECT_EQ(holds_fire.count(EventKind::stunned), 1);

    intents[0].aim = Angle::toward(world.entities_at(player().view_tick).position.at(0) - position());
    fire_pellets(def(stunner).hp);
    EXPECT_EQ(count(EventKind::stunned), 0);
}

TEST_F(PastState, WhatOnePlayerShootsDeadBitesNobodyElseAtTheSameScreen) {
    const auto hp_after_touching_the_corpse = [this](PlayerId screen_owner) {
        const World before = world;
        apply_command(world, ShareScreen{player(1).id, screen_owner}, events);
        show(spider, 60);
        // The target was kept still by being inactive, but only an active monster bites.
        for (auto& past : world.lag_history.ticks) {
            std::ranges::fill(past.entities.active_tick, 0);
        }
        intents[0].fire = true;
        wait_until([&] { return living(spider) == 0; });
        intents[0].fire = false;
        position(1) = centre + Vec2{60, 0};
        wait(500ms);
        return std::exchange(world, before).players[1].hp;
    };
    EXPECT_LT(hp_after_touching_the_corpse(PlayerId::none), tuning::player_hp);
    EXPECT_EQ(hp_after_touching_the_corpse(player().id), tuning::player_hp);
}

TEST_F(PastState, WhatALullHasClearedAwayDoesNoMoreHarm) {
    add(spider, {20, 0});
    wait(1s);
    first(spider).despawn();
    Arena no_lull = static_cast<const Arena&>(*this);
    EXPECT_GT(no_lull.damage_in(1s), 0);
    world.match_state.mode = CampaignState{.phase = CampaignPhase::lull};
    EXPECT_EQ(damage_in(1s), 0);
}

TEST_F(PastState, IsForgottenOnceNobodyCanSeeIt) {
    teammate_kills(show(blinker, 60));
    fire_times(1);
    wait(100ms);
    EXPECT_FALSE(world.lag_history.kills.empty());
    EXPECT_FALSE(world.lag_history.removed.empty());
    EXPECT_FALSE(player().predicted_hp.empty());
    wait(1s);
    EXPECT_TRUE(world.lag_history.kills.empty());
    EXPECT_TRUE(world.lag_history.removed.empty());
    EXPECT_TRUE(player().predicted_hp.empty());
}

} // namespace
} // namespace buckshot::sim
