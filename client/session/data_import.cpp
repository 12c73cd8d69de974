#include "client/session/data_import.hpp"

#include "client/embedded/embedded_server.hpp"
#include "client/profile/profile.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/identity/identity_file.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

namespace fs = std::filesystem;

constexpr auto player_file_stems =
    std::to_array<std::string_view>({"settings", "scores", "achievements", "journal", "identity", "hosting",
                                     "servers", "recent-invites", "recovery"});
/// A saved campaign is named by its run's id, in hexadecimal.
constexpr std::size_t save_stem_length = 16;
constexpr std::size_t max_shown_name_length = 40;

/// Where a file of this name belongs in a data directory. A second download, "scores (1).toml", counts too.
std::optional<std::string> place_of(std::string_view name) {
    const std::string stem(name.substr(0, name.find_first_of(" (.")));
    if (std::ranges::count(player_file_stems, stem) > 0) {
        return stem + ".toml";
    }
    const bool is_save =
        stem.size() == save_stem_length && stem.find_first_not_of("0123456789abcdef") == std::string::npos;
    return is_save ? std::optional("saves/" + stem + ".toml") : std::nullopt;
}

} // namespace

DataImport::DataImport(std::span<const NamedFile> chosen, const fs::path& scratch) {
    for (const NamedFile& file : chosen) {
        const std::string name = file.name.substr(file.name.find_last_of("/\\") + 1);
        // macOS adds a hidden twin of each file to a zip.
        if (name.starts_with('.') || !(name.ends_with(".toml") || name.ends_with(".toml.txt"))) {
            continue;
        }
        const std::optional<std::string> place = place_of(name);
        if (!place) {
            skipped_.push_back(clean_text(name, max_shown_name_length));
        } else if (std::ranges::count(files_, *place, &NamedFile::name) > 0) {
            throw UsageError(fmt::format("there are two copies of {}; choose one", *place));
        } else {
            files_.push_back({*place, file.contents});
        }
    }
    if (files_.empty()) {
        throw UsageError("none of these is one of the game's files, such as settings.toml or scores.toml");
    }
    check(scratch);
}

void DataImport::check(const fs::path& scratch) const {
    install(scratch);
    std::vector<std::string> faults = profile::Profile(scratch).take_warnings();
    load_saved_runs(scratch, faults);
    try {
        load_identity_secret(scratch, faults);
    } catch (const RuntimeError& error) {
        faults.emplace_back(error.what());
    }
    fs::remove_all(scratch);
    if (!faults.empty()) {
        std::string fault = faults.front();
        const std::string folder = (scratch / "").string();
        for (std::size_t at = fault.find(folder); at != std::string::npos; at = fault.find(folder)) {
            fault.erase(at, folder.size());
        }
        throw UsageError("nothing was imported. " + fault);
    }
}

void DataImport::install(const fs::path& data_dir) const {
    for (const NamedFile& file : files_) {
        const fs::path path = data_dir / file.name;
        try {
            storage::create_private_directories(path.parent_path());
            const storage::DirectoryLock lock(path.parent_path());
            if (fs::exists(path) && storage::read_file(path, file.contents.size() + 1) != file.contents) {
                fs::copy_file(path, fs::path(path) += ".replaced", fs::copy_options::overwrite_existing);
            }
            storage::replace_file(path, file.contents, storage::Readers::owner);
        } catch (const std::system_error& error) {
            throw RuntimeError(fmt::format("cannot write {}: {}", file.name, error.code().message()));
        }
    }
}

} // namespace buckshot::app
