#pragma once

#include "common/base/bytes.hpp"
#include "common/net/address.hpp"

/// The Binding request of STUN (RFC 8489), which asks a server what address a datagram came from.
namespace buckshot::stun {

/// Random, so that nobody who has not seen a request can forge its answer.
using TransactionId = std::array<std::uint8_t, 12>;

/// 20 bytes, which hold nothing but the id.
Bytes binding_request(const TransactionId& id);

/// The address in a successful answer to that request. Returns nothing for any other bytes.
std::optional<SocketAddress> mapped_address(ByteView answer, const TransactionId& id);

} // namespace buckshot::stun
