#include "common/nat/stun.hpp"

#include "common/net/big_endian.hpp"

// A message is a header and a list of attributes:
//
//     header      type (2 bytes), length of the rest (2), a constant (4), transaction id (12)
//     attribute   type (2), length of the value (2), the value, padding to a multiple of 4

namespace buckshot::stun {
namespace {

constexpr std::size_t header_size = 20;
constexpr std::size_t attribute_header_size = 4;
constexpr std::uint16_t binding_request_type = 0x0001;
constexpr std::uint16_t binding_success_type = 0x0101;
constexpr std::uint16_t xor_mapped_address_type = 0x0020;
constexpr std::array<std::uint8_t, 4> magic_cookie{0x21, 0x12, 0xA4, 0x42};
constexpr std::size_t cookie_at = 4;

/// The value is a spare byte, the family, the port and the address. The last two are XORed with `mask`, which
/// hides them from routers that rewrite any address that they see.
std::optional<SocketAddress> read_xor_address(ByteView value, ByteView mask) {
    const bool v4 = value.size() == 4 + 4 && value[1] == 1;
    const bool v6 = value.size() == 4 + 16 && value[1] == 2;
    if (!v4 && !v6) {
        return std::nullopt;
    }
    const ByteView masked = value.subspan(4);
    Ip::Octets octets = Ip::v4(0).octets();
    for (std::size_t i = 0; i < masked.size(); ++i) {
        octets[octets.size() - masked.size() + i] = masked[i] ^ mask[i];
    }
    const SocketAddress address{Ip::v6(octets),
                                static_cast<std::uint16_t>(read_u16(value, 2) ^ read_u16(mask, 0))};
    return is_dialable(address.ip) && address.port != 0 ? std::optional(address) : std::nullopt;
}

} // namespace

Bytes binding_request(const TransactionId& id) {
    Bytes request(header_size);
    write_u16(request, 0, binding_request_type);
    std::ranges::copy(id, std::ranges::copy(magic_cookie, &request[cookie_at]).out);
    return request;
}

std::optional<SocketAddress> mapped_address(ByteView answer, const TransactionId& id) {
    const Bytes request = binding_request(id);
    const ByteView cookie_and_id = ByteView(request).subspan(cookie_at);
    if (answer.size() < header_size || answer.size() % 4 != 0 ||
        read_u16(answer, 0) != binding_success_type || read_u16(answer, 2) != answer.size() - header_size ||
        !std::ranges::equal(answer.subspan(cookie_at, cookie_and_id.size()), cookie_and_id)) {
        return std::nullopt;
    }
    for (ByteView rest = answer.subspan(header_size); !rest.empty();) {
        const std::size_t length = read_u16(rest, 2);
        const std::size_t padded_size = attribute_header_size + (length + 3) / 4 * 4;
        if (padded_size > rest.size()) {
            break;
        }
        if (read_u16(rest, 0) == xor_mapped_address_type) {
            return read_xor_address(rest.subspan(attribute_header_size, length), cookie_and_id);
        }
        rest = rest.subspan(padded_size);
    }
    return std::nullopt;
}

} // namespace buckshot::stun
