#include "common/game/terrain/terrain.hpp"

#include "common/base/assert.hpp"

#include <algorithm>

namespace buckshot {

void Terrain::load(Level level, Tick tick) {
    if (level.tiles.empty()) {
        *this = {};
        return;
    }
    const bool first = empty();
    if (first) {
        cells_.resize(tile_count);
        changed_at_.resize(tile_count);
        obstacles_near_.resize(tile_count);
        history_.reserve(tile_count); // So that a tick allocates nothing.
    }
    level_ = std::move(level);
    whole_grid.for_each([&](TilePos pos) { set(pos, {original(pos)}, tick); });
    if (first) {
        history_.clear();
        std::ranges::fill(changed_at_, never);
    }
}

void Terrain::set(TilePos pos, Cell cell, Tick tick) {
    BUCKSHOT_ASSERT(has(pos));
    Cell& stored = cells_[pos.index()];
    if (stored == cell) {
        return;
    }
    if (walls_and_gaps.has(cell.tile) != walls_and_gaps.has(stored.tile)) {
        TileRect::of(pos).expanded(1).for_each(
            [&](TilePos near) { obstacles_near_[near.index()].flip(pos - near); });
    }
    history_.push_back({tick, {pos.index(), stored}});
    changed_at_[pos.index()] = tick;
    stored = cell;
}

void Terrain::forget_before(Tick tick) {
    std::erase_if(history_, [tick](const HistoryEntry& entry) { return entry.tick <= tick; });
}

std::vector<CellChange> Terrain::changes() const {
    std::vector<CellChange> changes;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        if (cells_[index] != Cell{level_.tiles[index]}) {
            changes.push_back({static_cast<TileIndex>(index), cells_[index]});
        }
    }
    return changes;
}

Cell Terrain::search_history(TileIndex index, Tick tick) const {
    const auto first_later = std::ranges::find_if(history_, [=](const HistoryEntry& entry) {
        return entry.before.index == index && entry.tick > tick;
    });
    return first_later != history_.end() ? first_later->before.cell : cells_[index];
}

NearbyTiles TerrainView::look_up_nearby(TilePos middle, Obstacles obstacles) const {
    NearbyTiles block;
    TileRect::of(middle).expanded(1).for_each([&](TilePos pos) {
        if (obstacles.has(tile(pos))) {
            block.flip(pos - middle);
        }
    });
    return block;
}

} // namespace buckshot
