#pragma once

#include "common/platform/thread.hpp"
#include "server/saves/save_directory.hpp"

#include <deque>

namespace buckshot::server {

/// Stores runs on another thread, so that a slow disk never holds up a tick. While one is being written, a
/// run that changes several times waits only once, in its latest state.
class SaveWriter {
public:
    struct Result {
        SavedRun run;
        bool asked_for = false; ///< Someone is waiting to hear that it was stored.
        bool stored = false;
        storage::Warnings warnings;
    };
    /// Called by `poll` and `finish`, on their caller's thread.
    using Report = std::function<void(const Result&)>;

    SaveWriter(const std::filesystem::path& data_dir, SaveKind kind, Report report);
    /// Writes what is waiting, and reports nothing.
    ~SaveWriter();
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;

    void store(SavedRun run, bool asked_for);
    /// Whether a run is waiting behind the one that is being written or reported.
    [[nodiscard]] bool has_more() const { return !waiting_.empty(); }
    /// Reports a write that has finished, and starts the next. Never waits.
    void poll() { worker_.poll(); }
    /// Waits until everything is written.
    void finish() { worker_.finish(); }
    /// Waits until everything is written, so that the caller's thread may use the directory.
    SaveDirectory& directory();

private:
    void write_next();

    SaveDirectory directory_;
    Report report_;
    std::deque<Result> waiting_;
    std::optional<Result> writing_; ///< Belongs to the worker's thread until it is reported.
    BackgroundWorker worker_;
};

} // namespace buckshot::server
