#include "common/nat/hosting_status.hpp"

#include "common/nat/obstacles.hpp"

#include <fmt/format.h>

namespace buckshot {
namespace {

bool is_mapped(const HostingStatus& status) {
    return status.mapping.state == PortMapping::State::mapped;
}

bool has_kind(const HostingStatus& status, NetworkKind kind) {
    return std::ranges::count(status.addresses, kind, &LocalAddress::kind) > 0;
}

/// The public IPv4 addresses that the router or STUN has given.
std::vector<SocketAddress> outer_addresses(const HostingStatus& status) {
    std::vector<SocketAddress> addresses;
    if (is_mapped(status)) {
        addresses.push_back(status.mapping.outer);
    }
    // With a mapping, STUN adds something only if traffic leaves by another way, such as a VPN.
    if (const auto& seen = status.stun.v4;
        seen && (!is_mapped(status) || seen->ip != status.mapping.outer.ip)) {
        // A port that was forwarded by hand has the server's own number, whatever STUN saw.
        addresses.push_back({seen->ip, status.port});
        if (status.stun.nat != NatKind::symmetric) {
            addresses.push_back(*seen);
        }
    }
    return addresses;
}

WayIn way_by_lan(const HostingStatus& status) {
    constexpr std::string_view name = "Same network";
    const LocalAddress& first = status.addresses.front();
    if (first.kind == NetworkKind::loopback) {
        return {name, Outlook::closed, "this machine only"};
    }
    return {name, Outlook::open,
            fmt::format("at {}{}", to_string(SocketAddress{first.ip, status.port}),
                        first.kind != NetworkKind::vpn && has_kind(status, NetworkKind::vpn) ? ", and by VPN"
                                                                                             : "")};
}

WayIn way_by_router(const HostingStatus& status) {
    constexpr std::string_view name = "Router";
    const PortMapping& mapping = status.mapping;
    if (find_public_address(status.addresses, true)) {
        return {name, Outlook::open, "not needed, as this machine has a public address"};
    }
    if (!status.internet) {
        return {name, Outlook::closed, "not asked"};
    }
    switch (mapping.state) {
    case PortMapping::State::mapped:
        return {name, Outlook::open,
                fmt::format("forwards {} by {}", to_string(mapping.outer), mapping.protocol)};
    case PortMapping::State::refused:
        return {name, Outlook::closed, fmt::format("would not forward a port by {}", mapping.protocol)};
    case PortMapping::State::carrier_nat:
        return {name, Outlook::closed, "is behind another router or a carrier's NAT"};
    case PortMapping::State::asking:
        return {name, Outlook::checking, "has been asked to forward a port, and has not answered yet"};
    case PortMapping::State::no_answer: break;
    }
    return {name, Outlook::closed, "does not answer UPnP, NAT-PMP or PCP"};
}

WayIn way_by_ipv6(const HostingStatus& status) {
    return host_candidates(status).public_address(false)
               ? WayIn{"IPv6", Outlook::uncertain, "for friends who have it, if your firewall allows"}
               : WayIn{"IPv6", Outlook::closed, "this machine has no public IPv6 address"};
}

WayIn way_by_reply(const HostingStatus& status) {
    constexpr std::string_view name = "Reply";
    if (!status.internet) {
        return {name, Outlook::closed, "needs the game to be open to the internet"};
    }
    if (!status.stun.settled) {
        return {name, Outlook::checking, "asking for this machine's public address"};
    }
    const Candidates host = host_candidates(status);
    const bool has_ipv6 = host.public_address(false).has_value();
    if (!host.public_address(true)) {
        return has_ipv6 ? WayIn{name, Outlook::uncertain, "by IPv6 only, as no STUN server answered"}
                        : WayIn{name, Outlook::closed, "no STUN server answered"};
    }
    if (host.nat == NatKind::ordinary) {
        return {name, Outlook::open, "a friend who gets no answer sends you one"};
    }
    const std::string cause =
        fmt::format("your router {} a symmetric NAT", host.nat == NatKind::symmetric ? "is" : "seems to be");
    return has_ipv6 ? WayIn{name, Outlook::uncertain, "by IPv6 only, as " + cause}
                    : WayIn{name, Outlook::closed, cause + ", with no IPv6"};
}

/// Where a browser on the internet can reach the TCP port, if anywhere. What STUN saw is of no use, as a
/// browser cannot punch a hole.
std::optional<SocketAddress> public_web_address(const HostingStatus& status) {
    if (!status.internet) {
        return std::nullopt;
    }
    if (status.web_mapping.state == PortMapping::State::mapped) {
        return status.web_mapping.outer;
    }
    for (const bool v4 : {true, false}) {
        if (const std::optional<Ip> ip = find_public_address(status.addresses, v4)) {
            return SocketAddress{*ip, status.port};
        }
    }
    return std::nullopt;
}

SocketAddress link_address(const HostingStatus& status) {
    return public_web_address(status).value_or(SocketAddress{status.addresses.front().ip, status.port});
}

} // namespace

Candidates host_candidates(const HostingStatus& status) {
    // An invite has room for about five addresses, so one of each category comes before a second of any.
    std::vector<SocketAddress> first_of_category;
    std::vector<SocketAddress> others;
    std::vector<std::pair<NetworkKind, bool>> categories;
    for (const LocalAddress& local : status.addresses) {
        const std::pair category{local.kind, local.ip.is_v4()};
        const bool needed = (local.ip.is_v4() || local.kind == NetworkKind::internet || categories.empty()) &&
                            std::ranges::count(categories, category) == 0;
        // Containers come and go, and the invite should not change with them.
        if (local.kind != NetworkKind::containers || !has_kind(status, NetworkKind::lan)) {
            (needed ? first_of_category : others).push_back({local.ip, status.port});
            categories.push_back(category);
        }
    }
    Candidates host{{first_of_category.front()}, is_mapped(status) ? NatKind::ordinary : status.stun.nat};
    const auto add = [&host](std::span<const SocketAddress> more) {
        std::ranges::copy(more, std::back_inserter(host.addresses));
    };
    add(outer_addresses(status));
    if (status.stun.v6) {
        host.addresses.push_back(*status.stun.v6);
    }
    add(first_of_category);
    add(others);
    return host;
}

std::array<WayIn, 4> ways_in(const HostingStatus& status) {
    return {way_by_lan(status), way_by_router(status), way_by_ipv6(status), way_by_reply(status)};
}

Advice advice_for(const HostingStatus& status) {
    if (status.addresses.front().kind == NetworkKind::loopback) {
        return {Outlook::closed, "Only this machine can join.",
                "Connect it to a network, and leave out any --bind to a loopback address."};
    }
    if (status.invite.empty()) {
        return {Outlook::checking, "Finding out how friends can reach you…"};
    }
    if (way_by_router(status).outlook == Outlook::open) {
        return {Outlook::open, "Friends anywhere can join with the invite."};
    }
    if (!status.internet) {
        return {Outlook::uncertain, "Friends on your network or VPN can join with the invite."};
    }
    switch (way_by_reply(status).outlook) {
    case Outlook::open:
        return {Outlook::open, "Friends anywhere can join, but may have to send you a reply."};
    case Outlook::uncertain:
        return {Outlook::uncertain, "Friends elsewhere can join only if they have IPv6.",
                remedies(status.port, Party::host)};
    default:
        return {Outlook::closed, "Friends outside your network probably cannot join.",
                remedies(status.port, Party::host)};
    }
}

Advice advice_for(const ReplyStatus& reply, std::uint16_t port) {
    const std::string name = reply.name.empty() ? "your friend" : reply.name;
    if (reply.state == ReplyStatus::State::reached) {
        return {Outlook::open, fmt::format("The way is open for {}.", name)};
    }
    if (!reply.obstacle.empty()) {
        return {Outlook::closed, fmt::format("There is probably no way in for {}.", name),
                remedies(port, Party::host), reply.obstacle};
    }
    if (reply.state == ReplyStatus::State::trying) {
        return {Outlook::checking, fmt::format("Opening the way for {}…", name)};
    }
    return {Outlook::closed, fmt::format("No answer from {}.", name), remedies(port, Party::host),
            "If their game still shows that reply, something on the way blocks it."};
}

void write_links(HostingStatus& status) {
    const auto link_to = [&status](const SocketAddress& address) {
        return status.web && !status.invite.empty()
                   ? fmt::format("http://{}/#{}", to_string(address), status.invite)
                   : "";
    };
    const SocketAddress local{status.addresses.front().ip, status.port};
    status.link = link_to(link_address(status));
    status.lan_link = link_address(status) == local ? "" : link_to(local);
}

Advice link_advice_for(const HostingStatus& status) {
    if (!status.web) {
        return {Outlook::closed, "Browsers cannot join this game."};
    }
    if (status.invite.empty()) {
        return {Outlook::checking, "Finding out how friends can reach you…"};
    }
    const Ip ip = link_address(status).ip;
    if (ip.is_loopback()) {
        return {Outlook::closed, "The link works only on this machine."};
    }
    if (is_public(ip) && ip.is_v4()) {
        return {Outlook::open, "Friends anywhere can play in a browser with the link."};
    }
    const std::string by_hand =
        !status.internet
            ? ""
            : fmt::format("For others, forward TCP port {} to this machine, and put {} in the link.",
                          status.port,
                          status.stun.v4 ? to_string(status.stun.v4->ip) : "your public address");
    if (is_public(ip)) {
        return {Outlook::uncertain, "The link works for friends with IPv6, if your firewall allows.",
                by_hand};
    }
    return {Outlook::uncertain,
            status.addresses.front().kind == NetworkKind::vpn
                ? "The link works only for friends on your VPN."
                : "The link works only for friends on your network.",
            by_hand};
}

} // namespace buckshot
