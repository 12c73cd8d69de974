// What the campaign's waves spawn: how many monsters, of which types, and in what formations.

#include "common/game/modes/campaign_defs.hpp"
#include "common/game/modes/objectives.hpp"
#include "server/sim/flocking/flocking.hpp"
#include "server/sim/modes/campaign/waves.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/campaign.hpp"

#include <numeric>
#include <set>

namespace buckshot::sim {
namespace {

/// The monsters that a wave spawns in the time of a plain wave, if each is despawned as soon as it appears.
/// Any objective is called off, and its nests or quarry are left out.
Events spawns_of_wave(const CampaignStart& start) {
    Campaign run(start);
    run.wait_for(CampaignPhase::wave);
    run.wait_until(
        [&] {
            for_each_entity(run.world, run.events, [](EntityRef self) { self.despawn(); });
            run.world.match_state.campaign()->objective.reset();
            return time_in_wave(run.world) >= campaign_wave_time || run.phase() == CampaignPhase::lull;
        },
        longest_phase);
    std::erase_if(run.events, [](const Event& event) {
        return event.kind != EventKind::spawn ||
               def(event.entity_type).entity_class != EntityClass::monster ||
               event.entity_type == EntityType::nest || event.entity_type == EntityType::quarry;
    });
    return run.events;
}

float spawn_cost_of_wave(const CampaignStart& start) {
    const Events spawns = spawns_of_wave(start);
    return std::accumulate(spawns.begin(), spawns.end(), 0.0F, [](float sum, const Event& spawn) {
        return sum + def(spawn.entity_type).spawn_cost;
    });
}

TEST(Waves, LaterWavesSpawnMoreMonstersOfMoreTypes) {
    EXPECT_GT(spawn_cost_of_wave({.wave = 14}), 2.5F * spawn_cost_of_wave({.wave = 1}));
    const auto type_count_in = [](int wave) {
        std::set<EntityType> types;
        for (const Event& spawn : spawns_of_wave({.wave = wave})) {
            types.insert(spawn.entity_type);
        }
        return types.size();
    };
    EXPECT_EQ(type_count_in(1), 1U);
    EXPECT_GE(type_count_in(19), 9U);
}

TEST(Waves, EachTypeSpawnsInItsFirstWave) {
    for (const EntityDef& entity_def : entity_defs) {
        if (entity_def.first_wave > 0) {
            ASSERT_NE(entity_def.first_wave % waves_per_act, 0) << entity_def.id;
            EXPECT_GT(std::ranges::count(spawns_of_wave({.wave = entity_def.first_wave}), entity_def.type,
                                         &Event::entity_type),
                      0)
                << entity_def.id;
        }
    }
}

TEST(Waves, MoreSpawnForALargerTeamAndOnAHarderDifficulty) {
    const float base_cost = spawn_cost_of_wave({.wave = 6});
    EXPECT_GT(spawn_cost_of_wave({.wave = 6, .players = 4}), 2.5F * base_cost);
    EXPECT_LT(spawn_cost_of_wave({.wave = 6, .difficulty = Difficulty::easy}), base_cost);
    EXPECT_GT(spawn_cost_of_wave({.wave = 6, .difficulty = Difficulty::hard}), base_cost);
}

TEST(Waves, TheCostOfLivingMonstersNearsTheLimitAndStaysWithinIt) {
    Campaign run({.wave = 3});
    float peak_fraction = 0;
    run.wait_until(
        [&] {
            peak_fraction = std::max(peak_fraction, cost_alive(run.world) / cost_limit(run.world));
            return run.world.match_state.campaign()->ticks_left == 1;
        },
        longest_phase);
    EXPECT_GT(peak_fraction, 0.7F);
    EXPECT_LE(peak_fraction, 1);
}

TEST(Waves, EachTypeCountsExactlyItsSpawnCost) {
    for (const EntityDef& entity_def : entity_defs) {
        if (entity_def.first_wave > 0) {
            Arena arena;
            arena.add(entity_def.type, {300, 0});
            EXPECT_FLOAT_EQ(cost_alive(arena.world), entity_def.spawn_cost) << entity_def.id;
        }
    }
}

TEST(Waves, WalkingSpeedGrowsWithTheWaveButStaysUnder190) {
    const auto speed_of = [](int wave, SpeedTier tier) {
        Campaign run({.wave = wave});
        run.tick();
        return walking_speed(run.world, EntityType::spider, tier);
    };
    EXPECT_GT(speed_of(19, SpeedTier::blue), speed_of(2, SpeedTier::blue) + 20);
    EXPECT_FLOAT_EQ(speed_of(2, SpeedTier::green), 0.7F * speed_of(2, SpeedTier::blue));
    EXPECT_FLOAT_EQ(speed_of(2, SpeedTier::red), 1.4F * speed_of(2, SpeedTier::blue));
    Campaign last({.wave = last_campaign_wave});
    last.tick();
    for (const EntityDef& entity_def : entity_defs) {
        EXPECT_LT(walking_speed(last.world, entity_def.type, SpeedTier::red), 190);
    }
}

TEST(Waves, SpidersHaveThreeSpeedTiersAndALargeOneHas8HpAndIsKnockedBack) {
    Campaign run({.wave = 7});
    std::set<int> tiers;
    for (int spider = 0; spider < 40; ++spider) {
        tiers.insert(
            appearance_of(spawn(run.world, EntityType::spider, {}, Entrance::burrow, run.events)).variant);
    }
    EXPECT_EQ(tiers, (std::set{1, 2, 3}));

    Campaign duel;
    duel.world.match_state.campaign()->phase = CampaignPhase::egg; // The director does nothing in this phase.
    duel.add_target(EntityType::large, {100, 0});
    EXPECT_EQ(duel.entities().hp[0], 8);
    duel.fire_one_pellet();
    EXPECT_EQ(duel.entities().hp[0], 7);
    EXPECT_GT(duel.entities().position[0].x, duel.position().x + 103);
}

TEST(Waves, SpidersComeInPacksRingsLinesAndWalls) {
    std::map<Tick, std::vector<Vec2>> groups;
    for (const Event& spawn : spawns_of_wave({.wave = 7, .players = 1, .seed = 2})) {
        groups[spawn.tick].push_back(spawn.position - centre);
    }
    for (const Event& spawn : spawns_of_wave({.wave = 2, .seed = 3})) {
        groups[-spawn.tick].push_back(spawn.position - centre);
    }
    std::set<std::string> shapes;
    for (const auto& [tick, positions] : groups) {
        if (positions.size() < 4) {
            continue;
        }
        const Vec2 step = normalized(positions[1] - positions[0]);
        const bool straight = dot(step, normalized(positions.back() - positions[0])) > 0.999F;
        const bool inward = std::abs(dot(step, normalized(positions[0]))) > 0.99F;
        if (straight) {
            shapes.insert(inward ? "line" : "wall");
        } else {
            shapes.insert(distance(positions[0], positions[positions.size() / 2]) > 500 ? "ring" : "pack");
        }
    }
    EXPECT_EQ(shapes, (std::set<std::string>{"line", "pack", "ring", "wall"}));
}

TEST(Waves, AGroupPlannedForALargeTeamStillSpawnsForOnePlayer) {
    Campaign run({.wave = 2});
    Waves waves{.next = Waves::Group{EntityType::large, 100}};
    for (Ticks left = to_ticks(15s); left > 0; --left) {
        waves.update(run.world, run.events);
    }
    EXPECT_GT(run.living(EntityType::large), 0);
    EXPECT_LE(cost_alive(run.world), cost_limit(run.world));
}

} // namespace
} // namespace buckshot::sim
