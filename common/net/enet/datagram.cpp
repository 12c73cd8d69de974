#include "common/net/enet/datagram.hpp"

#include "common/net/big_endian.hpp"

#include <enet/enet.h>

namespace buckshot {
namespace {

constexpr std::size_t game_message_start = 0xFFFF;
constexpr std::size_t stun_answer_start = 0x0101;

/// The length of the ENet command at the start of `bytes`, or 0 if it is unknown, truncated or a fragment.
std::size_t command_length(ByteView bytes) {
    const auto command = static_cast<enet_uint8>(bytes[0] & ENET_PROTOCOL_COMMAND_MASK);
    if (command >= ENET_PROTOCOL_COMMAND_COUNT || command == ENET_PROTOCOL_COMMAND_NONE ||
        command == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
        command == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT) {
        return 0;
    }
    std::size_t length = enet_protocol_command_size(command);
    const bool has_payload = command == ENET_PROTOCOL_COMMAND_SEND_RELIABLE ||
                             command == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE ||
                             command == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED;
    if (has_payload && length <= bytes.size()) {
        length += read_u16(bytes, length - 2); // These headers end with the payload's length.
    }
    return length <= bytes.size() ? length : 0;
}

} // namespace

DatagramKind classify_datagram(ByteView datagram) {
    if (datagram.size() < sizeof(ENetProtocolHeader) || datagram.size() > max_datagram_size) {
        return DatagramKind::unsafe;
    }
    const std::size_t flags = read_u16(datagram, 0);
    if (flags == game_message_start || flags == stun_answer_start) {
        return DatagramKind::connectionless;
    }
    if ((flags & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) {
        return DatagramKind::unsafe;
    }
    ByteView commands = datagram.subspan((flags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? 4 : 2);
    while (!commands.empty()) {
        const std::size_t length = command_length(commands);
        if (length == 0) {
            return DatagramKind::unsafe;
        }
        commands = commands.subspan(length);
    }
    const bool has_peer_id = (flags & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID;
    return has_peer_id ? DatagramKind::connected : DatagramKind::connect_request;
}

} // namespace buckshot
