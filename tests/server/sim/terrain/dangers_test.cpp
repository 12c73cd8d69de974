#include "common/game/modes/campaign_defs.hpp"
#include "common/game/modes/chess_moves.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/objectives/shrine.hpp"
#include "tests/server/sim/campaign.hpp"
#include "tests/server/sim/terrain/ground.hpp"

namespace buckshot::sim {
namespace {

struct ActDangers : testing::Test, Meadow {
    void wait_until_gone(EntityType type) {
        wait_until([=, this] { return living(type) == 0; });
    }
    [[nodiscard]] int tiles_of(Tile kind) const {
        return static_cast<int>(std::ranges::count(world.terrain.cells(), kind, &Cell::tile));
    }
    /// Breaks a thicket, and waits until it has started to grow back.
    void start_regrowth(TilePos offset) {
        build(offset, Tile::bones);
        change(offset, Tile::rubble);
        regrow_thickets(world, events);
        EXPECT_EQ(living(EntityType::spikes), 0);
        wait(8s);
        regrow_thickets(world, events);
    }
};

TEST_F(ActDangers, TheRunawayCartWarnsAndThenHitsEverythingOnTheRoadOnce) {
    build({-5, 0}, Tile::crate);
    add_dummy({200, 0});
    add_dummy({200, 150});
    launch_runaway_cart(world, events);
    EXPECT_EQ(count(EventKind::cart_coming), 1);
    EXPECT_EQ(damage_in(2s), 0);
    wait_until_gone(EntityType::runaway_cart);
    const float blow = def(EntityType::runaway_cart).hit_damage;
    EXPECT_EQ(player().hp, tuning::player_hp - blow);
    EXPECT_EQ(damage_to_dummy(0), static_cast<int>(blow));
    EXPECT_EQ(damage_to_dummy(1), 0);
    EXPECT_EQ(tile({-5, 0}), Tile::rubble);
}

TEST_F(ActDangers, AThicketGrowsBackStabsAMonsterAndPushesItOut) {
    start_regrowth({5, 0});
    add_dummy({200, 0});
    wait(1s);
    EXPECT_EQ(damage_to_dummy(), 0);
    wait_until_gone(EntityType::spikes);
    EXPECT_EQ(tile({5, 0}), Tile::bones);
    EXPECT_EQ(damage_to_dummy(), static_cast<int>(def(EntityType::spikes).hit_damage));
    EXPECT_EQ(who_is_in_a_wall(world), "");
}

TEST_F(ActDangers, AThicketStabsAPlayerButDoesNotHardenRoundThem) {
    position().x += 200;
    build({5, 0}, Tile::bones);
    change({5, 0}, Tile::rubble);
    wait(8s);
    regrow_thickets(world, events);
    wait_until_gone(EntityType::spikes);
    EXPECT_EQ(player().hp, tuning::player_hp - def(EntityType::spikes).hit_damage);
    EXPECT_EQ(tile({5, 0}), Tile::rubble);
}

TEST_F(ActDangers, ASinkholeThatAWallHasMovedStillStopsPullingWhenItDies) {
    add(EntityType::sinkhole, {600, 0});
    wait_for(EntityType::sinkhole, Pose::attacking);
    change({15, 0}, Tile::silk);
    wait_until_gone(EntityType::sinkhole);
    wait(1s);
    EXPECT_TRUE(world.state.force_fields.empty());
}

TEST_F(ActDangers, EachChessPieceMakesItsOwnMoveOntoAPlayer) {
    for (const auto& [piece, from] :
         {std::pair{Tile::rook, TilePos{6, 0}}, std::pair{Tile::bishop, TilePos{4, 4}},
          std::pair{Tile::knight, TilePos{4, 2}}}) {
        SCOPED_TRACE(def(piece).id);
        Meadow meadow;
        meadow.build(from, piece);
        meadow.add_dummy({0, 50});
        meadow.position().x += 5;
        move_chess_piece(meadow.world, meadow.events);
        EXPECT_EQ(meadow.damage_in(1200ms), 0);
        EXPECT_EQ(meadow.tile(from), piece);
        meadow.wait(2s);
        EXPECT_FALSE(walls.has(meadow.tile(from)));
        const float blow = def(EntityType::chess_piece).hit_damage;
        EXPECT_EQ(meadow.player().hp, tuning::player_hp - blow);
        EXPECT_EQ(meadow.damage_to_dummy(), static_cast<int>(blow));
        meadow.position().y -= 200;
        meadow.tick();
        EXPECT_EQ(meadow.tile({0, 0}), piece);
        EXPECT_EQ(meadow.living(EntityType::chess_piece), 0);
    }
}

TEST_F(ActDangers, ARookGoesThroughAHedgeButNotAStatue) {
    const auto reaches_middle = [](Tile between) {
        Meadow meadow;
        meadow.build({6, 0}, Tile::rook);
        meadow.build({3, 0}, between);
        move_chess_piece(meadow.world, meadow.events);
        meadow.position().y -= 300;
        meadow.wait(3s);
        EXPECT_EQ(meadow.tile({3, 0}), between == Tile::hedge ? Tile::rubble : between);
        return meadow.tile({0, 0}) == Tile::rook;
    };
    EXPECT_TRUE(reaches_middle(Tile::hedge));
    EXPECT_FALSE(reaches_middle(Tile::statue));
}

TEST_F(ActDangers, AChessPieceThatTheClockHasSlowedIsNotMovedTwice) {
    build({6, 0}, Tile::rook);
    status().powers[Power::clock] = to_ticks(10s);
    move_chess_piece(world, events);
    wait(2500ms);
    position() += Vec2{240, 240};
    move_chess_piece(world, events);
    position() += Vec2{400, 400};
    wait_until_gone(EntityType::chess_piece);
    EXPECT_EQ(tiles_of(Tile::rook), 1);
}

TEST_F(ActDangers, AChessPieceLeavesTheGroundAsItFoundIt) {
    build({6, 0}, Tile::water);
    change({6, 0}, Tile::rook);
    wait(3s);
    move_chess_piece(world, events);
    wait(2s);
    EXPECT_EQ(tile({6, 0}), Tile::water);
}

TEST_F(ActDangers, AChessPieceDoesNotLandOnWhatThePlayersMustGetTo) {
    for (const EntityType type : {EntityType::shrine, EntityType::beacon, EntityType::nest}) {
        Meadow meadow;
        meadow.build({6, 0}, Tile::rook);
        meadow.add_target(type, {});
        move_chess_piece(meadow.world, meadow.events);
        meadow.position().y -= 300;
        meadow.wait(3s);
        EXPECT_EQ(meadow.tile({0, 0}), Tile::grass) << def(type).id;
        EXPECT_EQ(meadow.tile({2, 0}), Tile::rook) << def(type).id;
    }
}

TEST(DangersOfTheCampaign, ASaveHasEveryChessPieceAtAnyMomentOfAMove) {
    Campaign campaign({.wave = 4 * waves_per_act + 1, .terrain = true});
    const auto saved_pieces = [&campaign] {
        Terrain terrain;
        terrain.load(campaign.world.terrain.level(), 0);
        for (const auto& [index, cell] : make_checkpoint(campaign.world).terrain) {
            terrain.set(TilePos::of(index), cell, 0);
        }
        return std::ranges::count_if(terrain.cells(), is_chess_piece, &Cell::tile);
    };
    const auto pieces = saved_pieces();
    campaign.wait_until([&campaign] { return campaign.living(EntityType::chess_piece) > 0; });
    for (Ticks age = 0; age < ChessMove::warning_time + 2 * ChessMove::travel_time; ++age) {
        campaign.tick();
        ASSERT_EQ(saved_pieces(), pieces) << age;
    }
}

TEST(DangersOfTheCampaign, EachStartsInItsOwnActAndInNoOther) {
    constexpr std::array dangers{std::pair{EntityType::runaway_cart, 0}, std::pair{EntityType::spikes, 3},
                                 std::pair{EntityType::chess_piece, 4}};
    for (int act = 0; act < act_count; ++act) {
        Campaign campaign({.wave = act * waves_per_act + 2, .terrain = true});
        World& world = campaign.world;
        EXPECT_EQ(world.terrain.level().layout, layout_of_act(act));
        whole_grid.for_each([&world](TilePos pos) {
            if (world.terrain.tile(pos) == Tile::bones) {
                set_tile(world, pos, Tile::rubble);
            }
        });
        campaign.wait(17s);
        for (const auto& [type, own_act] : dangers) {
            const bool started = std::ranges::count(campaign.events, type, &Event::entity_type) > 0;
            EXPECT_EQ(started, act == own_act) << def(type).id << " in act " << act;
        }
    }
}

} // namespace
} // namespace buckshot::sim
