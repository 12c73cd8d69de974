#include "server/saves/saved_progress.hpp"

#include "common/base/number.hpp"
#include "common/base/utf8.hpp"
#include "common/game/modes/objectives.hpp"
#include "common/game/terrain/collision.hpp"
#include "common/game/terrain/flow_field.hpp"
#include "common/game/terrain/layouts/generate_level.hpp"
#include "server/saves/saved_ids.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace buckshot::server {
namespace {

/// Enough for every tile, however the list is spaced.
constexpr std::size_t max_tile_list_length = 8 * tile_count;

/// The key under which `terrain` lists the tiles that have become `cell`.
std::string key_of(Cell cell) {
    return fmt::format("{}{}", cell.cracked ? "cracked-" : "", def(cell.tile).id);
}

std::vector<Cell> every_cell() {
    std::vector<Cell> cells;
    for (const TileDef& row : tile_defs) {
        cells.push_back({row.tile});
        if (row.ground == Ground::breakable) {
            cells.push_back({row.tile, true});
        }
    }
    return cells;
}

void read_cells(storage::TomlReader& reader, Cell cell, std::vector<CellChange>& changes) {
    std::string list;
    reader.text(key_of(cell), list, max_tile_list_length);
    std::istringstream words(list);
    for (std::string word; words >> word;) {
        const std::optional<TileIndex> index = parse_decimal<TileIndex>(word);
        if (!index || *index >= tile_count) {
            reader.warn(key_of(cell),
                        fmt::format(R"(has "{}", but must be numbers from 0 to {} with spaces between them)",
                                    clean_text(word, max_id_length), tile_count - 1));
            return;
        }
        if (std::ranges::count(changes, *index, &CellChange::index) > 0) {
            reader.warn(key_of(cell), fmt::format("names tile {} a second time", *index));
            return;
        }
        changes.push_back({*index, cell});
    }
}

/// Why a player could be trapped in the saved level, if they could. Play keeps a level mostly open, and
/// leaves a way between any two tiles that are open or can be broken.
std::optional<std::string> find_trap(const Checkpoint& point) {
    Terrain terrain;
    terrain.load(generate_level(layout_of_act(act_of(point.wave)), point.seed), 0);
    for (const auto& [index, cell] : point.terrain) {
        terrain.set(TilePos::of(index), cell, 0);
    }
    const auto blocks = [](Cell cell) { return walls_and_gaps.has(cell.tile); };
    if (2 * std::ranges::count_if(terrain.cells(), blocks) > std::ssize(terrain.cells())) {
        return "blocks more than half of the level";
    }

    TileCosts costs;
    for (const TileDef& row : tile_defs) {
        costs[row.tile] = row.ground == Ground::solid || row.ground == Ground::gap ? 0 : open_tile_cost;
    }
    FlowField ways;
    ways.build(terrain, costs, std::array{nearest_clear(terrain, tuning::world.centre())});
    for (std::size_t index = 0; index < tile_count; ++index) {
        if (const TilePos pos = TilePos::of(index);
            costs[terrain.tile(pos)] > 0 && ways.cost(pos) == FlowField::unreachable) {
            return fmt::format("cuts off tile {} from the middle of the level", index);
        }
    }
    return std::nullopt;
}

} // namespace

void read_progress(storage::TomlReader& reader, Checkpoint& point) {
    if (const RoadDef* const road = read_row(reader, "road", road_defs)) {
        point.road = road->road;
    }
    reader.tables("objectives", [&point](storage::TomlReader& row) {
        ObjectiveResult& result = point.objectives.emplace_back();
        row.flag("done", result.done);
        if (const ObjectiveDef* const found =
                row.require("id") ? read_row(row, "id", objective_defs) : nullptr) {
            result.objective = found->objective;
        }
    });
    if (const int waves_over = point.in_lull ? point.wave : point.wave - 1;
        std::ssize(point.objectives) > waves_over) {
        reader.warn("objectives",
                    fmt::format("must list at most {}, one for each wave that is over", waves_over));
    }
    reader.table("terrain", [&point](storage::TomlReader& terrain) {
        for (const Cell cell : every_cell()) {
            read_cells(terrain, cell, point.terrain);
        }
    });
    std::ranges::sort(point.terrain, {}, &CellChange::index);
    if (const auto trap = point.terrain.empty() ? std::nullopt : find_trap(point)) {
        reader.warn("terrain", fmt::format("{}; remove this key to go on in an unbroken level", *trap));
    }
}

void write_progress(const Checkpoint& point, storage::Table& table) {
    if (point.road) {
        table.push_back({"road", {std::string(def(*point.road).id)}});
    }
    storage::List objectives;
    for (const auto& [objective, done] : point.objectives) {
        objectives.push_back({storage::Table{{"id", {std::string(def(objective).id)}}, {"done", {done}}}});
    }
    if (!objectives.empty()) {
        table.push_back({"objectives", {objectives}});
    }
    storage::Table terrain;
    for (const Cell cell : every_cell()) {
        std::vector<TileIndex> indices;
        for (const CellChange& change : point.terrain) {
            if (change.cell == cell) {
                indices.push_back(change.index);
            }
        }
        if (!indices.empty()) {
            terrain.push_back({key_of(cell), {fmt::format("{}", fmt::join(indices, " "))}});
        }
    }
    if (!terrain.empty()) {
        table.push_back({"terrain", {terrain}});
    }
}

} // namespace buckshot::server
