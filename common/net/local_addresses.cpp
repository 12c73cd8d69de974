#include "common/net/local_addresses.hpp"

#include <tuple>

namespace buckshot {
namespace {

// The system does not say what an interface is for, but the programs that make them name them predictably.
constexpr auto vpn_names =
    std::to_array<std::string_view>({"tun", "tap", "utun", "wg", "tailscale", "zt", "ham", "nebula", "vpn"});
constexpr auto container_names = std::to_array<std::string_view>(
    {"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "incus", "podman", "cni"});

constexpr Ip all_nodes_group = Ip::v6({0xFF, 0x02, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});

NetworkKind kind_of(const InterfaceAddress& address, bool any_has_gateway) {
    const auto is_named = [&address](std::span<const std::string_view> prefixes) {
        return std::ranges::any_of(prefixes, [&address](std::string_view prefix) {
            return address.interface_name.starts_with(prefix);
        });
    };
    if (is_named(vpn_names)) {
        return NetworkKind::vpn;
    }
    if (is_public(address.ip)) {
        // Some VPNs borrow public IPv4 ranges. They are not the way to the internet.
        const bool borrowed = address.ip.is_v4() && any_has_gateway && !address.gateway;
        return borrowed ? NetworkKind::vpn : NetworkKind::internet;
    }
    if (address.gateway) {
        return NetworkKind::lan;
    }
    if (is_named(container_names)) {
        return NetworkKind::containers;
    }
    return address.point_to_point ? NetworkKind::vpn : NetworkKind::lan;
}

/// An invite should outlast a privacy address, so one is used only for want of any other.
bool has_lasting_twin(const InterfaceAddress& address, std::span<const InterfaceAddress> interfaces) {
    return address.temporary && std::ranges::any_of(interfaces, [&address](const InterfaceAddress& other) {
               return !other.temporary && subscriber_range(address.ip).contains(other.ip);
           });
}

} // namespace

Ip LocalAddress::broadcast() const {
    const auto host_bits =
        static_cast<std::uint32_t>((1ULL << std::min(Ip::bit_count - prefix_length, 32U)) - 1);
    return ip.is_v4() ? Ip::v4(ip.v4_bits() | host_bits) : all_nodes_group;
}

std::vector<LocalAddress> reachable_addresses(std::span<const InterfaceAddress> interfaces, Ip bind) {
    const bool any_has_gateway = std::ranges::any_of(
        interfaces, [](const InterfaceAddress& each) { return each.gateway.has_value(); });
    std::vector<LocalAddress> addresses;
    for (const InterfaceAddress& each : interfaces) {
        const bool bound = bind.is_unspecified()
                               ? can_reach(bind, each.ip) && !has_lasting_twin(each, interfaces)
                               : bind == each.ip;
        if (bound && is_dialable(each.ip)) {
            addresses.push_back({each.ip, kind_of(each, any_has_gateway), each.prefix_length,
                                 each.interface_index, each.ip.is_v4() ? each.gateway : std::nullopt});
        }
    }
    if (addresses.empty()) {
        const Ip ip = bind.is_unspecified() ? loopback_ip : bind;
        return {{ip, ip.is_loopback() ? NetworkKind::loopback : kind_of({"", ip}, false)}};
    }
    // The address itself breaks ties, so that the order is the same at every start.
    std::ranges::sort(addresses, {}, [](const LocalAddress& each) {
        return std::tuple(each.kind == NetworkKind::containers, !each.ip.is_v4(), each.kind, !each.gateway,
                          each.ip);
    });
    return addresses;
}

std::optional<Ip> find_public_address(std::span<const LocalAddress> addresses, bool v4) {
    const auto found = std::ranges::find_if(addresses, [v4](const LocalAddress& each) {
        return each.kind == NetworkKind::internet && each.ip.is_v4() == v4;
    });
    return found == addresses.end() ? std::nullopt : std::optional(found->ip);
}

std::string_view to_string(NetworkKind kind) {
    constexpr auto names =
        std::to_array<std::string_view>({"LAN", "public", "VPN", "containers", "this machine"});
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace buckshot
