#pragma once

#include "common/nat/hosting_status.hpp"

namespace buckshot::server {

/// Makes a listening server's invite, and takes guests' replies to it.
class Invites {
public:
    Invites() = default;
    Invites(const Invites&) = delete;
    Invites& operator=(const Invites&) = delete;
    virtual ~Invites() = default;

    virtual void set_secret(const InviteSecret& secret) = 0;
    /// Until this is on, nothing is sent to the router or to a STUN server.
    virtual void set_internet(bool on) = 0;
    /// Puts another invite on show, if each guest needs one of their own. The last one stays good.
    virtual void next_invite() {}
    /// Starts to open the way for the guest whose reply is in `text`. Throws a UsageError that says why not.
    virtual void accept_reply(std::string_view text, Instant now) = 0;

    /// Handles a connectionless datagram from the server's UDP port, if it has one.
    virtual void receive(const Datagram& /*datagram*/, Instant /*now*/) {}
    virtual void update(Instant now) = 0;
    [[nodiscard]] virtual const HostingStatus& status() const = 0;
};

} // namespace buckshot::server
