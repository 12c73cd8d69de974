#include "client/render/scenery/scenery.hpp"
#include "common/game/modes/chess_moves.hpp"
#include "common/game/terrain/layouts/generate_level.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render {
namespace {
namespace terrain_test {

constexpr TilePos spot = TilePos::at(tuning::world.centre()) + TilePos{3, 0};

Level all_grass(Layout layout) {
    return {layout, std::vector(tile_count, Tile::grass)};
}

/// Draws the scenery alone, in a level of grass.
struct SceneryFixture {
    explicit SceneryFixture(Layout layout = Layout::road) {
        context.view.mode = Mode::campaign;
        terrain().load(all_grass(layout), 0);
    }

    Terrain& terrain() { return context.view.terrain; }

    /// The tiles round `spot`.
    Bitmap picture(bool with_floor = true, int reach = 2) {
        scenery.update(context, 1s);
        Bitmap target(pixels_of(spot).expanded(reach * tile_pixels));
        if (with_floor) {
            scenery.draw_floor(target, context.now);
            scenery.draw_undergrowth(target, context);
        }
        scenery.draw_low_tiles(target, context);
        for (std::size_t i = 0; i < scenery.standing().size(); ++i) {
            scenery.draw_standing(target, i, context);
        }
        return target;
    }

    Bitmap picture_of(Cell cell, bool with_floor = true) {
        terrain().set(spot, cell, 0);
        return picture(with_floor);
    }

    RenderContext context;
    Scenery scenery;
};

/// How far a pixel's centre is outside what a lone tile at `spot` blocks, in pixels. It is negative inside.
float outside_footprint(Point at, Tile tile) {
    const float radius = def(tile).corner_radius / units_per_pixel;
    const float half = tile_size / units_per_pixel / 2 - radius;
    const Vec2 offset = to_vec(at - pixels_of(spot).centre()) + Vec2{0.5F, 0.5F};
    return length(offset - Aabb::around({}, {half, half}).clamp(offset)) - radius;
}

void expect_drawn_at_its_size(const Bitmap& sprite, Tile tile) {
    const int middle = pixels_of(spot).centre().y;
    const auto is_hole = [&](Point at) { return sprite.at(at) == 0 && outside_footprint(at, tile) < -1.5F; };
    const auto overhangs = [&](Point at) {
        return sprite.at(at) != 0 && at.y >= middle && outside_footprint(at, tile) > 2.5F;
    };
    EXPECT_LE(count_where(sprite.area(), is_hole), 4) << def(tile).id;
    EXPECT_EQ(count_where(sprite.area(), overhangs), 0) << def(tile).id;
}

TEST(TerrainArt, InEveryBiomeEachTileShowsAndEachWallIsDrawnAtTheSizeThatItBlocks) {
    for (const Layout layout : enum_values<Layout>()) {
        if (layout == Layout::none) {
            continue;
        }
        SCOPED_TRACE(static_cast<int>(layout));
        SceneryFixture fixture(layout);
        const Bitmap bare = fixture.picture();
        for (const Tile tile : enum_values<Tile>()) {
            const int changed = count_changed(fixture.picture_of({tile}), bare, pixels_of(spot));
            const int least = tile == Tile::grass ? 0 : tile == Tile::rubble ? 30 : 250;
            EXPECT_GE(changed, least) << def(tile).id;
            if (walls.has(tile)) {
                expect_drawn_at_its_size(fixture.picture(false), tile);
            }
        }
        EXPECT_TRUE(same(fixture.picture_of({Tile::grass}), bare));
    }
}

TEST(TerrainArt, ABreakableTileLooksCrackedButNoSmallerAndRunsHaveNoGaps) {
    SceneryFixture fixture;
    for (const Tile tile : enum_values<Tile>()) {
        if (def(tile).ground == Ground::breakable) {
            const Bitmap whole = fixture.picture_of({tile}, false);
            const Bitmap cracked = fixture.picture_of({tile, true}, false);
            EXPECT_GT(count_changed(whole, cracked, whole.area()), 60) << def(tile).id;
            expect_drawn_at_its_size(cracked, tile);
        }
    }
    for (const Tile tile : enum_values<Tile>()) {
        if (shape_of(tile) == TileShape::joined) {
            fixture.terrain().set(spot + TilePos{1, 0}, {tile}, 0);
            fixture.terrain().set(spot + TilePos{0, 1}, {tile}, 0);
            const Bitmap run = fixture.picture_of({tile}, false);
            const Rect area = pixels_of(spot);
            for (const Rect seam :
                 {Rect{area.right() - 2, area.y + 2, 4, 16}, Rect{area.x + 2, area.bottom() - 2, 16, 4}}) {
                EXPECT_EQ(count_where(seam, [&](Point at) { return run.at(at) == 0; }), 0) << def(tile).id;
            }
        }
    }
}

TEST(TerrainArt, AfterAnyChangesThePictureIsThatOfAClientWhichHasJustJoined) {
    Random random{3};
    SceneryFixture played;
    played.terrain().load(generate_level(Layout::road, 5), 0);
    for (int change = 0; change < 60; ++change) {
        played.picture(true, 5);
        const Tile tile = change % 3 == 0 ? Tile::road : static_cast<Tile>(random.next_int(enum_count<Tile>));
        played.terrain().set(spot + TilePos{random.next_int(9) - 4, random.next_int(9) - 4}, {tile}, 0);
    }
    SceneryFixture joined;
    joined.terrain() = played.terrain();

    EXPECT_TRUE(same(played.picture(true, 5), joined.picture(true, 5)));
}

TEST(TerrainArt, WaterRipplesRoundAPlayerAndMudDoesNot) {
    SceneryFixture fixture;
    const auto ripples_in = [&](Tile tile) {
        fixture.context.view.players.clear();
        const Bitmap still = fixture.picture_of({tile});
        fixture.context.view.players = {{.position = spot.centre()}};
        return !same(fixture.picture(), still);
    };

    EXPECT_TRUE(ripples_in(Tile::water));
    EXPECT_FALSE(ripples_in(Tile::mud));
}

TEST(TerrainArt, WhatIsTallTurnsSeeThroughOverAPlayerButItsFootDoesNot) {
    SceneryFixture fixture(Layout::abbey);
    const Rect foot = pixels_of(spot).expanded(-4);
    for (const Tile tile : {Tile::trunk, Tile::statue, Tile::bell, Tile::rook}) {
        fixture.context.view.players.clear();
        const Bitmap alone = fixture.picture_of({tile});
        fixture.context.view.players = {{.position = spot.centre() - Vec2{0, 36}}};
        const Bitmap hiding = fixture.picture();

        EXPECT_GT(count_changed(alone, hiding, alone.area()), 50) << def(tile).id;
        EXPECT_EQ(count_changed(alone, hiding, foot), 0) << def(tile).id;
    }
}

struct TerrainInPlay : testing::Test {
    TerrainInPlay() {
        fixture.view.mode = Mode::campaign;
        fixture.view.terrain.load(all_grass(Layout::garden), 0);
    }

    Bitmap picture() {
        fixture.step({});
        return fixture.world();
    }
    /// How many pixels near `position` differ because of the entities.
    int entities_showing(Vec2 position, float radius) {
        const Bitmap with = picture();
        const std::vector<EntityView> entities = std::exchange(fixture.view.entities, {});
        const Bitmap without = picture();
        fixture.view.entities = entities;
        return count_changed(with, without, fixture.around(position, radius));
    }

    RenderFixture fixture{smallest_canvas};
};

TEST_F(TerrainInPlay, AClimberIsDrawnOverWhatItClimbs) {
    fixture.view.terrain.set(spot, {Tile::crate}, 0);
    const Vec2 position = spot.centre() - Vec2{0, 22};
    fixture.view.entities = {{.id = 1, .position = position}};
    const int behind = entities_showing(spot.centre() - Vec2{0, 12}, 6);
    fixture.view.entities.front().appearance.set(EntityFlag::climbing);

    EXPECT_EQ(behind, 0);
    EXPECT_GT(entities_showing(spot.centre() - Vec2{0, 20}, 8), 20);
}

TEST_F(TerrainInPlay, TheNextLevelShowsAtOnceBesideThePlayerAndTheOldOneStaysFartherOff) {
    const TilePos far = spot + TilePos{5, 0};
    const TilePos near = spot - TilePos{1, 0};
    const auto shows_keg = [&](TilePos pos) {
        const Bitmap world = picture();
        const auto is_red = [&](Point at) {
            return (world.at(at) >> 16U & 255U) > 2 * (world.at(at) >> 8U & 255U) + 20;
        };
        return count_where(fixture.around(pos.centre(), 16), is_red) > 40;
    };
    fixture.view.terrain.set(far, {Tile::keg}, 0);
    ASSERT_TRUE(shows_keg(far));

    fixture.view.terrain.load(all_grass(Layout::abbey), 0);
    fixture.view.terrain.set(near, {Tile::keg}, 0);

    EXPECT_TRUE(shows_keg(near));
    EXPECT_TRUE(shows_keg(far));
    fixture.step(3s);
    EXPECT_FALSE(shows_keg(far));
}

TEST_F(TerrainInPlay, HighContrastDimsNoWallAndOutlinesAGap) {
    fixture.options.high_contrast = true;
    for (const Tile tile : {Tile::wall, Tile::hedge, Tile::trunk, Tile::keg, Tile::pit}) {
        fixture.view.terrain.set(spot, {tile}, 0);
        const Bitmap world = picture();
        const auto is_bright = [&](Point at) {
            return std::max(world.at(at) >> 16U & 255U, world.at(at) >> 8U & 255U) > 120;
        };

        EXPECT_GT(count_where(fixture.around(spot.centre(), 20), is_bright), 40) << def(tile).id;
    }
}

TEST_F(TerrainInPlay, AChessPieceShowsWhereItWillLandUntilItGetsThere) {
    const ChessMove move{.piece = 0, .squares = {-3, 0}};
    const TilePos from = spot + TilePos{0, 2};
    const Vec2 landing = (from + move.tiles()).centre();
    fixture.view.entities = {{.id = 1,
                              .type = EntityType::chess_piece,
                              .position = from.centre(),
                              .appearance = {{.pose = Pose::windup}, move.variant()}}};
    const Bitmap warning = picture();
    const Rect near_landing = fixture.around(landing, ChessMove::landing_radius);
    EntityView& piece = fixture.view.entities.front();
    piece.appearance.pose = Pose::attacking;
    piece.position.x -= 60;
    const Bitmap moving = picture();
    piece.appearance.pose = Pose::idle;
    const Bitmap stopped = picture();

    EXPECT_GT(count_changed(warning, stopped, near_landing), 500);
    EXPECT_GT(count_changed(moving, stopped, near_landing), 500);
}

TEST_F(TerrainInPlay, SpikesWarnBeyondTheirTileAndThenFillIt) {
    fixture.view.entities = {{.id = 1,
                              .type = EntityType::spikes,
                              .position = spot.centre(),
                              .appearance = {{.pose = Pose::windup}}}};
    EXPECT_GT(entities_showing(spot.centre() + Vec2{0, 30}, 6), 5);

    fixture.view.entities.front().appearance.pose = Pose::attacking;
    fixture.view.entities.front().pose_age = 200ms;
    EXPECT_EQ(entities_showing(spot.centre() + Vec2{0, 30}, 6), 0);
    EXPECT_GT(entities_showing(spot.centre(), 20), 250);
}

} // namespace terrain_test
} // namespace
} // namespace buckshot::render
