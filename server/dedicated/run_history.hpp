#pragma once

#include "common/platform/thread.hpp"
#include "server/app/server.hpp"

#include <map>

namespace buckshot::dedicated {

/// Adds a line of JSON to history.jsonl in the data directory for each run, on another thread.
class RunHistory {
public:
    /// A file of this size is renamed to history.old.jsonl, which replaces the one before.
    static constexpr std::uintmax_t max_file_bytes = 16 * 1024 * 1024;
    /// Of the people and bots who come and go in one run, the first this many are recorded.
    static constexpr std::size_t max_players = 64;

    RunHistory(server::Server& server, std::filesystem::path data_dir, server::Log log,
               WallClock clock = wall_time);
    ~RunHistory();
    RunHistory(const RunHistory&) = delete;
    RunHistory& operator=(const RunHistory&) = delete;

    /// Call after each server update, so that those who leave before the end are remembered.
    void update();
    /// Waits until everything is written.
    void finish() { worker_.finish(); }

private:
    struct Player {
        LobbyPlayer results;
        IdentityKey key;
    };

    void note_players();
    void record();

    server::Server& server_;
    std::filesystem::path data_dir_;
    server::Log log_;
    WallClock clock_;
    std::map<PlayerId, Player> players_; ///< Of the run in progress.
    BackgroundWorker worker_;
};

} // namespace buckshot::dedicated
