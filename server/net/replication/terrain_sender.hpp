#pragma once

#include "common/protocol/messages.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::server {

/// Keeps one client's terrain up to date. The whole level's changes are sent, in view or not, since they are
/// few. They go on the reliable channel, so each is sent once.
class TerrainSender {
public:
    /// The messages for all that has changed since the last call. The first call, and the first in each new
    /// level, names the layout and lists every cell that differs from it. Open ground is named too, since a
    /// client waits for this.
    std::vector<TerrainUpdate> take_updates(const sim::World& world, RunTag run);

private:
    std::optional<Layout> layout_; ///< As last sent.
    Tick sent_tick_ = 0;
};

} // namespace buckshot::server
