#include "server/sim/bosses/boss.hpp"
#include "server/sim/entities/pickup.hpp"
#include "tests/server/sim/bosses/fight.hpp"

namespace buckshot::sim {
namespace {

struct ClockworkFight : testing::Test, Fight {
    ClockworkFight() : Fight(EntityType::clockwork, 2) {}

    int full_hp = boss().hp();
    int limit = find_limit(*this);

    /// The HP that the boss can lose between saves without causing a rewind.
    static int find_limit(const Fight& fight) {
        Fight trial = fight;
        int lost = 0;
        while (trial.hit(trial.boss())) {
            ++lost;
        }
        return lost - 1;
    }
    /// How long the fight lasts if the boss loses exactly `limit` HP between saves, which are 7 s apart.
    [[nodiscard]] double ideal_seconds() const { return 7.0 * full_hp / limit; }

    void wait_for_save() {
        wait_until([this, saves = count(EventKind::saved)] { return count(EventKind::saved) > saves; });
    }
    void trigger_rewind() {
        hit(boss(), 2 * limit);
        wait_until([this] { return world.match_state.rewind_left > 0; });
    }
    void finish_rewind() {
        wait_until([this] { return world.match_state.rewind_left == 0; });
    }
    /// Hits the boss once a second, at `fraction` of the damage rate that the limit allows. Returns the
    /// seconds that the boss survives, up to 400.
    int seconds_to_beat(float fraction) {
        int seconds = 0;
        for (; living(EntityType::clockwork) > 0 && seconds < 400; ++seconds) {
            if (world.match_state.rewind_left == 0) {
                hit(boss(), static_cast<int>(fraction * static_cast<float>(limit) / 7));
            }
            wait(1s);
        }
        return seconds;
    }
};

TEST_F(ClockworkFight, SteadyDamageUnderTheLimitIsSavedAndWins) {
    EXPECT_LT(seconds_to_beat(0.85F), 1.25 * ideal_seconds());
    EXPECT_EQ(count(EventKind::rewind), 0);
    EXPECT_GT(count(EventKind::saved), 3);
    EXPECT_FALSE(world.saved_state);
}

TEST_F(ClockworkFight, DamageOverTheLimitTakesLongerButStillWins) {
    const int seconds = seconds_to_beat(1.8F);
    EXPECT_GT(seconds, 2 * ideal_seconds());
    EXPECT_LT(seconds, 400);
}

UpgradeLevels heaviest_cone() {
    UpgradeLevels levels;
    levels[Upgrade::multi_shot] = levels[Upgrade::slugs] = levels[Upgrade::both_barrels] =
        UpgradeDef::highest_level;
    return levels;
}

TEST_F(ClockworkFight, TheLimitAllowsForAWholeBuild) {
    Fight fight(EntityType::clockwork, 1);
    Build& build = fight.status().build = {{.gun = Gun::long_gun}, heaviest_cone()};
    build.relics[Relic::glass_heart] = true;
    const int saves = fight.count(EventKind::saved);
    fight.wait_until([&] { return fight.count(EventKind::saved) > saves; });
    // Three shells of 24 pellets, 4 of them slugs, in one lance that the glass heart doubles.
    EXPECT_GT(find_limit(fight), 2 * (2 * 3 * (20 + 4 * 5) * 17 / 10));
}

TEST_F(ClockworkFight, TheLimitAllowsTwoShotsFromEachOfTheStrongestGuns) {
    for (const std::size_t number : {0U, 1U}) {
        status(number).build.upgrades = heaviest_cone();
    }
    wait_for_save();
    const PlayerStats strongest = world.stats_of(player());
    const int shot_damage = strongest.barrels * (strongest.pellets - strongest.slugs +
                                                 strongest.slugs * pellet_effects::slug_damage);
    EXPECT_GT(find_limit(*this), 2 * 2 * shot_damage);
}

TEST_F(ClockworkFight, TheLimitAllowsThreeShotsFromTheLastPlayerWhenTheTeamShrinks) {
    Fight fight(EntityType::clockwork, tuning::max_players);
    fight.world.players.resize(1);
    fight.status().build.upgrades = heaviest_cone();
    const int saves = fight.count(EventKind::saved);
    fight.wait_until([&] { return fight.count(EventKind::saved) > saves; });
    const PlayerStats strongest = fight.world.stats_of(fight.player());
    const int shot_damage = strongest.barrels * (strongest.pellets - strongest.slugs +
                                                 strongest.slugs * pellet_effects::slug_damage);
    EXPECT_NEAR(find_limit(fight), 3 * shot_damage, shot_damage / 10.0);
}

TEST_F(ClockworkFight, ItsGaugeShowsTheDamageSinceTheSaveAndIsFullOnlyPastTheLimit) {
    hit(boss(), limit / 2);
    wait(3500ms);
    EXPECT_NEAR(boss_bar().gauge, BossBar::full / 2.0, 10);
    EXPECT_NEAR(boss_bar().countdown, BossBar::full / 2.0, 10);
    wait_for_save();
    EXPECT_EQ(boss_bar().gauge, 0);
    while (hit(boss())) {
        update_boss_bars(world, events);
        ASSERT_EQ(boss_bar().gauge == BossBar::full, boss_bar().invulnerable);
    }
    EXPECT_TRUE(boss_bar().invulnerable);
    wait(2s);
    EXPECT_EQ(count(EventKind::rewind), 1);
}

TEST_F(ClockworkFight, AfterARewindTheWorldEqualsTheSave) {
    wait_for_save();
    const World save = world;
    ASSERT_GT(living(EntityType::spider), 0);
    ASSERT_GT(living(EntityType::bolt), 0);
    kill(first(EntityType::spider));
    status().powers[Power::boots] = 1000;
    status(1).build.upgrades[Upgrade::slugs] = 1;
    share_coins(world, 5);
    player().clocks.relic_ready[Relic::phoenix_feather] = world.tick + to_ticks(1min);
    intents[0] = {.move = {0, 1}, .fire = true};
    wait(3s);
    trigger_rewind();
    finish_rewind();

    RewindableState expected = save.state;
    ASSERT_GT(weapon().shots, 0U);
    expected.predicted[0].weapon.shots = weapon().shots;
    EXPECT_TRUE(world.state == expected);
    EXPECT_EQ(player().coins, 0);
    EXPECT_LE(player().clocks.relic_ready[Relic::phoenix_feather], world.tick);
    EXPECT_EQ(world.coins_found, 0);
    EXPECT_EQ(boss_bar().gauge, 0);
}

TEST_F(ClockworkFight, PelletsThatWereInFlightAtTheSaveDoNotComeBack) {
    wait_until([this] {
        world.state.pellets.push_back(
            {.position = {50, 50}, .swept_to = {50, 50}, .direction = {1, 0}, .range = 200});
        return count(EventKind::saved) > 1;
    });
    ASSERT_FALSE(world.state.pellets.empty());
    trigger_rewind();
    finish_rewind();
    EXPECT_TRUE(world.state.pellets.empty());
}

TEST_F(ClockworkFight, HpScoreCocoonsLivesTickIdsAndRandomStateAreNeverRewound) {
    wait(3s);
    kill(first(EntityType::spider));
    player().hp = 37;
    player(1).cocoon_left = tuning::cocoon_time;
    position(1).y += 300;
    world.match_state.mode = CampaignState{.phase = CampaignPhase::boss, .lives = 2};
    trigger_rewind();
    const World before = world;
    finish_rewind();

    EXPECT_EQ(player().hp, 37);
    EXPECT_EQ(player(1).life_state(), LifeState::cocooned);
    EXPECT_GT(world.score, 0);
    EXPECT_EQ(world.score, before.score);
    EXPECT_EQ(player().points, before.players[0].points);
    EXPECT_EQ(world.match_state.campaign()->lives, 2);
    EXPECT_EQ(world.tick, before.tick + MatchState::rewind_time);
    EXPECT_EQ(world.last_entity_id, before.last_entity_id);
    EXPECT_EQ(world.random, before.random);
}

TEST_F(ClockworkFight, APlayerWhoJoinedSinceTheSaveIsNotRewoundEvenInAReusedSlot) {
    world.players.pop_back();
    add_late_joiner(world, PlayerId{7}, events);
    ASSERT_EQ(player(1).slot, 1U);
    position(1) = {900, 700};
    status(1).ghosts = 2;
    trigger_rewind();
    wait(1s);
    add_late_joiner(world, PlayerId{8}, events);
    const PredictedPlayer early = world.predicted(player(1));
    const PredictedPlayer late = world.predicted(player(2));
    finish_rewind();
    EXPECT_EQ(position(1), (Vec2{900, 700}));
    EXPECT_TRUE(world.predicted(player(1)) == early);
    EXPECT_TRUE(world.predicted(player(2)) == late);
}

TEST_F(ClockworkFight, DuringARewindEntitiesMoveAtTheirVelocityAndNobodyActsOrIsHurt) {
    wait_for_save();
    intents[0] = {.move = {0, 1}, .fire = true};
    wait(2s);
    trigger_rewind();
    world.settings.practice = false;
    const std::uint32_t shots = weapon().shots;
    while (world.match_state.rewind_left > 0) {
        const Entities before = entities();
        const Vec2 last_position = position();
        tick();
        ASSERT_LT(distance(position(), last_position), 12);
        ASSERT_TRUE(std::ranges::is_sorted(entities().id));
        for_each_entity(world, events, [&](EntityRef self) {
            const auto old_index = before.find_living(self.id());
            if (old_index && tuning::world.expanded(-1).contains(before.position[*old_index]) &&
                world.match_state.rewind_left > 0) {
                EXPECT_LT(distance(tuning::world.clamp(before.position[*old_index] +
                                                       self.velocity() * tick_seconds),
                                   self.position()),
                          0.1);
            } else if (old_index) {
                EXPECT_LT(distance(before.position[*old_index], self.position()), 12);
            }
        });
    }
    EXPECT_EQ(weapon().shots, shots);
    EXPECT_EQ(player().hp, tuning::player_hp);
}

TEST_F(ClockworkFight, NewEntitiesFadeAndKilledOnesReturnBeforeTheRewindEnds) {
    wait_for_save();
    const EntityId lost = first(EntityType::spider).id();
    kill(first(EntityType::spider));
    add(EntityType::large, {0, 500});
    trigger_rewind();
    tick();
    EXPECT_FALSE(boss().other(lost));
    EXPECT_EQ(first(EntityType::large).status().pose, Pose::fading);
    wait(1600ms);
    EXPECT_TRUE(boss().other(lost));
    finish_rewind();
    EXPECT_EQ(living(EntityType::large), 0);
}

TEST_F(ClockworkFight, ARewindUndoesATeleportSmoothlyAndRestoresBurrowTime) {
    add(EntityType::large, {0, 900});
    wait_until([this] { return boss_bar().countdown < 5; });
    const EntityId burrower = spawn(world, EntityType::spider, {300, 300}, Entrance::burrow, events).id();
    wait_for_save();
    const auto burrow_left = [&] {
        return entities().active_tick[boss().other(burrower)->index] - world.tick;
    };
    const Ticks saved_burrow = burrow_left();
    first(EntityType::large).teleport({1500, 1500});
    trigger_rewind();
    while (world.match_state.rewind_left > 0) {
        tick();
        ASSERT_TRUE(first(EntityType::large).status().has(EntityFlag::teleport_bit));
    }
    EXPECT_GT(saved_burrow, 0);
    EXPECT_EQ(burrow_left(), saved_burrow);
}

TEST_F(ClockworkFight, ALaggingPlayerHitsItWhereTheRewindLeftIt) {
    lag = to_ticks(200ms);
    position() = boss().position() + Vec2{-150, 0};
    wait_for_save();
    boss().position() += {0, 600};
    trigger_rewind();
    finish_rewind();
    const int hp = boss().hp();
    intents[0].aim = Angle::toward(offset_of(EntityType::clockwork));
    fire_times(1);
    wait(200ms);
    EXPECT_LT(boss().hp(), hp);
}

TEST_F(ClockworkFight, ItMovesDifferentlyAfterEachRewind) {
    std::vector<Vec2> positions;
    for (int attempt = 0; attempt < 3; ++attempt) {
        wait(2s);
        for (const Vec2 earlier : positions) {
            EXPECT_GT(distance(boss().position(), earlier), 5);
        }
        positions.push_back(boss().position());
        trigger_rewind();
        finish_rewind();
    }
}

} // namespace
} // namespace buckshot::sim
