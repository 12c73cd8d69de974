#pragma once

#include "common/game/match.hpp"
#include "common/net/transport.hpp"

#include <memory>

namespace buckshot {

/// The same server that runs dedicated, inside the client: for solo play and for hosting.
class EmbeddedServer {
public:
    enum class Drive : std::uint8_t {
        own_thread,
        by_caller, ///< Through `update`, so that a test can hand it the time.
    };

    /// Without `listen` it opens no socket. Throws a Failure if the port cannot be had.
    EmbeddedServer(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                   Drive drive = Drive::own_thread);
    /// Tells everyone that the host has left.
    ~EmbeddedServer();

    /// The local player's end of an in-memory link to it.
    [[nodiscard]] std::unique_ptr<Transport> connect();
    /// The UDP port, if it listens.
    [[nodiscard]] std::uint16_t port() const;
    /// Does nothing while it has a thread of its own.
    void update(Instant now);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace buckshot
