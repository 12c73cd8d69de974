#pragma once

#include "server/net/replication/viewer.hpp"

namespace buckshot::server {

/// What a snapshot tells `viewer` about the run and the players. It has no events yet.
SnapshotState snapshot_state(const sim::World& world, const Viewer& viewer);

} // namespace buckshot::server
