#include "common/net/portmap/router_client.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <utility>

namespace buckshot::portmap {
namespace {

constexpr std::string_view upnp_name = "UPnP";
constexpr int discovery_wait_ms = 1200;
constexpr int max_devices_tried = 4;
constexpr unsigned max_ports_tried = 16;
constexpr int only_permanent_leases_error = 725;

/// A router's description, which says where to send it commands.
struct Gateway {
    UPNPUrls urls{};
    IGDdatas data{};

    Gateway() = default;
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;
    ~Gateway() { FreeUPNPUrls(&urls); }

    [[nodiscard]] const char* url() const { return urls.controlURL; }
    [[nodiscard]] const char* service() const { return std::data(data.first.servicetype); }

    void remove(const std::string& outer_port, const char* protocol) const {
        UPNP_DeletePortMapping(url(), service(), outer_port.c_str(), protocol, nullptr);
    }

    [[nodiscard]] std::optional<Ip> outer_address() const {
        std::array<char, 40> text{};
        return UPNP_GetExternalIPAddress(url(), service(), text.data()) == UPNPCOMMAND_SUCCESS
                   ? std::optional(parse_ip(text.data()).value_or(Ip{}))
                   : std::nullopt;
    }
};

class UpnpClient final : public RouterClient {
public:
    UpnpClient(const LocalAddress& local, Port port) : local_(local), port_(port) {}

    PortMapping map() override {
        std::optional<Ip> outer_ip = gateway_ ? gateway_->outer_address() : std::nullopt;
        // A router that has restarted may take its commands at another URL.
        if (!outer_ip && discover()) {
            outer_ip = gateway_->outer_address();
        }
        if (!outer_ip) {
            return gateway_ ? PortMapping{PortMapping::State::refused, upnp_name}
                            : PortMapping{PortMapping::State::no_answer};
        }
        // Some routers report no outer address at all when theirs is private.
        if (!outer_ip->is_v4() || !is_public(*outer_ip)) {
            return {PortMapping::State::carrier_nat, upnp_name};
        }
        // The ports are tried in order, so that a server gets the same one, and invite, at its next start.
        const unsigned first = outer_port_.value_or(port_.number);
        for (unsigned port = first; port < first + max_ports_tried && port <= UINT16_MAX; ++port) {
            const int result = add_mapping(std::to_string(port));
            if (result == UPNPCOMMAND_SUCCESS) {
                outer_port_ = static_cast<std::uint16_t>(port);
                return {PortMapping::State::mapped, upnp_name, {*outer_ip, *outer_port_}};
            }
            if (result < 0) {
                break; // The router has stopped making sense.
            }
        }
        return {PortMapping::State::refused, upnp_name};
    }

    void unmap() override {
        if (const std::optional<std::uint16_t> port = std::exchange(outer_port_, std::nullopt);
            port && gateway_) {
            gateway_->remove(std::to_string(*port), protocol());
        }
    }

private:
    [[nodiscard]] const char* protocol() const { return port_.is_tcp() ? "TCP" : "UDP"; }

    /// Any machine on the LAN can answer the search, with any URL. Only those on the LAN itself are followed.
    [[nodiscard]] bool is_on_lan(const char* url) const {
        constexpr std::string_view scheme = "http://";
        const std::string_view text = url != nullptr ? url : "";
        const std::string_view rest = text.starts_with(scheme) ? text.substr(scheme.size()) : "";
        const std::optional<Ip> ip = parse_ip(rest.substr(0, rest.find_first_of(":/")));
        return ip && (local_.subnet().contains(*ip) || ip == local_.gateway);
    }

    bool discover() {
        constexpr std::array<const char*, 3> types{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                                   "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                                   nullptr};
        // The empty path keeps miniupnpc from asking a minissdpd on this machine instead.
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
            upnpDiscoverDevices(types.data(), discovery_wait_ms, to_string(local_.ip).c_str(), "",
                                UPNP_LOCAL_PORT_ANY, 0, 2, nullptr, 0),
            freeUPNPDevlist);
        gateway_.reset();
        int tried = 0;
        for (const UPNPDev* device = devices.get(); device != nullptr && tried < max_devices_tried;
             device = device->pNext, ++tried) {
            // A DSL router lists two services, of which only one is connected.
            for (const bool second_service : {false, true}) {
                std::unique_ptr<Gateway> gateway = load_gateway(device->descURL, second_service);
                const bool connected = gateway && is_public(gateway->outer_address().value_or(Ip{}));
                if (connected || !gateway_) {
                    gateway_ = std::move(gateway);
                }
                if (connected) {
                    return true;
                }
            }
        }
        return gateway_ != nullptr;
    }

    /// Returns null unless the description at `url` has that service, on the LAN.
    [[nodiscard]] std::unique_ptr<Gateway> load_gateway(const char* url, bool second_service) const {
        auto gateway = std::make_unique<Gateway>();
        if (!is_on_lan(url) || UPNP_GetIGDFromUrl(url, &gateway->urls, &gateway->data, nullptr, 0) != 1) {
            return nullptr;
        }
        if (second_service) {
            gateway->data.first = gateway->data.second;
            FreeUPNPUrls(&gateway->urls);
            GetUPNPUrls(&gateway->urls, &gateway->data, url, 0);
        }
        return *gateway->service() != '\0' && is_on_lan(gateway->url()) ? std::move(gateway) : nullptr;
    }

    /// Returns 0, a UPnP error code, or a negative one of miniupnpc's own.
    [[nodiscard]] int add_mapping(const std::string& outer_port) const {
        constexpr int conflict_error = 718;
        const std::string inner_ip = to_string(local_.ip);
        const std::string inner_port = std::to_string(port_.number);
        // Some routers would let the request take the port from whoever has it.
        std::array<char, 40> owner_ip{};
        std::array<char, 6> owner_port{};
        const bool exists =
            UPNP_GetSpecificPortMappingEntry(gateway_->url(), gateway_->service(), outer_port.c_str(),
                                             protocol(), nullptr, owner_ip.data(), owner_port.data(), nullptr,
                                             nullptr, nullptr) == UPNPCOMMAND_SUCCESS &&
            owner_ip[0] != '\0';
        if (exists && (inner_ip != owner_ip.data() || inner_port != owner_port.data())) {
            return conflict_error;
        }
        const auto add = [&](std::chrono::seconds lease) {
            return UPNP_AddPortMapping(gateway_->url(), gateway_->service(), outer_port.c_str(),
                                       inner_port.c_str(), inner_ip.c_str(), "Spider Buckshot", protocol(),
                                       nullptr, std::to_string(lease.count()).c_str());
        };
        const auto add_with_any_lease = [&add] {
            const int result = add(lease_time);
            return result == only_permanent_leases_error ? add(0s) : result;
        };
        const int result = add_with_any_lease();
        if (result <= 0 || !exists) {
            return result;
        }
        // Others refuse to renew a mapping that they have.
        gateway_->remove(outer_port, protocol());
        return add_with_any_lease();
    }

    LocalAddress local_;
    Port port_;
    std::unique_ptr<Gateway> gateway_;
    std::optional<std::uint16_t> outer_port_;
};

} // namespace

std::unique_ptr<RouterClient> upnp_client(const LocalAddress& local, Port port) {
    return std::make_unique<UpnpClient>(local, port);
}

} // namespace buckshot::portmap
