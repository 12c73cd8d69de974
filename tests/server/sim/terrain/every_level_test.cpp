// Properties that must hold in every generated level.

#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/bosses/clockwork/rewind.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/hazards/explosions.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/objectives/shrine.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "server/sim/terrain/levels.hpp"
#include "tests/common/terrain/built_terrain.hpp"
#include "tests/common/terrain/tile_bits.hpp"
#include "tests/server/sim/campaign.hpp"
#include "tests/server/sim/terrain/ground.hpp"

namespace buckshot::sim {
namespace {

Vec2 random_point(Random& random) {
    return {random.range(0, tuning::world_size), random.range(0, tuning::world_size)};
}

/// A point within a tile of an obstacle's middle.
Vec2 point_at_obstacle(const Terrain& terrain, Random& random) {
    TilePos pos;
    do {
        pos = TilePos::of(random.next_int(tile_count));
    } while (!walls_and_gaps.has(terrain.tile(pos)));
    return player_bounds.clamp(pos.centre() + Vec2{random.range(-40, 40), random.range(-40, 40)});
}

/// A run in which everything that can move somebody happens at random, as close to walls as it can.
struct Mayhem : Meadow {
    static constexpr std::size_t most_entities = 10;

    Random random{1};
    std::uint32_t last_player = 2;

    Mayhem() : Meadow(2) {}

    void play_tick() {
        for (std::size_t i = 0; i < world.players.size(); ++i) {
            Intent& intent = intents.at(player(i).slot);
            intent.move = random.chance(0.1F) ? direction(random.range(0, tau)) : intent.move;
            intent.aim = Angle::toward(intent.move);
            intent.fire = random.chance(0.1F);
            intent.dodge = random.chance(0.1F);
            intent.ghost = random.chance(0.03F);
            intent.swap = random.chance(0.1F);
            status(i).ghosts = 1;
            status(i).dodge_cooldown_left = 0;
            player(i).hp = tuning::player_hp;
        }
        if (world.match_state.rewind_left == 0) {
            add_someone();
            disturb(random.next_int(world.players.size()));
        }
        world.wave = 1; // Classic's monsters get faster without limit, unlike any among walls.
        events.clear();
        tick();
    }

    Vec2 near_player() { return position() + direction(random.range(0, tau)) * random.range(30, 200); }

    void add_someone() {
        using enum EntityType;
        constexpr std::array types{spider,  large,   spiderling, spitter,  marcher,  weaver, stunner,
                                   blinker, stalker, stitched,   sinkhole, negative, quarry, villager};
        if (entities().size() < most_entities) {
            spawn(world, living(companion) == 0 ? companion : types.at(random.next_int(types.size())),
                  near_player(), Entrance::instant, events);
        }
    }

    void disturb(std::size_t index) {
        const EntityRef entity{world, events, random.next_int(entities().size())};
        const Vec2 dir = direction(random.range(0, tau));
        switch (random.next_int(24)) {
        case 0: explode(world, near_player(), keg_explosion, player().id, events); break;
        case 1: add_force_field(world, ForceFieldKind::pull, near_player(), 400, 600, 20); break;
        case 2: add_force_field(world, ForceFieldKind::ripple, near_player(), 300, 330, 30); break;
        case 3: apply_knockback(entity, dir * 110); break;
        case 4: entity.teleport(near_player()); break;
        case 5: begin_knockback(index, dir); break;
        case 6: status(index).powers[Power::mushroom] = 10; break;
        case 7: status(index).powers[Power::boots] = 30; break;
        case 8: lag = random.next_int(tuning::max_lag_compensation); break;
        case 9: replace_second_player(); break;
        case 10: player(1).cocoon_left = 5; break;
        case 11:
            position(index) = nearest_clear(world.terrain, point_at_obstacle(world.terrain, random));
            break;
        case 12: remove_unless_boss(entity); break;
        default: break;
        }
    }

    void begin_knockback(std::size_t index, Vec2 dir) {
        status(index).knockback = Angle::toward(dir);
        status(index).knockback_left = tuning::knockback_time;
    }

    void replace_second_player() {
        commands.emplace_back(RemovePlayer{player(1).id});
        commands.emplace_back(AddPlayer{PlayerId{++last_player}});
    }

    static void remove_unless_boss(EntityRef entity) {
        if (!is_boss_or_part(entity.type())) {
            entity.despawn();
        }
    }
};

class InEveryLevel : public testing::TestWithParam<Layout> {};
INSTANTIATE_TEST_SUITE_P(Layouts, InEveryLevel, every_layout);

TEST_P(InEveryLevel, NobodyIsInsideAWallThroughDangersAndRewinds) {
    Mayhem mayhem;
    World& world = mayhem.world;
    load_level(world, GetParam());
    spawn(world, EntityType::clockwork, {300, 300}, Entrance::instant, mayhem.events);
    int rewinds = 0;
    while (world.tick < to_ticks(25s)) {
        if (world.match_state.rewind_left == 0 && world.tick % 60 == 0) {
            regrow_thickets(world, mayhem.events);
            move_chess_piece(world, mayhem.events);
            restock_level(world);
        }
        if (world.tick % to_ticks(12s) == to_ticks(9s)) {
            request_rewind(world);
        }
        mayhem.play_tick();
        rewinds += mayhem.count(EventKind::rewind);
        ASSERT_EQ(who_is_in_a_wall(world), "") << "tick " << world.tick;
    }
    EXPECT_GE(rewinds, 2);
}

/// Places every objective, a shrine and some pickups in a level that has been fought over.
void place_everything(World& world, Random& random, Events& events) {
    for (int i = 0; i < 3; ++i) {
        const Vec2 spot = point_at_obstacle(world.terrain, random);
        smash_terrain(world, spot, 0);
        trample_terrain(world, point_at_obstacle(world.terrain, random), 0);
        drop_item(world, Item::chest, spot, events);
        drop_item(world, Item::boots, point_at_obstacle(world.terrain, random), events);
    }
    for (const ObjectiveRules* const rules :
         {&nests_objective, &rescue_objective, &beacon_objective, &hunt_objective, &keg_objective}) {
        AnyState state;
        ObjectiveState shown;
        rules->begin(state, {world, events, shown});
    }
    raise_shrine(world, Bargain::blood, events);
}

/// The escort's barricades are meant to be in the way, so it is placed after `reached` is worked out.
void check_escort(World& world, const TileBits& reached, Events& events) {
    AnyState state;
    ObjectiveState shown;
    escort_objective.begin(state, {world, events, shown});
    escort_objective.update(state, {world, events, shown});
    const auto destination = std::ranges::find(shown.markers, true, &ObjectiveMarker::destination);
    ASSERT_NE(destination, shown.markers.end());
    const Vec2 point{static_cast<float>(destination->x), static_cast<float>(destination->y)};
    ASSERT_TRUE(reached.has(TilePos::at(point)));
}

void check_that_everything_is_in_reach(Campaign& campaign, const Level& level, Seed seed) {
    World& world = campaign.world;
    Random random{seed};
    world.terrain = {};
    world.terrain.load(level, world.tick);
    world.state.entities = {};
    world.state.ai_state.clear();
    campaign.events.clear();
    campaign.position() = nearest_clear(world.terrain, player_bounds.clamp(random_point(random)));
    place_everything(world, random, campaign.events);
    const TileBits reached =
        TileBits::without(world.terrain, walls_and_gaps).connected(TilePos::at(campaign.position()));
    if (seed % 8 == 0) { // It plans its way, which takes as long as all of the others together.
        check_escort(world, reached, campaign.events);
    }

    ASSERT_GE(world.state.entities.size(), 18U);
    for_each_entity(world, campaign.events, [&](EntityRef self) {
        const TilePos pos = TilePos::at(self.position());
        // The gate can cover something only here, where all of the objectives are placed at once.
        const bool in_reach = self.type() == EntityType::web_gate
                                  ? reached.has(pos + TilePos{0, 1}) || reached.has(pos - TilePos{0, 1})
                                  : reached.has(pos) || world.terrain.tile(pos) == Tile::silk;
        ASSERT_TRUE(in_reach) << self.def().id;
    });
}

/// One test has both properties, since generating the levels takes much of the time. Each level replaces the
/// last in the middle of whatever is going on.
TEST_P(InEveryLevel, NobodyIsEverInsideAWallAndEveryObjectiveAndPickupIsInReach) {
    Mayhem mayhem;
    Campaign campaign({.wave = 2});
    campaign.tick();
    for (Seed seed = 1; seed <= 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        mayhem.world.seed = seed;
        FlowField last_field = std::move(mayhem.world.flow_field);
        load_level(mayhem.world, GetParam());
        mayhem.world.flow_field = std::move(last_field); // Building one for every level would take too long.
        for (int tick = 0; tick < 3; ++tick) {
            mayhem.play_tick();
            ASSERT_EQ(who_is_in_a_wall(mayhem.world), "") << "tick " << tick;
        }
        check_that_everything_is_in_reach(campaign, mayhem.world.terrain.level(), seed);
    }
}

TEST_P(InEveryLevel, EveryChaserGetsToAPlayerWhoStandsAgainstAWall) {
    using enum EntityType;
    for (Seed seed = 1; seed <= 2; ++seed) {
        Meadow meadow;
        World& world = meadow.world;
        Random random{seed};
        world.seed = seed;
        world.settings.practice = true;
        load_level(world, GetParam());
        meadow.position() = nearest_clear(world.terrain, point_at_obstacle(world.terrain, random));
        for (int i = 0; i < 3; ++i) {
            for (const EntityType type : {spider, large, spitter, stunner, blinker, stalker}) {
                const Vec2 start =
                    meadow.position() + clamp_length(random_point(random) - meadow.position(), 900);
                spawn(world, type, start, Entrance::instant, meadow.events);
            }
        }
        while (world.state.entities.size() > 0 && world.tick < to_ticks(1min)) {
            meadow.wait(100ms);
            for_each_entity(world, meadow.events, [&](EntityRef self) {
                const bool spits = self.type() == spitter && self.status().pose == Pose::windup;
                if (spits || distance(self.position(), meadow.position()) < 45) {
                    self.despawn();
                }
            });
        }
        for_each_entity(world, meadow.events, [&](EntityRef self) {
            ADD_FAILURE() << "seed " << seed << ": " << self.def().id << " is stuck at " << self.position().x
                          << ", " << self.position().y << " short of " << meadow.position().x << ", "
                          << meadow.position().y;
        });
    }
}

TEST(TheCampaignsLevels, NobodyIsInsideAWallAsTheActsChange) {
    Campaign campaign({.wave = waves_per_act, .players = 4, .terrain = true});
    World& world = campaign.world;
    Random random{1};
    for (int act = 1; act < act_count; ++act) {
        world.wave = act * waves_per_act;
        world.state.entities = {};
        world.match_state.campaign()->phase = CampaignPhase::boss;
        campaign.wait_for(CampaignPhase::lull);
        const Terrain next = [&] {
            World later = world;
            load_level(later, layout_of_act(act));
            return later.terrain;
        }();
        for (std::size_t i = 0; i < world.players.size(); ++i) {
            campaign.position(i) = point_at_obstacle(next, random);
            campaign.buy(Ware::done, i);
        }
        campaign.wait_for(CampaignPhase::wave);
        EXPECT_EQ(world.terrain.level(), next.level());
        EXPECT_EQ(who_is_in_a_wall(world), "");
    }
}

} // namespace
} // namespace buckshot::sim
