#pragma once

#include "common/base/error.hpp"
#include "common/protocol/invite/code_word.hpp"
#include "common/protocol/invite/invite.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/fake_internet.hpp"

// What the fuzzers of the invite and the reply share.

namespace buckshot::fuzz {

/// Either any text at all, or any payload in a word with a good checksum, which random text never has.
inline std::string some_code(FuzzInput& data, std::string_view prefix) {
    if (data.ConsumeBool()) {
        return data.ConsumeRandomLengthString(400);
    }
    return data.ConsumeRandomLengthString(8) +
           CodeWord{prefix, '1', ""}.write(some_bytes(data, CodeWord::short_payload_size));
}

/// Addresses that are often the same, to aim as much as can be at one victim.
inline Candidates some_candidates(FuzzInput& data) {
    Candidates candidates{.nat = data.PickValueInArray({NatKind::ordinary, NatKind::symmetric})};
    for (int count = data.ConsumeIntegralInRange(1, 8); count > 0; --count) {
        const auto last = data.ConsumeIntegralInRange<std::uint8_t>(1, 3);
        candidates.addresses.push_back(
            {data.PickValueInArray({Ip::v4(0xC6336400 + last), Ip::v4(0x0A000000 + last),
                                    Ip::v6({0x20, 2, 0, 0, 0, 0, 0, 0, last})}),
             data.ConsumeIntegralInRange<std::uint16_t>(1, 9)});
    }
    return candidates;
}

/// Returns the code in `text`, if there is a good one, having checked that it can be written again.
template <typename Code>
std::optional<Code> read_code(std::optional<Code> (*find)(std::string_view), std::string_view text) {
    std::optional<Code> code;
    try {
        code = find(text);
    } catch (const UsageError&) {
        return std::nullopt;
    }
    if (code) {
        const std::string written = to_text(*code);
        require(written.size() <= max_code_length, "a code fits its limit");
        require(to_text(find(written).value()) == written, "what is accepted can be passed on");
    }
    return code;
}

inline void require_few_small_datagrams(const test::FakeInternet::Machine& sender) {
    std::map<IpRange, std::vector<Instant>> times;
    for (const test::FakeInternet::Sent& sent : sender.sent) {
        std::vector<Instant>& before = times[subscriber_range(sent.to.ip)];
        require(sent.bytes.size() <= Probe::size && is_dialable(sent.to.ip),
                "only small datagrams go to single machines");
        require(before.size() < 3 || sent.time - before[before.size() - 3] > 1s,
                "no address gets four in a second");
        before.push_back(sent.time);
    }
}

} // namespace buckshot::fuzz
