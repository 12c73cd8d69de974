#pragma once

#include "common/base/bytes.hpp"
#include "common/net/port_mapper.hpp"

#include <chrono>

/// The MAP request of the Port Control Protocol (RFC 6887, sections 7 and 11), and its answer.
namespace buckshot::portmap {

struct PcpRequest {
    std::array<std::uint8_t, 12> nonce{}; ///< Only a request with the same nonce can change the mapping.
    SocketAddress inner;
    std::uint16_t outer_port = 0;    ///< A suggestion.
    std::chrono::seconds lifetime{}; ///< 0 removes the mapping.
    Port::Protocol protocol = Port::Protocol::udp;
};

Bytes encode_pcp(const PcpRequest& request);
/// Returns nothing unless `bytes` are a router's answer to `request`.
std::optional<PortMapping> decode_pcp(ByteView bytes, const PcpRequest& request);

} // namespace buckshot::portmap
