// Fuzzes a browser's session description, and the links and replies that carry one.

#include "common/protocol/invite/webrtc_invite.hpp"
#include "server/invites/webrtc_invites.hpp"
#include "tests/fuzz/codes.hpp"
#include "tests/support/fake_page.hpp"

namespace buckshot::fuzz {
namespace {

void check_description(const SessionDescription& description) {
    const std::string sdp = to_sdp(description, SdpType::offer);
    require(std::cmp_equal(std::ranges::count(sdp, '\n'), 14 + description.candidates.size()),
            "no field adds a line of its own");
    const std::optional<SessionDescription> again = parse_sdp(sdp);
    require(again && again->ice_password == description.ice_password, "what is written can be read");
}

std::string some_sdp(FuzzInput& data) {
    std::string sdp =
        data.ConsumeBool() ? to_sdp({"user", "password", {}, {MdnsAddress{{}, 9}}}, SdpType::offer) : "";
    while (data.remaining_bytes() > 0) {
        sdp += data.PickValueInArray(
            {"", "a=ice-ufrag:", "a=ice-pwd:", "a=fingerprint:sha-256 ", "a=candidate:1 1 udp 1 "});
        sdp += data.ConsumeRandomLengthString(120) + "\r\n";
    }
    return sdp;
}

/// Any payload in a word with a good checksum, or a real code with some bits of its payload changed.
std::string some_webrtc_code(FuzzInput& data, const CodeWord& word, const std::string& real) {
    Bytes payload = data.ConsumeBool() ? word.find(real).value() : some_bytes(data, word.max_payload_size);
    flip_bits(data, payload);
    return word.write(payload);
}

void give_host_replies(FuzzInput& data) {
    test::FakeWeb web;
    const std::vector<IceCandidate> candidates{MdnsAddress{{}, 9}};
    test::FakeWebRtc transport(web, candidates);
    static const Identity identity = Identity::generate();
    server::WebRtcInvites host(transport, "https://games.example/", identity, {});
    Instant now{1h};
    for (int step = 0; step < 40 && data.remaining_bytes() > 0; ++step) {
        host.update(now += data.PickValueInArray<Duration>({10ms, 30s, 6min}));
        const std::string link = host.status().link;
        const WebRtcInvite own = find_webrtc_invite(link).value();
        try {
            if (const auto invite = find_webrtc_invite(
                    some_webrtc_code(data, {"SBWEB", '1', "", CodeWord::long_payload_size}, link))) {
                check_description(invite->offer);
            }
            const std::string reply = to_text(WebRtcReply{own.id, own.offer, "Ann"});
            host.accept_reply(some_webrtc_code(data, {"SBANS", '1', "", CodeWord::long_payload_size}, reply),
                              now);
        } catch (const UsageError&) {
            host.next_invite();
        }
        require(web.connections.size() <=
                    server::WebRtcInvites::max_unanswered + 2 + host.status().replies.size(),
                "a host keeps few peer connections");
    }
}

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace buckshot;
    fuzz::FuzzInput data(bytes, size);
    if (data.ConsumeBool()) {
        fuzz::give_host_replies(data);
    } else if (const std::optional<SessionDescription> description = parse_sdp(fuzz::some_sdp(data))) {
        fuzz::check_description(*description);
        const WebRtcReply reply{.answer = *description};
        fuzz::require(find_webrtc_reply(to_text(reply)) == reply,
                      "whatever a browser describes fits in a reply");
    }
    return 0;
}
