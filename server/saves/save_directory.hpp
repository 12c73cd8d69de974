#pragma once

#include "server/saves/save_file.hpp"

namespace buckshot::server {

/// The saved campaigns in a data directory, newest first. Each is one file in its `saves` folder. Release
/// 0.1.0's recovery point is among them until it has been continued, and is then replaced by that run.
std::vector<SavedRun> list_saved_runs(const std::filesystem::path& data_dir, storage::Warnings& warnings);

/// The run for --continue: the newest of this kind, or else the newest of any kind. If there is none, throws
/// a RuntimeError that says why.
SavedRun require_saved_run(const std::filesystem::path& data_dir, SaveKind kind, storage::Warnings& warnings);

/// One server's access to the saves in a data directory. Every call may wait for the disk.
class SaveDirectory {
public:
    /// When a new run is stored, the others of its kind are deleted except for the newest, the furthest
    /// autosaves and the furthest recovery points. So a few false starts cannot cost a long campaign.
    static constexpr std::size_t newest_kept = 8;
    static constexpr std::size_t furthest_kept = 4;

    SaveDirectory(std::filesystem::path data_dir, SaveKind kind);
    ~SaveDirectory();
    SaveDirectory(const SaveDirectory&) = delete;
    SaveDirectory& operator=(const SaveDirectory&) = delete;

    /// Marks a run as the one that this server plays, until the next claim or the end of the process. Returns
    /// false if another server has claimed it.
    bool claim(RunId id);
    /// Claims and returns the newest autosave of this kind that resumes with `settings`, if there is one.
    /// With `player`, it must have that player in it.
    std::optional<SavedRun> claim_matching(std::string_view settings,
                                           const std::optional<IdentityKey>& player,
                                           storage::Warnings& warnings);
    [[nodiscard]] std::optional<SavedRun> read(RunId id, storage::Warnings& warnings) const;
    /// Stores a run with this kind and the current time, or deletes it if it is empty. Returns whether that
    /// succeeded.
    bool store(SavedRun run, storage::Warnings& warnings);

    [[nodiscard]] SaveKind kind() const { return kind_; }

private:
    void release();
    void delete_surplus();

    std::filesystem::path data_dir_;
    SaveKind kind_;
    RunId claimed_ = RunId::none;
    std::unique_ptr<storage::FileLock> lock_;
};

} // namespace buckshot::server
