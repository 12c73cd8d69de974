#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/nat/obstacles.hpp"
#include "common/protocol/invite/webrtc_invite.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot {
namespace {

/// In the shape that Chromium writes, with a TCP candidate and a repeat that must be left out.
constexpr std::string_view browser_offer =
    "v=0\r\no=- 4611 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n"
    "m=application 40001 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 11.0.0.1\r\n"
    "a=candidate:1 1 udp 2113937151 0a1b2c3d-0000-4000-8000-00000000beef.local 40001 typ host generation "
    "0\r\n"
    "a=candidate:2 1 tcp 1518280447 192.168.1.2 9 typ host tcptype active\r\n"
    "a=candidate:3 1 udp 1677729535 11.0.0.1 40001 typ srflx raddr 0.0.0.0 rport 0\r\n"
    "a=candidate:4 1 UDP 1677729535 11.0.0.1 40001 typ srflx raddr 0.0.0.0 rport 0\r\n"
    "a=ice-ufrag:a+/Z\r\na=ice-pwd:0123456789abcdefghijklmn\r\n"
    "a=fingerprint:sha-256 "
    "00:01:02:03:04:05:06:07:08:09:0A:0B:0C:0D:0E:0F:10:11:12:13:14:15:16:17:18:19:1A:1B:1C:1D:1E:FF\r\n"
    "a=setup:actpass\r\na=mid:0\r\na=sctp-port:5000\r\n";

SessionDescription sample_description() {
    return parse_sdp(browser_offer).value();
}

std::string webrtc_sample(std::string_view name) {
    return std::string(
        trim(contents_of(std::filesystem::path(BUCKSHOT_SOURCE_DIR) / "tests/common/version-1" / name)));
}

TEST(SessionDescription, KeepsWhatDiffersAndWritesItBack) {
    const SessionDescription description = sample_description();
    EXPECT_EQ(description.ice_username, "a+/Z");
    EXPECT_EQ(description.fingerprint.back(), 0xFF);
    ASSERT_EQ(description.candidates.size(), 2U);
    EXPECT_EQ(description.candidates[0], IceCandidate(SocketAddress{Ip::v4(0x0B000001), 40001}));
    const std::string sdp = to_sdp(description, SdpType::answer);
    EXPECT_TRUE(contains(sdp, " 0a1b2c3d-0000-4000-8000-00000000beef.local 40001 typ host\r\n"));
    EXPECT_TRUE(contains(sdp, "a=setup:passive\r\n"));
    EXPECT_EQ(parse_sdp(sdp), description);
}

TEST(SessionDescription, IsRefusedWithoutAnyOneOfItsParts) {
    for (const std::string_view part : {"a=candidate", "a=ice-ufrag", "a=ice-pwd", "sha-256"}) {
        std::string sdp(browser_offer);
        for (std::size_t at = sdp.find(part); at != std::string::npos; at = sdp.find(part)) {
            sdp[at] = 'x';
        }
        EXPECT_FALSE(parse_sdp(sdp)) << part;
    }
}

TEST(WebRtcInvite, VersionOneStillReads) {
    const WebRtcInvite invite{{1, 2}, {3, 4}, OfferId{5}, sample_description()};
    const WebRtcReply reply{OfferId{5}, sample_description(), "Zoë"};
    EXPECT_EQ(to_text(invite), webrtc_sample("webrtc-invite.txt"));
    EXPECT_EQ(to_text(reply), webrtc_sample("webrtc-reply.txt"));
    EXPECT_EQ(
        find_webrtc_invite("https://games.example/#" + webrtc_sample("webrtc-invite.txt") + ", see you"),
        invite);
    EXPECT_EQ(find_webrtc_reply(webrtc_sample("webrtc-reply.txt")), reply);
    EXPECT_TRUE(mentions_reply(to_text(reply)));
    EXPECT_THROW(find_webrtc_invite(to_text(invite).substr(0, 100)), UsageError);
}

TEST(WebRtcInvite, TheLargestStillFits) {
    const std::string credential(SessionDescription::max_credential_length, '/');
    const SessionDescription largest{credential,
                                     credential,
                                     {},
                                     std::vector<IceCandidate>(SessionDescription::max_candidates,
                                                               SocketAddress{*parse_ip("2001:db8::1"), 9})};
    const WebRtcInvite invite{.offer = largest};
    const WebRtcReply reply{.answer = largest, .name = encode_utf8(std::u32string(max_name_length, U'ж'))};
    EXPECT_EQ(find_webrtc_invite(to_text(invite)), invite);
    EXPECT_EQ(find_webrtc_reply(to_text(reply)), reply);
}

TEST(WebRtcInvite, ASymmetricNatIsAnObstacleOnlyBetweenTwoHomes) {
    const auto at = [](std::uint32_t router, std::initializer_list<std::uint16_t> ports) {
        SessionDescription description;
        for (const std::uint16_t port : ports) {
            description.candidates.emplace_back(SocketAddress{Ip::v4(0x0B000000 + router), port});
        }
        return description;
    };
    EXPECT_EQ(find_obstacle(at(1, {7}), at(2, {7}), Party::guest), "");
    EXPECT_TRUE(contains(find_obstacle(at(1, {7, 8}), at(2, {7}), Party::guest), "The host's router seems"));
    EXPECT_EQ(find_obstacle(at(1, {7, 8}), at(1, {5, 6}), Party::guest), "");
}

} // namespace
} // namespace buckshot
