#include "server/saves/save_directory.hpp"

#include "common/base/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <span>

namespace buckshot::server {
namespace {

namespace fs = std::filesystem;

fs::path saves_folder(const fs::path& data_dir) {
    return data_dir / "saves";
}

fs::path file_of(const fs::path& data_dir, RunId id, std::string_view extension = "toml") {
    return saves_folder(data_dir) / fmt::format("{:016x}.{}", static_cast<std::uint64_t>(id), extension);
}

/// Leaves out any copy that someone has made of a file, since the run is stored under its own id only.
std::vector<SavedRun> read_saves_folder(const fs::path& data_dir, storage::Warnings& warnings) {
    std::vector<SavedRun> runs;
    std::error_code error;
    for (fs::directory_iterator entry(saves_folder(data_dir), error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() != ".toml") {
            continue;
        }
        if (std::optional<SavedRun> run = read_saved_run(entry->path(), warnings)) {
            if (const fs::path own_name = file_of(data_dir, run->id).filename();
                entry->path().filename() == own_name) {
                runs.push_back(std::move(*run));
            } else {
                warnings.push_back(fmt::format("{} is not used: this run's file must be called {}.",
                                               entry->path().string(), own_name.string()));
            }
        }
    }
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
        warnings.push_back(
            fmt::format("Cannot read {}: {}.", saves_folder(data_dir).string(), error.message()));
    }
    return runs;
}

/// Adds to `kept` the runs whose `point` is at the highest waves, and among equals the newest.
void keep_furthest(std::vector<SavedRun> runs, std::optional<Checkpoint> SavedRun::* point,
                   std::set<RunId>& kept) {
    const auto wave_of = [point](const SavedRun& run) {
        return (run.*point).value_or(Checkpoint{.wave = 0}).wave;
    };
    std::erase_if(runs, [&](const SavedRun& run) { return wave_of(run) == 0; });
    std::ranges::sort(runs, std::greater{},
                      [&](const SavedRun& run) { return std::pair(wave_of(run), run.saved_at); });
    for (const SavedRun& run : std::span(runs).first(std::min(runs.size(), SaveDirectory::furthest_kept))) {
        kept.insert(run.id);
    }
}

} // namespace

std::vector<SavedRun> list_saved_runs(const fs::path& data_dir, storage::Warnings& warnings) {
    std::vector<SavedRun> runs = read_saves_folder(data_dir, warnings);
    if (std::optional<SavedRun> old = read_recovery_file(data_dir / "recovery.toml", warnings);
        old && std::ranges::count(runs, old->id, &SavedRun::id) == 0) {
        runs.push_back(std::move(*old));
    }
    std::ranges::sort(runs, std::greater{},
                      [](const SavedRun& run) { return std::pair(run.saved_at, run.id); });
    return runs;
}

SavedRun require_saved_run(const fs::path& data_dir, SaveKind kind, storage::Warnings& warnings) {
    const std::vector<SavedRun> runs = list_saved_runs(data_dir, warnings);
    if (runs.empty()) {
        // A misspelt key gives two warnings, an unknown key and a missing one, so report the first two.
        warnings.resize(std::min<std::size_t>(warnings.size(), 2));
        throw RuntimeError(warnings.empty() ? "there is no recovery point or autosave in " + data_dir.string()
                                            : fmt::format("{}", fmt::join(warnings, "; ")));
    }
    const auto own =
        std::ranges::find_if(runs, [kind](const SavedRun& run) { return run.kind.value_or(kind) == kind; });
    return own != runs.end() ? *own : runs.front();
}

SaveDirectory::SaveDirectory(fs::path data_dir, SaveKind kind)
    : data_dir_(std::move(data_dir)), kind_(kind) {}

SaveDirectory::~SaveDirectory() {
    release();
}

bool SaveDirectory::claim(RunId id) {
    if (id == claimed_) {
        return true;
    }
    std::unique_ptr<storage::FileLock> lock;
    try {
        lock = std::make_unique<storage::FileLock>(file_of(data_dir_, id, "lock"));
    } catch (const std::system_error&) {
        return true; // Where no lock can be made, nothing has been saved, or nothing can be.
    }
    if (!lock->held()) {
        return false;
    }
    release();
    lock_ = std::move(lock);
    claimed_ = id;
    return true;
}

std::optional<SavedRun> SaveDirectory::claim_matching(std::string_view settings,
                                                      const std::optional<IdentityKey>& player,
                                                      storage::Warnings& warnings) {
    for (const SavedRun& run : list_saved_runs(data_dir_, warnings)) {
        if (run.kind == kind_ && run.autosave && std::ranges::count(run.resume_with, settings) > 0 &&
            (!player || run.autosave->has_player(*player)) && claim(run.id)) {
            return run;
        }
    }
    return std::nullopt;
}

std::optional<SavedRun> SaveDirectory::read(RunId id, storage::Warnings& warnings) const {
    return read_saved_run(file_of(data_dir_, id), warnings);
}

bool SaveDirectory::store(SavedRun run, storage::Warnings& warnings) {
    const fs::path file = file_of(data_dir_, run.id);
    std::error_code error;
    const bool is_new = !fs::exists(file, error);
    if (run.empty()) {
        if (!is_new && !fs::remove(file, error)) {
            warnings.push_back(fmt::format("Cannot delete {}: {}.", file.string(), error.message()));
            return false;
        }
        return true;
    }
    run.kind = kind_;
    run.saved_at = std::chrono::system_clock::now();
    if (!write_saved_run(file, run, warnings)) {
        return false;
    }
    claim(run.id);
    if (is_new) {
        delete_surplus();
    }
    return true;
}

void SaveDirectory::release() {
    if (lock_) {
        std::error_code ignored;
        fs::remove(file_of(data_dir_, claimed_, "lock"), ignored);
    }
    lock_.reset();
    claimed_ = RunId::none;
}

void SaveDirectory::delete_surplus() {
    storage::Warnings reported_when_listed;
    std::vector<SavedRun> runs = list_saved_runs(data_dir_, reported_when_listed);
    std::erase_if(runs, [this](const SavedRun& run) { return run.kind != kind_; });
    std::set<RunId> kept;
    for (const SavedRun& run : std::span(runs).first(std::min(runs.size(), newest_kept))) {
        kept.insert(run.id);
    }
    keep_furthest(runs, &SavedRun::autosave, kept);
    keep_furthest(runs, &SavedRun::recovery, kept);
    for (const SavedRun& run : runs) {
        if (!kept.contains(run.id) && SaveDirectory(data_dir_, kind_).claim(run.id)) {
            std::error_code ignored;
            fs::remove(file_of(data_dir_, run.id), ignored);
        }
    }
}

} // namespace buckshot::server
