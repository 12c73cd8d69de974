// What a client makes of TerrainUpdates, including ones that are out of order or senseless.

#include "client/net/client_world.hpp"
#include "common/game/terrain/layouts/generate_level.hpp"
#include "common/protocol/wire.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

struct TerrainCopy : testing::Test {
    static constexpr Seed seed = 3;
    static constexpr TilePos spot{27, 27};
    static constexpr TilePos other_spot{28, 27};

    static TerrainUpdate::Change change(TilePos pos, Tile tile, Ticks age = 0) {
        return {{pos.index(), {tile}}, age};
    }
    void receive(Tick tick, const std::vector<TerrainUpdate::Change>& changes,
                 std::optional<Layout> layout = {}) {
        copy.receive({1, tick, layout, changes}, seed);
    }
    /// Draws a frame, and returns how many tiles it shows changing.
    std::size_t draw(Tick tick) {
        view.tick = tick;
        view.events.clear();
        copy.fill_view(view);
        return view.events.size();
    }
    [[nodiscard]] Tile tile_at(Tick tick, TilePos pos = spot) const {
        return copy.terrain().cell_at(pos, tick).tile;
    }

    ClientTerrain copy;
    View view;
};

TEST_F(TerrainCopy, AChangeIsShownAndPredictedFromItsOwnTick) {
    receive(100, {change(spot, Tile::crate)}, Layout::road);
    EXPECT_EQ(draw(100), 0U);
    receive(110, {change(spot, Tile::rubble, 2)});
    EXPECT_EQ(tile_at(107), Tile::crate);
    EXPECT_EQ(tile_at(108), Tile::rubble);
    EXPECT_EQ(draw(107), 0U);
    ASSERT_EQ(draw(108), 1U);
    EXPECT_EQ(view.events[0].number, static_cast<std::uint32_t>(Tile::crate));
    EXPECT_EQ(view.terrain.tile(spot), Tile::rubble);
}

TEST_F(TerrainCopy, WhatChangedBeforeAClientJoinedOrRejoinedHoldsForTheTicksThatItStillDraws) {
    receive(100, {change(spot, Tile::crate)}, Layout::road);
    receive(100, {change(other_spot, Tile::crate)});
    EXPECT_EQ(tile_at(95), Tile::crate);
    EXPECT_EQ(tile_at(95, other_spot), Tile::crate);
    receive(900, {change(spot, Tile::rubble)}, Layout::road);
    EXPECT_EQ(tile_at(895), Tile::rubble);
}

TEST_F(TerrainCopy, ANewActsLevelIsShownOnceItsTickIsDrawn) {
    receive(100, {change(spot, Tile::crate)}, Layout::road);
    draw(100);
    receive(200, {}, Layout::abbey);
    EXPECT_EQ(tile_at(199), Tile::crate);
    draw(199);
    EXPECT_EQ(view.terrain.level().layout, Layout::road);
    EXPECT_EQ(draw(200), 0U);
    EXPECT_TRUE(view.terrain.level() == generate_level(Layout::abbey, seed));
    EXPECT_TRUE(view.terrain.changes().empty());
}

TEST_F(TerrainCopy, AChangeFromBeforeTheNewestTakesEffectWithTheNewest) {
    receive(100, {}, Layout::road);
    receive(106, {change(spot, Tile::crate)});
    receive(0, {change(spot, Tile::ash, TerrainUpdate::max_age)});
    EXPECT_EQ(tile_at(105), copy.terrain().original(spot));
    EXPECT_EQ(tile_at(106), Tile::ash);
}

TEST_F(TerrainCopy, ChangesAreIgnoredWhileThereIsNoLevel) {
    receive(5, {change(spot, Tile::wall)});
    receive(6, {change(spot, Tile::wall)}, Layout::none);
    EXPECT_EQ(draw(10), 0U);
    EXPECT_TRUE(view.terrain.empty());
}

TEST_F(TerrainCopy, AFloodOfChangesTakesBoundedMemory) {
    receive(0, {}, Layout::road);
    for (int message = 0; message < 200; ++message) {
        std::vector<TerrainUpdate::Change> changes;
        changes.reserve(TerrainUpdate::max_changes);
        for (std::size_t index = 0; index < TerrainUpdate::max_changes; ++index) {
            changes.push_back(change(TilePos::of(index), message % 2 == 0 ? Tile::wall : Tile::ash));
        }
        receive(1 + message / 50, changes);
        ASSERT_LE(copy.terrain().history().size(), 2 * tile_count);
    }
}

TEST(TerrainMessages, AnotherRunsUpdateIsIgnored) {
    ClientStats stats;
    ClientWorld world({.run = 2, .mode = Mode::horde, .seed = 3}, false, stats);
    world.receive(TerrainUpdate{2, 5, Layout::horde});
    world.receive(TerrainUpdate{1, 6, Layout::abbey});
    world.receive(Snapshot{2, 50, SnapshotState{.watched = PlayerId{1}, .players = {{.id = PlayerId{1}}}}});
    ASSERT_TRUE(world.ready());
    View view;
    world.update({}, {}, view);
    EXPECT_EQ(view.terrain.level().layout, Layout::horde);
}

TEST(TerrainMessages, NoDamagedUpdateNamesATileOrALayoutThatDoesNotExist) {
    const TerrainUpdate::Change last{{tile_count - 1, {Tile::gas}}};
    const Bytes valid = encode(ServerMessage(TerrainUpdate{1, 9, Layout::horde, {last}}));
    int refused = 0;
    for (std::size_t bit = 0; bit < 8 * valid.size(); ++bit) {
        Bytes flipped = valid;
        flipped[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        const auto message = decode<ServerMessage>(flipped);
        refused += message ? 0 : 1;
        if (const auto* const update = message ? std::get_if<TerrainUpdate>(&*message) : nullptr) {
            const CellChange& change = update->changes.at(0).change;
            EXPECT_TRUE(update->layout < Layout::count && change.index < tile_count &&
                        change.cell.tile < Tile::count)
                << bit;
        }
    }
    EXPECT_GT(refused, 10);
}

} // namespace
} // namespace buckshot::test
