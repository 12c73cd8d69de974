#include "common/net/portmap/router_client.hpp"
#include "common/platform/thread.hpp"

#include <natpmp.h>

#include <utility>

namespace buckshot::portmap {
namespace {

/// Time for two tries. Left to itself, libnatpmp goes on for two minutes.
constexpr Duration natpmp_timeout = 700ms;
constexpr std::string_view natpmp_name = "NAT-PMP";

/// One exchange with the router, on a socket of its own, so that no late answer is taken for a later one.
class NatPmpExchange {
public:
    explicit NatPmpExchange(Ip gateway) { initnatpmp(&session_, 1, htonl(gateway.v4_bits())); }
    NatPmpExchange(const NatPmpExchange&) = delete;
    NatPmpExchange& operator=(const NatPmpExchange&) = delete;
    ~NatPmpExchange() { closenatpmp(&session_); }

    // Each returns whether the router agreed.
    bool ask_for_address() {
        return sendpublicaddressrequest(&session_) > 0 && await(NATPMP_RESPTYPE_PUBLICADDRESS);
    }
    bool ask_for_port(Port inner, std::uint16_t outer, std::chrono::seconds lease) {
        return sendnewportmappingrequest(
                   &session_, inner.is_tcp() ? NATPMP_PROTOCOL_TCP : NATPMP_PROTOCOL_UDP, inner.number, outer,
                   static_cast<std::uint32_t>(lease.count())) > 0 &&
               await(inner.is_tcp() ? NATPMP_RESPTYPE_TCPPORTMAPPING : NATPMP_RESPTYPE_UDPPORTMAPPING) &&
               response.pnu.newportmapping.privateport == inner.number;
    }

    [[nodiscard]] PortMapping failure() const {
        const bool refused = result_ == NATPMP_ERR_NOTAUTHORIZED || result_ == NATPMP_ERR_NETWORKFAILURE ||
                             result_ == NATPMP_ERR_OUTOFRESOURCES;
        return refused ? PortMapping{PortMapping::State::refused, natpmp_name}
                       : PortMapping{PortMapping::State::no_answer};
    }

    natpmpresp_t response{};

private:
    bool await(int type) {
        for (const Instant end = Clock::now() + natpmp_timeout;
             result_ == NATPMP_TRYAGAIN && Clock::now() < end;) {
            sleep_until(Clock::now() + 10ms);
            result_ = readnatpmpresponseorretry(&session_, &response);
        }
        return result_ == 0 && std::cmp_equal(response.type, type);
    }

    natpmp_t session_{};
    int result_ = NATPMP_TRYAGAIN;
};

class NatPmpClient final : public RouterClient {
public:
    NatPmpClient(Ip gateway, Port port) : gateway_(gateway), port_(port) {}

    PortMapping map() override {
        NatPmpExchange address(gateway_);
        if (!address.ask_for_address()) {
            return address.failure();
        }
        const Ip outer_ip = Ip::v4(ntohl(address.response.pnu.publicaddress.addr.s_addr));
        if (!is_public(outer_ip)) {
            return {PortMapping::State::carrier_nat, natpmp_name};
        }
        NatPmpExchange mapping(gateway_);
        if (!mapping.ask_for_port(port_, outer_port_.value_or(port_.number), lease_time) ||
            mapping.response.pnu.newportmapping.mappedpublicport == 0) {
            return {PortMapping::State::refused, natpmp_name};
        }
        outer_port_ = mapping.response.pnu.newportmapping.mappedpublicport;
        return {PortMapping::State::mapped, natpmp_name, {outer_ip, *outer_port_}};
    }

    void unmap() override {
        if (std::exchange(outer_port_, std::nullopt)) {
            NatPmpExchange(gateway_).ask_for_port(port_, 0, 0s);
        }
    }

private:
    Ip gateway_;
    Port port_;
    std::optional<std::uint16_t> outer_port_;
};

} // namespace

std::unique_ptr<RouterClient> natpmp_client(const LocalAddress& local, Port port) {
    return std::make_unique<NatPmpClient>(local.gateway.value(), port);
}

} // namespace buckshot::portmap
