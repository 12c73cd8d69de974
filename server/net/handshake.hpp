#pragma once

#include "server/net/connection.hpp"

#include <map>

namespace buckshot::host {

/// Takes a connection through the handshake, and slows down addresses that keep failing it.
class Gate {
public:
    explicit Gate(std::string_view password);

    [[nodiscard]] bool locked() const { return locked_; }
    /// Handles a packet from a connection that is not yet admitted, closing it if need be.
    /// Returns its request once it has shown that it knows the password.
    std::optional<Join> receive(Connection& connection, const NetEvent& packet, Instant now);

private:
    struct Record {
        /// Each join is announced to everyone, so they are slow once a household has had its share.
        TokenBucket greetings{1, 48};
        TokenBucket guesses{0.2F, 5};
    };

    void greet(Connection& connection, ByteView bytes, Instant now);
    Record& record_of(Ip address, Instant now);

    bool locked_;
    Salt salt_{};
    SecretKey password_{};
    std::map<Ip, Record> records_;
    Record strangers_; ///< Shared by those for whom there is no room in `records_`.
};

} // namespace buckshot::host
