#pragma once

#include "common/nat/hosting_status.hpp"
#include "server/net/log.hpp"

namespace buckshot::dedicated {

/// Lines that say which ways in are open and what to do about it, then the invite, and then any link for
/// browsers.
std::vector<std::string> describe_hosting(const HostingStatus& status);
/// The link in the line of `describe_hosting` that gives it, and "" for any other of its lines.
std::string_view link_in(std::string_view line);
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
