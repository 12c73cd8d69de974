#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace buckshot {

inline constexpr std::size_t max_site_bytes = 64 * 1024 * 1024;
inline constexpr std::size_t max_site_files = 32;

struct SiteFile {
    std::string_view content_type;
    std::string contents;
    std::string gzipped{}; ///< Empty until the site is compressed, or if that would save nothing.
    std::string etag{};    ///< With its quotes. Empty until the site is compressed.
};

/// The browser game's files, by name. They are held in memory, so no request ever names a path on disk.
using Site = std::map<std::string, SiteFile, std::less<>>;

/// The installed site, or else the one that was built in this program's checkout, if there is either.
std::optional<std::filesystem::path> find_web_root();
/// The same, for a program that is in `program_directory`.
std::optional<std::filesystem::path> find_web_root(const std::filesystem::path& program_directory);

/// Reads the game's own files from `root`, or from `find_web_root` if that is empty, and ignores all others.
/// Throws a RuntimeError if there is no site, it is too large, or one of its files is a link to elsewhere.
Site load_site(const std::filesystem::path& root);

} // namespace buckshot
