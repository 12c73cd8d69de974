#pragma once

#include "server/net/connection.hpp"

#include <map>

namespace buckshot::server {

/// The server's side of the handshake: an ephemeral key exchange, with an optional password as a pre-shared
/// key. All of its messages use the reliable channel.
///
///     client                                   server
///     Hello: version, public key         -->
///                                        <--   Challenge: public key, salt, needs_password
///     Join: name, token (encrypted)      -->
///                                        <--   Welcome: player id, token (encrypted)
///
/// The server can send an unencrypted ConnectionDenied in place of either reply. This class handles Hello and
/// Join. Connections then checks the bans, finds a player slot and sends Welcome.
///
/// The password is mixed into the session keys (see secure_channel.hpp), so a Join that decrypts proves that
/// the client knows it. The server's key pair is new for each connection, so a replayed handshake fails. No
/// other message is accepted before Join. Hellos and wrong passwords are rate-limited per IP address, in a
/// table of bounded size. In-process clients skip the password and the limits.
///
/// Cost: two round trips after the transport connects, and one key generation and key exchange per Hello. The
/// slow password hash runs on the server only once, in the constructor.
class Handshake {
public:
    explicit Handshake(std::string_view password);

    [[nodiscard]] bool has_password() const { return has_password_; }
    /// Handles a packet from a connection that is not yet admitted, and closes the connection on failure.
    /// Returns the Join request once the client has proved that it knows the password.
    std::optional<Join> receive(Connection& connection, const NetEvent& packet, Instant now);

private:
    struct AddressLimits {
        /// Each join is announced to everyone, so the rate is low. The burst is enough for many players
        /// behind one router.
        TokenBucket hellos{1, 48};
        TokenBucket guesses{0.2F, 5};
    };

    void handle_hello(Connection& connection, ByteView bytes, Instant now);
    AddressLimits& limits_of(Ip address, Instant now);

    bool has_password_;
    Salt salt_{};
    SecretKey password_{};
    std::map<Ip, AddressLimits> limits_;
    AddressLimits overflow_limits_; ///< Shared by all addresses that do not fit in `limits_`.
};

} // namespace buckshot::server
