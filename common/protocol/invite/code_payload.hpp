#pragma once

#include "common/base/error.hpp"
#include "common/net/address.hpp"
#include "common/protocol/invite/code_word.hpp"
#include "common/protocol/serialize.hpp"

#include <fmt/format.h>

// Turns an invite or a reply into the payload of a code word, and back. Each kind of code has a function
// `transfer_code(archive, code)` that lists its fields.

namespace buckshot {

/// The words for a guest's reply. They are here because a host looks for both in whatever it is given.
inline constexpr CodeWord reply_word{"SBREP", '1', "reply"};
inline constexpr CodeWord webrtc_reply_word{"SBANS", '1', "reply", CodeWord::long_payload_size};

/// An IPv4 address takes 33 bits, and an IPv6 one 129.
template <typename Archive>
void transfer_ip(Archive& archive, Ip& ip) {
    const bool v4 = serializers::presence_bit(archive, ip.is_v4());
    Ip::Octets octets = (v4 ? Ip::v4(ip.v4_bits()) : ip).octets();
    archive(serializers::fixed_bytes(std::span(octets).last(v4 ? 4 : octets.size())));
    ip = Ip::v6(octets);
    archive.require(is_dialable(ip));
}

template <typename Code>
Bytes payload_of(Code code) {
    BitWriter writer;
    transfer_code(writer, code);
    return writer.take();
}

template <typename Code>
std::optional<Code> find_code(const CodeWord& word, std::string_view text) {
    const std::optional<Bytes> payload = word.find(text);
    if (!payload) {
        return std::nullopt;
    }
    BitReader reader(*payload);
    Code code;
    transfer_code(reader, code);
    if (!reader.finish()) {
        throw UsageError(fmt::format("this {} is not one that the game makes; ask for another", word.noun));
    }
    return code;
}

} // namespace buckshot
