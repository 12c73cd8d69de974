#pragma once

#include "common/platform/files.hpp"
#include "common/storage/toml_reader.hpp"

#include <filesystem>

namespace buckshot::storage {

/// $XDG_DATA_HOME/spider-buckshot, or else ~/.local/share/spider-buckshot. The first save creates it.
std::filesystem::path default_data_directory();

/// A hand-written configuration file. Both functions throw a UsageError that names the file, and the line if
/// there is one.
struct ConfigFile {
    std::string name;
    std::string text;

    static ConfigFile read(const std::filesystem::path& file);
    [[nodiscard]] Table parse() const;
};

/// What happens to a file that cannot be parsed.
enum class IfDamaged : std::uint8_t {
    set_aside, ///< It is renamed to NAME.damaged-N, and the next save starts a new file.
    leave,     ///< It stays for its owner to repair, and nothing is saved to it.
};

/// A TOML file that the game saves for the user. Its last line is `version = N`, so truncation at any
/// point is detected. Callers never see that key.
///
/// File and disk errors are reported in `warnings`, never thrown. A file that is from a newer version or
/// cannot be read is left untouched.
struct VersionedFile {
    std::filesystem::path path;
    int version = 1;
    IfDamaged if_damaged = IfDamaged::set_aside;
    Readers readers = Readers::usual;
    std::size_t max_bytes = max_file_bytes;

    /// The file's contents; empty if it is missing or unusable.
    [[nodiscard]] Table load(Warnings& warnings) const;

    /// Locks out other programs, reads the file again, lets `change` edit its current contents,
    /// and replaces it atomically. Returns whether it was saved.
    bool update(Warnings& warnings, const std::function<void(Table&)>& change) const;

    /// The two halves of a strict load, which takes no lock and changes nothing. Unlike the functions above,
    /// they throw a UsageError that names the file and the cause. The text is nullopt if there is no file.
    [[nodiscard]] std::optional<std::string> read_text() const;
    [[nodiscard]] Table parse(std::string_view text) const;
};

} // namespace buckshot::storage
