#pragma once

#include "common/nat/hosting_status.hpp"
#include "server/net/log.hpp"

namespace buckshot::dedicated {

/// Lines that say which ways in are open and what to do about it, and last of all the invite.
std::vector<std::string> describe_hosting(const HostingStatus& status);
std::string describe_reply(const ReplyStatus& reply, std::uint16_t port);

/// Logs the invite once it is known, and again if it or the ways in change. Also logs what comes of each
/// reply.
class HostingLog {
public:
    explicit HostingLog(server::Log log) : log_(std::move(log)) {}

    void update(const HostingStatus& status);

private:
    server::Log log_;
    HostingStatus seen_;
    std::vector<std::string> logged_;
};

} // namespace buckshot::dedicated
