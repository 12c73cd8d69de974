#include "client/net/interpolation/client_terrain.hpp"

#include "common/game/terrain/layouts/generate_level.hpp"

#include <utility>

namespace buckshot {
namespace {

/// Longer than the oldest view tick that the server accepts.
constexpr Ticks history_time = 2 * tuning::max_lag_compensation;
/// Limits the history, whatever a faulty server sends.
constexpr std::size_t max_history = 2 * tile_count;

} // namespace

void ClientTerrain::receive(const TerrainUpdate& update, Seed seed) {
    shown_ = false;
    if (update.layout) {
        load(generate_level(*update.layout, seed), update.tick);
    }
    if (terrain_.empty()) {
        return;
    }
    // A level that is much changed takes several messages, all with its tick.
    const bool is_part_of_level = update.tick == loaded_at_;
    resync_ = resync_ || is_part_of_level;
    for (const auto& [change, age] : update.changes) {
        newest_tick_ = std::max(newest_tick_, update.tick - age);
        terrain_.set(TilePos::of(change.index), change.cell, is_part_of_level ? level_since_ : newest_tick_);
    }
    terrain_.forget_before(terrain_.history().size() > max_history ? newest_tick_
                                                                   : newest_tick_ - history_time);
}

void ClientTerrain::load(Level level, Tick tick) {
    // Only a new act has a past worth keeping. A client that joins or rejoins was told nothing of the last
    // few ticks, which it still draws, and the level as it is now is the best guess at them.
    const bool is_new_act = !terrain_.empty() && level.layout != terrain_.level().layout;
    if (!is_new_act) {
        terrain_ = {};
    }
    terrain_.load(std::move(level), tick);
    level_since_ = is_new_act ? tick : Terrain::never;
    newest_tick_ = loaded_at_ = tick;
    ready_ = resync_ = true;
}

void ClientTerrain::fill_view(View& view) {
    const auto drawn_tick = static_cast<Tick>(view.tick);
    if (resync_ && drawn_tick < loaded_at_ && !view.terrain.empty()) {
        return;
    }
    const bool resync = std::exchange(resync_, false) || view.terrain.empty();
    if (resync) {
        view.terrain = {};
        view.terrain.load(terrain_.level(), drawn_tick);
    } else if (shown_) {
        return;
    }
    const Tick tick = std::max(drawn_tick, loaded_at_);
    shown_ = tick >= newest_tick_;
    for (std::size_t index = 0; index < view.terrain.cells().size(); ++index) {
        const TilePos pos = TilePos::of(index);
        const Cell before = view.terrain.cells()[index];
        if (const Cell cell = terrain_.cell_at(pos, tick); cell != before) {
            view.terrain.set(pos, cell, resync ? Terrain::never : tick);
            if (!resync) {
                view.events.push_back({.kind = EventKind::tile_changed,
                                       .tick = tick,
                                       .position = pos.centre(),
                                       .number = static_cast<std::uint32_t>(before.tile)});
            }
        }
    }
    view.terrain.forget_before(tick);
}

} // namespace buckshot
