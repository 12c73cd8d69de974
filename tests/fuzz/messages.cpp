// Fuzzes every parser of a single datagram or message.

#include "common/net/enet/datagram.hpp"
#include "common/protocol/wire.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace buckshot::fuzz {
namespace {

template <typename Message>
void check(ByteView bytes) {
    if (const auto message = decode<Message>(bytes)) {
        require(decode<Message>(encode(*message)) == message, "what is accepted survives being sent on");
    }
}

/// Also XORs the bytes onto a valid message, to get past its magic number and its fixed length.
template <typename Message>
void check_plain(ByteView bytes) {
    check<Message>(bytes);
    Bytes mixed = encode(Message{});
    mixed.resize(std::max(mixed.size(), bytes.size()));
    std::transform(bytes.begin(), bytes.end(), mixed.begin(), mixed.begin(), std::bit_xor<std::uint8_t>());
    check<Message>(mixed);
}

void check_all(ByteView bytes) {
    require(classify_datagram(bytes) == DatagramKind::unsafe || bytes.size() <= max_datagram_size,
            "no oversized datagram gets through");
    check<ClientMessage>(bytes);
    check<ServerMessage>(bytes);
    check_plain<Hello>(bytes);
    check_plain<Challenge>(bytes);
    check_plain<ConnectionDenied>(bytes);
    check_plain<StatusQuery>(bytes);
    check_plain<StatusReply>(bytes);
    check_plain<SearchReply>(bytes);
    check_plain<Probe>(bytes);
    check_plain<ProbeAnswer>(bytes);
    check_plain<Punch>(bytes);
}

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    buckshot::fuzz::check_all({data, size});
    return 0;
}
