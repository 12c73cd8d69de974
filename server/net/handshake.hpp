#pragma once

#include "common/protocol/invite/invite.hpp"
#include "server/net/connection.hpp"

#include <deque>
#include <map>

namespace buckshot::server {

/// The server's side of the handshake: an ephemeral key exchange that both ends sign with their lasting
/// identities, with a password or an invite's secret as a pre-shared key. All of its messages use the
/// reliable channel.
///
///     client                                         server
///     Hello: version, ephemeral key            -->
///                                              <--   Challenge: ephemeral key, salt, needs_password,
///                                                               identity, signature
///     Join: name, identity, signature          -->
///           (encrypted)                        <--   Welcome: player id, seat (encrypted)
///
/// The server can send an unencrypted ConnectionDenied in place of either reply. This class handles Hello and
/// Join. Connections then checks the bans, finds a seat and sends Welcome.
///
/// The pre-shared key is mixed into the session keys (see secure_channel.hpp), so a Join that decrypts proves
/// that the client knows it. The client does not say which it has, and the server tries each. Each signature
/// covers all that came before it (see transcript.hpp), and the server's ephemeral key is new for each
/// connection, so a replayed or relayed handshake fails. No other message is accepted before Join. Hellos and
/// wrong passwords are rate-limited per address, in a table of bounded size. In-process clients skip the
/// password and the limits.
///
/// Cost: two round trips after the transport connects; per Hello, a key generation, a signature, and a key
/// exchange for each pre-shared key; and a verification per Join. The slow password hash runs only when the
/// password is set.
class Handshake {
public:
    /// Nothing yet, or a Join whose password and signature are good, or why to refuse the client.
    using Result = std::variant<std::monostate, Join, DisconnectReason>;

    Handshake(const Identity& identity, std::string_view password);

    /// A handshake in progress finishes with the old password.
    void set_password(std::string_view password);
    /// A player who joined with one of the last few secrets can still come back to their seat with it.
    void set_invite_secret(const InviteSecret& secret);
    /// With this on, having no password does not let everyone in.
    void set_invite_only(bool on) { invite_only_ = on; }
    [[nodiscard]] bool has_password() const { return has_password_; }
    [[nodiscard]] bool needs_invite() const { return invite_only_ && !has_password_; }
    /// Handles a packet from a connection that has not yet sent its Join.
    Result receive(Connection& connection, const NetEvent& packet, Instant now);

private:
    struct AddressLimits {
        /// Each join is announced to everyone, so the rate is low. The burst is enough for many players
        /// behind one router.
        TokenBucket hellos{1, 48};
        TokenBucket guesses{0.2F, 5};
    };

    Result handle_hello(Connection& connection, ByteView bytes, Instant now);
    Result handle_join(Connection& connection, ByteView packet, Instant now);
    AddressLimits& limits_of(Ip address, Instant now);

    Identity identity_;
    bool has_password_ = false;
    Salt salt_{};
    SecretKey password_{};
    bool invite_only_ = false;
    std::deque<SecretKey> invite_keys_; ///< The current one, and then those that it has replaced.
    std::map<IpRange, AddressLimits> limits_;
    AddressLimits overflow_limits_; ///< Shared by all addresses that do not fit in `limits_`.
};

} // namespace buckshot::server
