#pragma once

#include "server/match/match.hpp"
#include "server/net/connections.hpp"
#include "server/saves/save_writer.hpp"

namespace buckshot::server {

/// Connects a server's match to the disk: resumes a saved campaign, stores each change to it, and tells the
/// players how that went.
class CampaignSaves {
public:
    CampaignSaves(Match& match, Roster& roster, Connections& connections, Log log)
        : match_(match), roster_(roster), connections_(connections), log_(std::move(log)) {}

    /// Until this is called, a campaign is kept in memory only.
    void open(const std::filesystem::path& data_dir, SaveKind kind);
    /// Makes the next run continue `run`, as it is now stored. It goes on as a copy, and leaves the stored
    /// run as it is, if that belongs to another kind of server or is being played elsewhere.
    void resume(SavedRun run);
    /// Resumes the newest autosave that this kind of server made with the same match settings, if any. With
    /// `player`, it must have that player in it.
    bool resume_matching(const std::optional<IdentityKey>& player = std::nullopt);
    /// Call when someone takes a seat. If the lobby is theirs, and others have played since they left their
    /// campaign, this brings it back. It reads the disk, but only while no run is in progress.
    void on_arrival(const IdentityKey& player);
    /// Is given the cause if the campaign was not stored.
    using OnSaved = std::function<void(const std::optional<std::string>& error)>;
    /// Stores the campaign now, announces the result, and calls `on_saved`.
    void save(OnSaved on_saved);

    /// Call after each tick. Never waits for the disk.
    void on_tick();
    /// Call once per server update. Never waits for the disk.
    void update();
    /// Stores the campaign in progress, and waits until everything is written.
    void finish();

private:
    void store(const SavedRun& run, bool asked_for);
    void report(const SaveWriter::Result& result);

    Match& match_;
    Roster& roster_;
    Connections& connections_;
    Log log_;
    bool failing_ = false; ///< So that a full disk is announced once, and not at every wave.
    std::vector<OnSaved> on_saved_;
    std::optional<SaveWriter> writer_;
};

} // namespace buckshot::server
