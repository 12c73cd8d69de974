#pragma once

#include "common/game/state/checkpoint.hpp"
#include "common/game/state/match_settings.hpp"
#include "common/net/network.hpp"
#include "common/net/transport.hpp"

#include <filesystem>
#include <memory>

namespace buckshot {

/// The recovery point that a data directory holds, if any. Adds a line to `warnings` for each fault in it.
std::optional<Checkpoint> load_recovery_point(const std::filesystem::path& data_dir,
                                              std::vector<std::string>& warnings);
/// Loads the recovery point for --continue. If there is none, throws a RuntimeError that says why.
Checkpoint require_recovery_point(const std::filesystem::path& data_dir);

/// Runs the dedicated server's code inside the client, for solo play and for hosting (a listen server).
class EmbeddedServer {
public:
    enum class Drive : std::uint8_t {
        own_thread,
        by_caller, ///< The caller calls `update`, so that a test can control the time.
    };

    /// Opens no socket unless `listen` is given. Throws a RuntimeError if the port cannot be bound.
    /// Recovery points are stored in `data_dir`.
    EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                   const Network& network, Drive drive = Drive::own_thread,
                   const std::filesystem::path& data_dir = {});
    /// Notifies every client that the host has left.
    ~EmbeddedServer();

    /// Returns an in-memory transport to this server, for the local player.
    [[nodiscard]] std::unique_ptr<Transport> connect();
    /// The UDP port, or 0 if the server is not listening.
    [[nodiscard]] std::uint16_t port() const;
    /// Does nothing with `Drive::own_thread`.
    void update(Instant now);
    /// The message of the exception that stopped the server, if one has.
    [[nodiscard]] std::optional<std::string> failure() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot
