#include "common/game/terrain/layouts/level_builder.hpp"

namespace buckshot {
namespace {

constexpr int clearance = 2;
constexpr int room_tries = 24;

} // namespace

LevelBuilder::LevelBuilder(Seed seed) : random_{seed}, tiles_(tile_count), reserved_(tile_count) {
    reserve(start_area);
}

void LevelBuilder::reserve(TileRect area) {
    area.for_each([this](TilePos pos) { reserved_[pos.index()] = true; });
}

void LevelBuilder::put(TilePos pos, Tile tile) {
    if (pos.in_grid() && !(reserved_[pos.index()] && walls_and_gaps.has(tile))) {
        tiles_[pos.index()] = tile;
    }
}

void LevelBuilder::fill(TileRect area, Tile tile) {
    area.for_each([=, this](TilePos pos) { put(pos, tile); });
}

void LevelBuilder::patch(TilePos centre, int radius, Tile tile) {
    // Three overlapping discs make an outline that is uneven, yet has no stray tiles.
    for (int disc = 0; disc < 3; ++disc) {
        const TilePos middle = disc == 0 ? centre : roll_in(TileRect::of(centre).expanded(1));
        TileRect::of(middle).expanded(radius).for_each([&](TilePos pos) {
            const TilePos offset = pos - middle;
            if (offset.x * offset.x + offset.y * offset.y <= radius * radius + 1 &&
                tiles_[pos.index()] == Tile::grass && !start_area.contains(pos)) {
                put(pos, tile);
            }
        });
    }
}

bool LevelBuilder::has_room(TileRect room) const {
    const TileRect around = room.expanded(clearance);
    const auto suits = [&](TilePos pos) {
        const Tile here = tiles_[pos.index()];
        return room.contains(pos)
                   ? !reserved_[pos.index()] && (here == Tile::grass || here == Tile::flagstone)
                   : !walls_and_gaps.has(here);
    };
    for (int y = around.min.y; y <= around.max.y; ++y) {
        for (int x = around.min.x; x <= around.max.x; ++x) {
            if (const TilePos pos{x, y}; !pos.in_grid() || !suits(pos)) {
                return false;
            }
        }
    }
    return true;
}

std::optional<TileRect> LevelBuilder::find_room(TilePos size, TileRect area) {
    const TilePos extent = size - TilePos{1, 1};
    for (int tries = 0; tries < room_tries; ++tries) {
        const TilePos corner = roll_in({area.min, area.max - extent});
        if (const TileRect room{corner, corner + extent}; has_room(room)) {
            return room;
        }
    }
    return std::nullopt;
}

void LevelBuilder::scatter(Tile tile, int count, TilePos size, TileRect area) {
    for (int i = 0; i < count; ++i) {
        if (const std::optional<TileRect> room = find_room(size, area)) {
            fill(*room, tile);
        }
    }
}

void LevelBuilder::scatter_lines(Tile tile, int count, int shortest, int longest) {
    for (int i = 0; i < count; ++i) {
        const int tiles_long = roll(shortest, longest);
        scatter(tile, 1, i % 2 == 0 ? TilePos{tiles_long, 1} : TilePos{1, tiles_long});
    }
}

void LevelBuilder::scatter_patches(Tile tile, int count, int max_radius) {
    for (int i = 0; i < count; ++i) {
        const TilePos centre = roll_in(whole_grid.expanded(-3));
        patch(centre, roll(1, max_radius), tile);
    }
}

} // namespace buckshot
