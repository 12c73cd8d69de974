// The bytes of STUN and PCP.

#include "common/nat/stun.hpp"
#include "common/net/portmap/pcp.hpp"
#include "common/protocol/hex.hpp"
#include "tests/support/loopback.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

Bytes hex(const std::string& digits) {
    Bytes bytes(digits.size() / 2);
    EXPECT_TRUE(from_hex(digits, bytes));
    return bytes;
}

// The id and the addresses are those of the test vectors in RFC 5769.
constexpr stun::TransactionId rfc_id{0xB7, 0xE7, 0xA7, 0x01, 0xBC, 0x34, 0xD6, 0x86, 0xFA, 0x87, 0xDF, 0xAE};
const std::string cookie_and_id = "2112a442b7e7a701bc34d686fa87dfae";
/// An attribute that needs padding comes before the address.
const std::string ipv4_answer = "01010014" + cookie_and_id + "8022000161202020" + "002000080001a147e112a643";

TEST(Stun, ARequestHoldsOnlyItsId) {
    EXPECT_EQ(stun::binding_request(rfc_id), hex("00010000" + cookie_and_id));
}

TEST(Stun, ReadsAnAddressOfEitherFamily) {
    EXPECT_EQ(stun::mapped_address(hex(ipv4_answer), rfc_id), (SocketAddress{ip_of("192.0.2.1"), 32853}));
    EXPECT_EQ(
        stun::mapped_address(
            hex("01010018" + cookie_and_id + "002000140002a1470113a9faa5d3f179bc25f4b5bed2b9d9"), rfc_id),
        (SocketAddress{ip_of("2001:db8:1234:5678:11:2233:4455:6677"), 32853}));
}

TEST(Stun, IgnoresAnAnswerThatIsCutShortDamagedOrToAnotherRequest) {
    const Bytes answer = hex(ipv4_answer);
    EXPECT_FALSE(stun::mapped_address(answer, {}));
    for (std::size_t size = 0; size < answer.size(); ++size) {
        EXPECT_FALSE(stun::mapped_address(ByteView(answer).first(size), rfc_id)) << size;
    }
    // The type, the length, the cookie, the attributes' lengths, and the family.
    for (const std::size_t at : {1U, 3U, 4U, 22U, 31U, 33U}) {
        Bytes damaged = answer;
        damaged[at] ^= 0x10U;
        EXPECT_FALSE(stun::mapped_address(damaged, rfc_id)) << at;
    }
}

TEST(Pcp, TellsAMappingFromARefusalACarrierNatAndNoise) {
    using State = PortMapping::State;
    const portmap::PcpRequest request{{9, 9, 9}, {ip_of("192.168.1.2"), 27616}, 27616, 120s};
    const std::string nonce_and_inner_port = "090909000000000000000000110000006be0";
    EXPECT_EQ(portmap::encode_pcp(request), hex("0201000000000078"
                                                "00000000000000000000ffffc0a80102" +
                                                nonce_and_inner_port +
                                                "6be0"
                                                "00000000000000000000ffff00000000"));
    const auto answer = [&](const std::string& result, const std::string& outer_ip) {
        return hex("028100" + result + "00000078" + std::string(32, '0') + nonce_and_inner_port +
                   "6be100000000000000000000ffff" + outer_ip);
    };
    EXPECT_EQ(portmap::decode_pcp(answer("00", "0b000001"), request),
              (PortMapping{State::mapped, "PCP", {ip_of("11.0.0.1"), 27617}}));
    EXPECT_EQ(portmap::decode_pcp(answer("02", "0b000001"), request)->state, State::refused);
    EXPECT_EQ(portmap::decode_pcp(answer("00", "64400001"), request)->state, State::carrier_nat);
    EXPECT_FALSE(portmap::decode_pcp(answer("00", "0b000001"), {}));
    EXPECT_FALSE(portmap::decode_pcp(answer("00", "0b0000"), request));
    EXPECT_FALSE(portmap::decode_pcp(portmap::encode_pcp(request), request));
}

} // namespace
} // namespace buckshot
