// A level's tiles, with a short history of their changes.
//
// Both ends generate the same Level from the run's seed, so only changes are sent. Each change carries its
// tick, and a player moves through the terrain as it was at the tick that their screen showed (TerrainView).
// A client has received that terrain already, so it predicts its movement exactly even while teammates break
// the walls. Force fields are compensated for lag in the same way.
//
// Cost: a look-up is two array reads. One of a tile that has changed since the wanted tick also searches the
// history, which holds a second or two of changes.

#pragma once

#include "common/game/terrain/nearby_tiles.hpp"
#include "common/game/terrain/tiles.hpp"

#include <limits>
#include <span>
#include <vector>

namespace buckshot {

/// The plan that a level is generated to. The acts' layouts are in the order of the acts.
enum class Layout : std::uint8_t { none, road, abbey, mire, orchard, garden, horde, count };

/// A level as it was generated.
struct Level {
    Layout layout = Layout::none;
    std::vector<Tile> tiles; ///< By TileIndex. Empty for `Layout::none`, which is open ground.

    bool operator==(const Level&) const = default;
};

struct Cell {
    Tile tile = Tile::grass;
    bool cracked = false; ///< A breakable tile has lost half of its HP.

    bool operator==(const Cell&) const = default;
};

/// A cell that differs from the generated level, or that has just changed.
struct CellChange {
    TileIndex index = 0;
    Cell cell;

    bool operator==(const CellChange&) const = default;
};

class Terrain {
public:
    static constexpr Tick never = std::numeric_limits<Tick>::min() / 2;

    /// Says that a cell changed during `tick`, and holds what it was before.
    struct HistoryEntry {
        Tick tick = 0;
        CellChange before;
        bool operator==(const HistoryEntry&) const = default;
    };

    /// Replaces every tile. If there was a level already, that counts as a change at `tick`.
    void load(Level level, Tick tick);
    /// `pos` must be in the grid of a level, and `tick` no earlier than that of any other change.
    void set(TilePos pos, Cell cell, Tick tick);
    /// Forgets what the cells were before `tick`.
    void forget_before(Tick tick);

    /// Whether the mode has open ground, and no level.
    [[nodiscard]] bool empty() const { return cells_.empty(); }
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    [[nodiscard]] std::span<const HistoryEntry> history() const { return history_; }
    /// The cells that differ from the generated level.
    [[nodiscard]] std::vector<CellChange> changes() const;

    /// These look-ups give grass outside the grid, and everywhere if there is no level.
    [[nodiscard]] Cell cell(TilePos pos) const { return has(pos) ? cells_[pos.index()] : Cell{}; }
    [[nodiscard]] Tile tile(TilePos pos) const { return cell(pos).tile; }
    [[nodiscard]] Tile original(TilePos pos) const {
        return has(pos) ? level_.tiles[pos.index()] : Tile::grass;
    }
    /// The cell as `tick` ended.
    [[nodiscard]] Cell cell_at(TilePos pos, Tick tick) const {
        return changed_at(pos) > tick ? search_history(pos.index(), tick) : cell(pos);
    }
    [[nodiscard]] Tick changed_at(TilePos pos) const { return has(pos) ? changed_at_[pos.index()] : never; }

    /// The walls and gaps on this tile and the eight round it. `pos` must be in the grid of a level.
    [[nodiscard]] NearbyTiles obstacles_near(TileIndex index) const { return obstacles_near_[index]; }
    [[nodiscard]] bool is_near_obstacle(TilePos pos) const { return !obstacles_near(pos.index()).empty(); }

    void hash(auto& hasher) const { hasher(level_, cells_, changed_at_, history_); }
    bool operator==(const Terrain&) const = default;

private:
    [[nodiscard]] bool has(TilePos pos) const { return !cells_.empty() && pos.in_grid(); }
    [[nodiscard]] Cell search_history(TileIndex index, Tick tick) const;

    Level level_;
    std::vector<Cell> cells_;
    std::vector<Tick> changed_at_;
    std::vector<NearbyTiles> obstacles_near_;
    std::vector<HistoryEntry> history_; ///< Oldest first.
};

/// A terrain as it was at the end of one tick. The default is open ground.
class TerrainView {
public:
    TerrainView() = default;
    /// Without a tick, it shows the present.
    TerrainView(const Terrain& terrain, Tick tick = std::numeric_limits<Tick>::max())
        : terrain_(terrain.empty() ? nullptr : &terrain), tick_(tick) {}

    [[nodiscard]] bool empty() const { return terrain_ == nullptr; }
    [[nodiscard]] Tile tile(TilePos pos) const {
        return terrain_ != nullptr ? terrain_->cell_at(pos, tick_).tile : Tile::grass;
    }
    [[nodiscard]] Tile tile_under(Vec2 position) const { return tile(TilePos::at(position)); }
    /// The obstacles on `middle`, which is in the grid, and on the eight tiles round it.
    [[nodiscard]] NearbyTiles obstacles_near(TilePos middle, Obstacles obstacles) const {
        const bool is_kept = terrain_ != nullptr && obstacles.bits == walls_and_gaps.bits &&
                             (terrain_->history().empty() || terrain_->history().back().tick <= tick_);
        return is_kept ? terrain_->obstacles_near(middle.index()) : look_up_nearby(middle, obstacles);
    }
    /// The fraction of their speed that a walker keeps at `position`.
    [[nodiscard]] float speed_scale_at(Vec2 position) const {
        return static_cast<float>(def(tile_under(position)).speed_percent) / 100;
    }

private:
    [[nodiscard]] NearbyTiles look_up_nearby(TilePos middle, Obstacles obstacles) const;

    const Terrain* terrain_ = nullptr;
    Tick tick_ = 0;
};

} // namespace buckshot
