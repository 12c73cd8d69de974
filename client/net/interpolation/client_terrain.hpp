#pragma once

#include "client/view/view.hpp"
#include "common/protocol/messages.hpp"

namespace buckshot {

/// A client's copy of the terrain. It generates each level from the seed, and applies the server's changes.
/// Unless a packet is lost, they arrive before their tick is drawn, so the copy keeps a history: prediction
/// looks up the tick that each command saw, and the screen follows behind.
class ClientTerrain {
public:
    void receive(const TerrainUpdate& update, Seed seed);

    /// Whether the server has said what the level is, or that there is none.
    [[nodiscard]] bool ready() const { return ready_; }

    /// Brings `view.terrain` up to `view.tick`, and emits a `tile_changed` event for each change.
    void fill_view(View& view);

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

private:
    void load(Level level, Tick tick);

    Terrain terrain_;
    bool ready_ = false;
    Tick newest_tick_ = 0;
    Tick loaded_at_ = 0;   ///< When the level was last replaced.
    Tick level_since_ = 0; ///< From when prediction uses that level.
    bool shown_ = false;   ///< The view has every change that has been received.
    bool resync_ = false;  ///< The view has yet to take that level. It then emits no events.
};

} // namespace buckshot
