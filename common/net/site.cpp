#include "common/net/site.hpp"

#include "common/base/error.hpp"
#include "common/platform/files.hpp"

#include <fmt/format.h>

#include <array>

namespace buckshot {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view how_to_build = "build it with ./run web --build, or name one with --web-root";
constexpr std::string_view javascript_type = "text/javascript; charset=utf-8";

/// Returns nothing for a file that is not part of the site.
std::optional<std::string_view> content_type_of(std::string_view name) {
    constexpr auto known = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"index.html", "text/html; charset=utf-8"},
        {"page.css", "text/css; charset=utf-8"},
        {"page.js", javascript_type},
        {"ticker.js", javascript_type},
        {"service-worker.js", javascript_type},
        {"licences.txt", "text/plain; charset=utf-8"},
        {"game.wasm", "application/wasm"},
        {"manifest.webmanifest", "application/manifest+json"},
    });
    for (const auto& [known_name, type] : known) {
        if (name == known_name) {
            return type;
        }
    }
    if (name.starts_with("icon") && name.ends_with(".png")) {
        return "image/png";
    }
    return std::nullopt;
}

bool holds_site(const fs::path& root) {
    std::error_code ignored;
    return fs::exists(root / "index.html", ignored) && fs::exists(root / "game.wasm", ignored);
}

/// `root` must be canonical.
Site read_site_files(const fs::path& root) {
    Site site;
    std::size_t bytes_left = max_site_bytes;
    for (const fs::directory_entry& entry : fs::directory_iterator(root)) {
        const std::string name = entry.path().filename().string();
        const std::optional<std::string_view> type = content_type_of(name);
        if (!type) {
            continue;
        }
        const fs::path file = fs::canonical(entry.path());
        if (file.parent_path() != root || !fs::is_regular_file(file)) {
            throw RuntimeError(fmt::format("will not serve {}: it is not a plain file in that directory",
                                           entry.path().string()));
        }
        if (site.size() == max_site_files || fs::file_size(file) > bytes_left) {
            throw RuntimeError(fmt::format("will not serve {}: a site has at most {} files and {} MiB",
                                           root.string(), max_site_files, max_site_bytes >> 20U));
        }
        site[name] = {*type, storage::read_file(file, bytes_left)};
        bytes_left -= site[name].contents.size();
    }
    return site;
}

} // namespace

std::optional<fs::path> find_web_root() {
    const fs::path directory = storage::program_directory();
    return directory.empty() ? std::nullopt : find_web_root(directory);
}

std::optional<fs::path> find_web_root(const fs::path& program_directory) {
    // A checkout has its programs in build/bin or build/headless/bin, and its site in build/web/site.
    for (const char* const place : {"../share/spider-buckshot-server/web", "../share/spider-buckshot/web",
                                    "../web/site", "../../web/site"}) {
        if (fs::path root = (program_directory / place).lexically_normal(); holds_site(root)) {
            return root;
        }
    }
    return std::nullopt;
}

Site load_site(const fs::path& root) {
    const std::optional<fs::path> chosen = root.empty() ? find_web_root() : root;
    if (!chosen) {
        throw RuntimeError(fmt::format("--web needs the browser game's site; {}", how_to_build));
    }
    if (!holds_site(*chosen)) {
        throw RuntimeError(fmt::format("found no site with index.html and game.wasm in {}; {}",
                                       chosen->string(), how_to_build));
    }
    try {
        return read_site_files(fs::canonical(*chosen));
    } catch (const std::system_error& error) {
        throw RuntimeError(
            fmt::format("cannot read the site in {}: {}", chosen->string(), error.code().message()));
    }
}

} // namespace buckshot
