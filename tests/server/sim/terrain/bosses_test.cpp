#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/clockwork/rewind.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/terrain/levels.hpp"
#include "tests/server/sim/campaign.hpp"
#include "tests/server/sim/terrain/ground.hpp"

namespace buckshot::sim {
namespace {

/// A boss that has entered 300 to the east of a player who cannot be hurt.
struct BossInLevel : Meadow {
    BossInLevel(EntityType type, Layout layout) {
        world.settings.practice = true;
        if (layout != Layout::none) {
            load_level(world, layout);
        }
        spawn(world, type, centre + Vec2{300, 0}, Entrance::instant, events);
    }
};

class EachBossAmongWalls : public testing::TestWithParam<int> {
protected:
    EntityType type = act_bosses.at(static_cast<std::size_t>(GetParam()));
    BossInLevel fight{type, layout_of_act(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(Acts, EachBossAmongWalls, testing::Range(0, int{act_count}));

TEST_P(EachBossAmongWalls, ClearsItsArenaOfAllButKegs) {
    const Terrain& terrain = fight.world.terrain;
    int cleared = 0;
    whole_grid.for_each([&](TilePos pos) {
        const bool in_arena = distance(pos.centre(), fight.first(type).position()) <= Boss::arena_radius;
        const Tile original = terrain.original(pos);
        const bool goes = in_arena && walls_and_gaps.has(original) && original != Tile::keg;
        ASSERT_EQ(terrain.tile(pos), goes ? Tile::rubble : original);
        cleared += goes ? 1 : 0;
    });
    EXPECT_GT(cleared, 0);
    EXPECT_EQ(fight.count(EventKind::arena), 1);
}

/// The rules of each boss are tested on open ground, so this carries them over.
TEST_P(EachBossAmongWalls, MovesAndAttacksAsOnOpenGroundAndNeverStandsInAWall) {
    BossInLevel open(type, Layout::none);
    BossInLevel walled(type, Layout::none);
    TileRect{{-9, -9}, {9, 9}}.for_each([&](TilePos pos) {
        if (pos != TilePos{}) {
            walled.change(pos * 3,
                          std::array{Tile::trunk, Tile::hedge, Tile::pit}.at((pos.x + pos.y + 18) % 3));
        }
    });
    const auto spawns = [](const Arena& arena) {
        return std::ranges::count_if(arena.events,
                                     [](const Event& event) { return event.kind == EventKind::spawn; });
    };
    for (Ticks left = to_ticks(12s); left > 0; --left) {
        open.tick();
        walled.tick();
        ASSERT_EQ(walled.first(type).position(), open.first(type).position());
        ASSERT_EQ(walled.first(type).status(), open.first(type).status());
        for_each_entity(walled.world, walled.events, [&](EntityRef self) {
            const bool is_target = is_boss_or_part(self.type()) || self.type() == EntityType::guard;
            ASSERT_FALSE(is_target && walls.has(walled.world.terrain.tile(TilePos::at(self.position()))))
                << self.def().id;
        });
    }
    EXPECT_EQ(spawns(walled), spawns(open));
    EXPECT_GT(spawns(walled), 10);
}

TEST_P(EachBossAmongWalls, ComesOutOfItsArenaAfterAPlayerInTheFarCorner) {
    fight.position() = nearest_clear(fight.world.terrain, {100, 100});
    fight.wait_until([this] {
        const Vec2 boss = fight.first(type).position();
        return distance(boss, fight.position()) < 450;
    });
    EXPECT_EQ(who_is_in_a_wall(fight.world), "");
}

TEST(BossesAmongWalls, ACartIsFlattenedWholeOrNotAtAll) {
    for (const int x : {5, 6}) {
        Meadow meadow;
        meadow.build({5, 0}, {6, 0}, Tile::wreck);
        Meadow other = meadow;
        clear_terrain(meadow.world, Arena::tile_pos({x, 0}).centre(), 10);
        trample_terrain(other.world, Arena::tile_pos({x, 0}).centre(), 10);
        EXPECT_EQ(meadow.tile({11 - x, 0}), Tile::rubble);
        EXPECT_EQ(other.tile({11 - x, 0}), Tile::rubble);
    }
}

TEST(BossesAmongWalls, TheGravitronsDeviceIsNotLeftInAWallOfTheNextLevel) {
    Meadow meadow;
    meadow.add(EntityType::gravity_device, {200, 0});
    meadow.build({4, -1}, {6, 1}, Tile::pool);
    meadow.tick();
    EXPECT_TRUE(is_clear(meadow.world.terrain, meadow.first(EntityType::gravity_device).position()));
    meadow.add(EntityType::hydra, {-400, 0});
    EXPECT_TRUE(std::ranges::none_of(meadow.world.state.force_fields,
                                     [](const ForceField& each) { return each.is_active(); }));
}

struct RewindAmongWalls : testing::Test, BossInLevel {
    RewindAmongWalls() : BossInLevel(EntityType::clockwork, Layout::none) {
        build({-8, -9}, {-8, 9}, Tile::fence);
        build({-8, 12}, Tile::keg);
        damage_tile(world, tile_pos({-8, 5}), UINT8_MAX);
        damage_tile(world, tile_pos({-8, 6}), def(Tile::fence).hp - 1);
        wait_until([this] { return count(EventKind::saved) > 0; });
    }

    void rewind() {
        request_rewind(world);
        tick();
        ASSERT_GT(world.match_state.rewind_left, 0);
        while (world.match_state.rewind_left > 0) {
            tick();
            ASSERT_EQ(who_is_in_a_wall(world), "");
        }
    }
};

TEST_F(RewindAmongWalls, MendsWhatWasBrokenSinceTheSaveAndNothingOlder) {
    const std::vector<CellChange> saved = world.terrain.changes();
    const std::vector<TileState> saved_damage = world.tile_states;
    for (const int y : {0, 6, 12}) {
        damage_tile(world, tile_pos({-8, y}), UINT8_MAX, player().id);
    }
    damage_tile(world, tile_pos({-8, 2}), 4);
    ignite_tile(world, tile_pos({-8, -4}), player().id);
    wait(1s);
    ASSERT_EQ(tile({-8, 12}), Tile::ash);
    rewind();
    EXPECT_EQ(world.terrain.changes(), saved);
    EXPECT_EQ(world.tile_states, saved_damage);
    EXPECT_EQ(tile({-8, 5}), Tile::rubble);
}

TEST_F(RewindAmongWalls, CarriesAPlayerBackAcrossAWallAndLeavesNoLateJoinerInOne) {
    smash_terrain(world, tile_pos({-8, 0}).centre(), 100);
    position() = tile_pos({-14, 0}).centre();
    commands.emplace_back(AddPlayer{PlayerId{2}});
    tick();
    position(1) = tile_pos({-8, 0}).centre();
    rewind();
    EXPECT_EQ(position(), centre);
    EXPECT_EQ(tile({-8, 0}), Tile::fence);
}

} // namespace
} // namespace buckshot::sim
