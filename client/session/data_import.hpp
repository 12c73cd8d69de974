#pragma once

#include "client/session/page.hpp"

#include <filesystem>
#include <span>

namespace buckshot::app {

/// Files from another copy of the game, checked and ready to go into a data directory.
class DataImport {
public:
    /// Picks out the game's files by their names, in whatever folders they came, and reads each as the game
    /// would. For that it makes the folder `scratch`, and removes it again. Throws a UsageError that names
    /// the cause if one of them is damaged or from a newer game, or if there are none.
    DataImport(std::span<const NamedFile> chosen, const std::filesystem::path& scratch);

    /// The files that will be written, with their names relative to the data directory.
    [[nodiscard]] std::span<const NamedFile> files() const { return files_; }
    /// The names of the TOML files that will not be.
    [[nodiscard]] std::span<const std::string> skipped() const { return skipped_; }

    /// A file that is replaced stays beside the new one, as NAME.replaced. Throws a RuntimeError on failure.
    void install(const std::filesystem::path& data_dir) const;

private:
    void check(const std::filesystem::path& scratch) const;

    std::vector<NamedFile> files_;
    std::vector<std::string> skipped_;
};

} // namespace buckshot::app
