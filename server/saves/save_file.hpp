#pragma once

#include "common/game/state/saved_run.hpp"
#include "common/storage/versioned_file.hpp"

// The formats of saved campaigns. A reader returns nothing for a file that is missing or invalid. An invalid
// file is reported in `warnings`, and is not deleted.

namespace buckshot::server {

std::optional<SavedRun> read_saved_run(const std::filesystem::path& file, storage::Warnings& warnings);
/// Returns whether it succeeded.
bool write_saved_run(const std::filesystem::path& file, const SavedRun& run, storage::Warnings& warnings);

/// Reads the recovery.toml in which release 0.1.0 kept its one recovery point. It is never written.
std::optional<SavedRun> read_recovery_file(const std::filesystem::path& file, storage::Warnings& warnings);

} // namespace buckshot::server
