#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/state/recovery_point.hpp"
#include "common/storage/versioned_file.hpp"

namespace buckshot::server {

/// The recovery point that a data directory holds, unless it has none or one that is wrong in any way.
/// A wrong one is told of in `warnings`, and is not lost.
std::optional<RecoveryPoint> load_recovery_point(const std::filesystem::path& data_dir,
                                                 storage::Warnings& warnings);

/// For --continue. Throws a Failure that says why there is none.
RecoveryPoint require_recovery_point(const std::filesystem::path& data_dir);

/// Replaces it. Returns whether that worked.
bool save_recovery_point(const std::filesystem::path& data_dir, const RecoveryPoint& point,
                         storage::Warnings& warnings);

} // namespace buckshot::server
