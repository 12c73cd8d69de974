#pragma once

#include "server/net/connection.hpp"

#include <map>

namespace buckshot::server {

/// Takes a connection through the handshake, and slows down addresses that keep failing it.
class Handshake {
public:
    explicit Handshake(std::string_view password);

    [[nodiscard]] bool locked() const { return locked_; }
    /// Handles a packet from a connection that is not yet admitted, closing it if need be.
    /// Returns its request once it has shown that it knows the password.
    std::optional<Join> receive(Connection& connection, const NetEvent& packet, Instant now);

private:
    struct AddressLimits {
        /// Each join is announced to everyone, so they are slow once a household has had its share.
        TokenBucket hellos{1, 48};
        TokenBucket guesses{0.2F, 5};
    };

    void handle_hello(Connection& connection, ByteView bytes, Instant now);
    AddressLimits& limits_of(Ip address, Instant now);

    bool locked_;
    Salt salt_{};
    SecretKey password_{};
    std::map<Ip, AddressLimits> limits_;
    AddressLimits overflow_limits_; ///< Shared by those for whom there is no room in `limits_`.
};

} // namespace buckshot::server
