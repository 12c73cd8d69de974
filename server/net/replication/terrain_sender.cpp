#include "server/net/replication/terrain_sender.hpp"

namespace buckshot::server {

std::vector<TerrainUpdate> TerrainSender::take_updates(const sim::World& world, RunTag run) {
    const Terrain& terrain = world.terrain;
    std::vector<TerrainUpdate> updates;
    const auto add = [&](const CellChange& change, Ticks age) {
        if (updates.empty() || updates.back().changes.size() == TerrainUpdate::max_changes) {
            updates.push_back({run, world.tick});
        }
        updates.back().changes.push_back({change, age});
    };

    const Tick since = std::exchange(sent_tick_, world.tick);
    const bool new_level = std::exchange(layout_, terrain.level().layout) != terrain.level().layout;
    // After a long gap, the changes are too old to send one by one.
    if (new_level || (!terrain.empty() && world.tick - since > TerrainUpdate::max_age)) {
        updates.push_back({run, world.tick, layout_});
        for (const CellChange& change : terrain.changes()) {
            add(change, 0);
        }
        return updates;
    }
    for (const auto& [tick, before] : terrain.history()) {
        if (tick > since) {
            add({before.index, terrain.cell_at(TilePos::of(before.index), tick)}, world.tick - tick);
        }
    }
    return updates;
}

} // namespace buckshot::server
