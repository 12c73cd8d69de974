#pragma once

#include "common/game/state/match_settings.hpp"
#include "common/game/state/recovery_point.hpp"
#include "common/net/network.hpp"
#include "common/net/transport.hpp"

#include <filesystem>
#include <memory>

namespace buckshot {

/// The recovery point that a data directory holds, if any. Adds a line to `warnings` for each fault in it.
std::optional<RecoveryPoint> load_recovery_point(const std::filesystem::path& data_dir,
                                                 std::vector<std::string>& warnings);
/// For --continue. Throws a Failure that says why there is none.
RecoveryPoint require_recovery_point(const std::filesystem::path& data_dir);

/// The same server that runs dedicated, inside the client: for solo play and for hosting.
class EmbeddedServer {
public:
    enum class Drive : std::uint8_t {
        own_thread,
        by_caller, ///< Through `update`, so that a test can hand it the time.
    };

    /// Without `listen` it opens no socket. Throws a Failure if the port cannot be had.
    /// Recovery points are stored in `data_dir`.
    EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                   const Network& network, Drive drive = Drive::own_thread,
                   const std::filesystem::path& data_dir = {});
    /// Tells everyone that the host has left.
    ~EmbeddedServer();

    /// The local player's end of an in-memory link to it.
    [[nodiscard]] std::unique_ptr<Transport> connect();
    /// The UDP port, if it listens.
    [[nodiscard]] std::uint16_t port() const;
    /// Does nothing while it has a thread of its own.
    void update(Instant now);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot
