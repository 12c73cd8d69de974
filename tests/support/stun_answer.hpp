#pragma once

#include "common/net/address.hpp"
#include "common/net/big_endian.hpp"

namespace buckshot::test {

/// What a STUN server answers to a Binding request from `sender`.
inline Bytes stun_answer(ByteView request, const SocketAddress& sender) {
    const std::size_t ip_size = sender.ip.is_v4() ? 4 : 16;
    Bytes answer(request.begin(), request.end());
    answer.resize(28 + ip_size);
    write_u16(answer, 0, 0x0101);
    write_u16(answer, 2, static_cast<std::uint16_t>(8 + ip_size));
    write_u16(answer, 20, 0x0020);
    write_u16(answer, 22, static_cast<std::uint16_t>(4 + ip_size));
    write_u16(answer, 24, sender.ip.is_v4() ? 1 : 2);
    write_u16(answer, 26, sender.port ^ read_u16(request, 4));
    for (std::size_t i = 0; i < ip_size; ++i) {
        answer[28 + i] = sender.ip.octets()[16 - ip_size + i] ^ request[4 + i];
    }
    return answer;
}

} // namespace buckshot::test
