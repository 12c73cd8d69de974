#pragma once

#include "common/storage/toml_reader.hpp"

#include <filesystem>

namespace buckshot::storage {

/// $XDG_DATA_HOME/spider-buckshot, or else ~/.local/share/spider-buckshot. The first save makes it.
std::filesystem::path default_data_directory();

/// Reads a file that a person wrote and no program changes. Throws a UsageError that names the file,
/// and the line if there is one.
Table read_config(const std::filesystem::path& file);

/// A file that a program keeps for the user. Its last line is `version = N`, so a file cut short
/// anywhere is known to be. Callers never see that key.
///
/// Trouble with the file or the disk is told in `warnings`, never thrown. A damaged file is set aside
/// under a new name; one that is from a newer version or cannot be read is left untouched.
struct VersionedFile {
    std::filesystem::path path;
    int version = 1;

    /// What the file holds; empty if it is missing or of no use.
    [[nodiscard]] Table load(Warnings& warnings) const;

    /// Locks out other programs, reads the file again, lets `change` edit what it holds now, and
    /// replaces it atomically. Returns whether it was saved.
    bool update(Warnings& warnings, const std::function<void(Table&)>& change) const;
};

} // namespace buckshot::storage
