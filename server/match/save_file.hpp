#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/state/recovery_point.hpp"
#include "common/storage/versioned_file.hpp"

namespace buckshot::server {

/// Loads the recovery point in a data directory. Returns nothing if there is none or it is invalid.
/// An invalid file is reported in `warnings`, and is not deleted.
std::optional<RecoveryPoint> load_recovery_point(const std::filesystem::path& data_dir,
                                                 storage::Warnings& warnings);

/// Loads the recovery point for --continue. Throws a RuntimeError that says why if it cannot.
RecoveryPoint require_recovery_point(const std::filesystem::path& data_dir);

/// Replaces the saved recovery point. Returns whether it succeeded.
bool save_recovery_point(const std::filesystem::path& data_dir, const RecoveryPoint& point,
                         storage::Warnings& warnings);

} // namespace buckshot::server
