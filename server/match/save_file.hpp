#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/state/checkpoint.hpp"
#include "common/storage/versioned_file.hpp"

namespace buckshot::server {

/// Loads the recovery point in a data directory. Returns nothing if there is none or it is invalid.
/// An invalid file is reported in `warnings`, and is not deleted.
std::optional<Checkpoint> load_recovery_point(const std::filesystem::path& data_dir,
                                              storage::Warnings& warnings);

/// Loads the recovery point for --continue. Throws a RuntimeError that says why if it cannot.
Checkpoint require_recovery_point(const std::filesystem::path& data_dir);

/// Replaces the saved recovery point. Returns whether it succeeded.
bool save_recovery_point(const std::filesystem::path& data_dir, const Checkpoint& point,
                         storage::Warnings& warnings);

} // namespace buckshot::server
