#include "common/net/host_locator.hpp"

#include <fmt/format.h>

namespace buckshot {

HostLocator::HostLocator(const Network& network, Endpoint server, Ip bind)
    : network_(network), server_(std::move(server)), bind_(bind), lookup_(network.look_up(server_.host)) {}

void HostLocator::update(Instant now) {
    if (status_.step == SearchStep::finished) {
        return;
    }
    started_ = started_.value_or(now);
    if (std::optional<std::vector<Ip>> addresses = lookup_()) {
        choose_paths(std::move(*addresses));
    } else if (now - *started_ > lookup_timeout) {
        fail(fmt::format("The look-up of {} took more than {} s. Check this machine's connection and its DNS "
                         "settings, or use an IP address.",
                         server_.host, lookup_timeout / 1s));
    }
}

void HostLocator::choose_paths(std::vector<Ip> addresses) {
    if (addresses.empty()) {
        fail(fmt::format("Unknown host: {}.", to_string(server_)));
        return;
    }
    const std::vector<LocalAddress> own = network_.local_addresses(bind_);
    const bool has_ipv6 = std::ranges::any_of(own, [](const LocalAddress& each) { return !each.ip.is_v4(); });
    const bool first_is_v4 = addresses.front().is_v4();
    std::erase_if(addresses, [&](Ip ip) {
        return !can_reach(bind_, ip) || (!ip.is_v4() && !ip.is_loopback() && !has_ipv6);
    });
    if (addresses.empty()) {
        const std::string_view family = first_is_v4 ? "IPv4" : "IPv6";
        fail(bind_ == Ip{} ? fmt::format("{} is on {}, which this machine does not have. Ask the host for an "
                                         "invite, or for an IPv4 address.",
                                         server_.host, family)
                           : fmt::format("{} is on {}, which --bind {} cannot reach.", server_.host, family,
                                         to_string(bind_)));
        return;
    }
    // The families take turns, so that a broken one delays the other by only one attempt (RFC 8305).
    for (bool v4 = addresses.front().is_v4(); !addresses.empty() && paths_.size() < max_paths; v4 = !v4) {
        if (const auto next = std::ranges::find(addresses, v4, &Ip::is_v4); next != addresses.end()) {
            paths_.push_back({{*next, server_.port}});
            addresses.erase(next);
        }
    }
    status_ = {};
}

} // namespace buckshot
