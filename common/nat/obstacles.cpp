#include "common/nat/obstacles.hpp"

#include <fmt/format.h>

namespace buckshot {

std::string find_obstacle(const Candidates& host, const Candidates& guest, Party reader) {
    if (host.public_address(false) && guest.public_address(false)) {
        return {};
    }
    const Candidates& own = reader == Party::host ? host : guest;
    const Candidates& other = reader == Party::host ? guest : host;
    const std::string_view others = reader == Party::host ? "Your friend's" : "The host's";
    if (!own.public_address(true) || !other.public_address(true)) {
        return fmt::format(
            "{} public IPv4 address is unknown, as no STUN server gave it, and you do not both "
            "have IPv6.",
            own.public_address(true) ? others : "Your");
    }
    const NatKind worst = std::max(own.nat, other.nat);
    if (worst == NatKind::ordinary) {
        return {};
    }
    const bool sure = worst == NatKind::symmetric;
    const std::string subject =
        own.nat == other.nat
            ? fmt::format("Both routers {}", sure ? "use" : "seem to use")
            : fmt::format("{} router {}", own.nat == worst ? "Your" : others, sure ? "uses" : "seems to use");
    return subject + " a new port for every destination (a symmetric NAT), and you do not both have IPv6.";
}

std::string remedies(std::uint16_t port, Party reader) {
    return reader == Party::host
               ? fmt::format("What would work: let your friend host, share a VPN, use a UDP tunnel, or "
                             "forward UDP port {} and allow it in your firewall.",
                             port)
               : fmt::format("What would work: host the game yourself, share a VPN, or have the host use a "
                             "UDP tunnel, or forward UDP port {} and allow it in their firewall.",
                             port);
}

Candidates candidates_in(const SessionDescription& description) {
    Candidates found;
    for (const IceCandidate& candidate : description.candidates) {
        const SocketAddress* const address = std::get_if<SocketAddress>(&candidate);
        if (address == nullptr) {
            continue;
        }
        // Two STUN servers saw two ports. A machine with two ways to one router would look the same.
        if (address->ip.is_v4() && std::ranges::count(found.addresses, address->ip, &SocketAddress::ip) > 0) {
            found.nat = NatKind::probably_symmetric;
        }
        found.addresses.push_back(*address);
    }
    return found;
}

std::string find_obstacle(const SessionDescription& host, const SessionDescription& guest, Party reader) {
    const Candidates hosts = candidates_in(host);
    const Candidates guests = candidates_in(guest);
    const std::optional<SocketAddress> host_router = hosts.public_address(true);
    const std::optional<SocketAddress> guest_router = guests.public_address(true);
    const bool apart = host_router && guest_router && host_router->ip != guest_router->ip;
    return apart ? find_obstacle(hosts, guests, reader) : "";
}

} // namespace buckshot
