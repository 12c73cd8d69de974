#include "common/net/portmap/pcp.hpp"

#include "common/net/big_endian.hpp"

namespace buckshot::portmap {
namespace {

constexpr std::size_t pcp_message_size = 60;
constexpr std::uint8_t pcp_version = 2;
constexpr std::uint8_t map_opcode = 1;
constexpr std::uint8_t answer_bit = 0x80;
constexpr std::uint8_t tcp_protocol = 6;
constexpr std::uint8_t udp_protocol = 17;

// Where each field starts. A request and its answer have the same layout.
constexpr std::size_t result_at = 3;
constexpr std::size_t lifetime_low_half_at = 6;
constexpr std::size_t client_ip_at = 8;
constexpr std::size_t nonce_at = 24;
constexpr std::size_t protocol_at = 36;
constexpr std::size_t inner_port_at = 40;
constexpr std::size_t outer_port_at = 42;
constexpr std::size_t outer_ip_at = 44;

} // namespace

Bytes encode_pcp(const PcpRequest& request) {
    Bytes bytes(pcp_message_size);
    bytes[0] = pcp_version;
    bytes[1] = map_opcode;
    write_u16(bytes, lifetime_low_half_at, static_cast<std::uint16_t>(request.lifetime.count()));
    std::ranges::copy(request.inner.ip.octets(), &bytes[client_ip_at]);
    std::ranges::copy(request.nonce, &bytes[nonce_at]);
    bytes[protocol_at] = request.protocol == Port::Protocol::tcp ? tcp_protocol : udp_protocol;
    write_u16(bytes, inner_port_at, request.inner.port);
    write_u16(bytes, outer_port_at, request.outer_port);
    std::ranges::copy(Ip::v4(0).octets(), &bytes[outer_ip_at]);
    return bytes;
}

std::optional<PortMapping> decode_pcp(ByteView bytes, const PcpRequest& request) {
    if (bytes.size() < pcp_message_size || bytes[0] != pcp_version || bytes[1] != (map_opcode | answer_bit) ||
        !std::ranges::equal(bytes.subspan(nonce_at, request.nonce.size()), request.nonce)) {
        return std::nullopt;
    }
    Ip::Octets octets{};
    std::ranges::copy(bytes.subspan(outer_ip_at, octets.size()), octets.begin());
    const SocketAddress outer{Ip::v6(octets), read_u16(bytes, outer_port_at)};
    if (bytes[result_at] != 0 || outer.port == 0 || !outer.ip.is_v4()) {
        return PortMapping{PortMapping::State::refused, "PCP"};
    }
    return is_public(outer.ip) ? PortMapping{PortMapping::State::mapped, "PCP", outer}
                               : PortMapping{PortMapping::State::carrier_nat, "PCP"};
}

} // namespace buckshot::portmap
