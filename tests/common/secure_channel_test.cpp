#include "common/protocol/secure_channel.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

namespace buckshot {
namespace {

using enum Channel;
using Side = SecureChannel::Side;

const Bytes message{'l', 'o', 'o', 'k', ' ', 'o', 'u', 't'};

struct ChannelPair {
    SecureChannel client;
    SecureChannel server;
};

ChannelPair connect(std::string_view client_password = "", std::string_view server_password = "") {
    const KeyPair client = KeyPair::generate();
    const KeyPair server = KeyPair::generate();
    return {SecureChannel::key_exchange(Side::client, client, server.public_key,
                                        derive_password_key(client_password, {}))
                .value(),
            SecureChannel::key_exchange(Side::server, server, client.public_key,
                                        derive_password_key(server_password, {}))
                .value()};
}

TEST(SecureChannel, EncryptsMessagesInBothDirections) {
    auto [client, server] = connect("web", "web");
    const Bytes packet = client.seal(reliable, message);
    EXPECT_EQ(packet.size(), message.size() + SecureChannel::overhead);
    EXPECT_TRUE(std::ranges::search(packet, message).empty());
    EXPECT_EQ(server.open(reliable, packet), message);
    EXPECT_EQ(client.open(unreliable, server.seal(unreliable, message)), message);
}

TEST(SecureChannel, DecryptsNothingWithAWrongPassword) {
    for (const auto& [client_password, server_password] :
         {std::pair{"Web", "web"}, {"", "web"}, {"web", ""}}) {
        auto [client, server] = connect(client_password, server_password);
        EXPECT_FALSE(server.open(reliable, client.seal(reliable, message)));
        EXPECT_FALSE(client.open(reliable, server.seal(reliable, message)));
    }
}

TEST(SecureChannel, ThePasswordKeyDependsOnTheSalt) {
    EXPECT_NE(derive_password_key("web", {1}), derive_password_key("web", {2}));
}

TEST(SecureChannel, RefusesAnUnusableKey) {
    EXPECT_FALSE(SecureChannel::key_exchange(Side::server, KeyPair::generate(), PublicKey{}, {}).has_value());
}

TEST(SecureChannel, RefusesAnyChangeToAPacketAndStillOpensTheRealOne) {
    auto [client, server] = connect();
    const Bytes packet = client.seal(unreliable, message);
    for (std::size_t bit = 0; bit < packet.size() * 8; ++bit) {
        Bytes changed = packet;
        changed[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        EXPECT_FALSE(server.open(unreliable, changed)) << bit;
        EXPECT_FALSE(server.open(unreliable, ByteView(packet).first(bit / 8))) << bit;
    }
    EXPECT_EQ(server.open(unreliable, packet), message);
}

TEST(SecureChannel, RejectsAReplayOnAnyChannelDirectionOrConnection) {
    auto [client, server] = connect();
    const Bytes packet = client.seal(reliable, message);
    EXPECT_FALSE(client.open(reliable, packet));
    EXPECT_FALSE(connect().server.open(reliable, packet));
    EXPECT_FALSE(server.open(unreliable, packet));
    EXPECT_TRUE(server.open(reliable, packet));
    for (int later = 0; later < 100; ++later) {
        EXPECT_FALSE(server.open(reliable, packet)) << later;
        EXPECT_TRUE(server.open(reliable, client.seal(reliable, message)));
    }
}

TEST(SecureChannel, OpensPacketsThatCameOutOfOrder) {
    auto [client, server] = connect();
    std::vector<Bytes> packets(33);
    std::ranges::generate(packets, [&sender = client] { return sender.seal(unreliable, message); });
    std::ranges::reverse(packets);
    for (const Bytes& packet : packets) {
        EXPECT_EQ(server.open(unreliable, packet), message);
        EXPECT_FALSE(server.open(unreliable, packet));
    }
}

TEST(SecureChannel, OpensAReliablePacketHoweverManyOthersOvertookIt) {
    auto [client, server] = connect();
    const Bytes late = client.seal(reliable, message);
    for (int i = 0; i < 100; ++i) {
        server.open(unreliable, client.seal(unreliable, message));
    }
    EXPECT_EQ(server.open(reliable, late), message);
}

TEST(Acks, RememberExactlyTheNewestAndThe32Before) {
    Random random{1};
    for (const std::uint32_t start : {50U, UINT32_MAX - 50'000}) {
        Acks acks;
        std::set<std::uint32_t> added;
        for (std::uint32_t newest = start; added.size() < 500; newest = std::max(*added.rbegin(), start)) {
            const std::uint32_t number = newest - 40 + random.next_int(random.chance(0.2F) ? 80U : 45U);
            acks.add(number);
            added.insert(number);
            const std::uint32_t top = *added.rbegin();
            for (std::uint32_t asked = std::max(top, 41U) - 40; asked < top + 3; ++asked) {
                ASSERT_EQ(acks.has(asked), added.contains(asked) && asked + 32 >= top);
                ASSERT_EQ(acks.is_too_old(asked), asked + 32 < top);
            }
        }
    }
}

TEST(PingTracker, APingIsDueFourTimesASecond) {
    PingTracker tracker;
    EXPECT_TRUE(tracker.ping_if_due(Instant{}).has_value());
    EXPECT_FALSE(tracker.ping_if_due(Instant{249ms}).has_value());
    EXPECT_TRUE(tracker.ping_if_due(Instant{250ms}).has_value());
}

TEST(PingTracker, MeasuresTheRoundTripDespiteClockOffsetAndReplyDelay) {
    // Timestamps wrap at 65,536 ms.
    for (const Instant local_time : {Instant{1s}, Instant{65'500ms}}) {
        for (const Instant remote_time : {Instant{}, Instant{65'400ms}, Instant{1000h}}) {
            PingTracker local;
            PingTracker remote;
            EXPECT_FALSE(remote.receive(*local.ping_if_due(local_time), remote_time + 30ms).has_value());
            EXPECT_EQ(
                local.receive(*remote.ping_if_due(remote_time + 230ms), local_time + 280ms).value().count(),
                30 + 50);
            EXPECT_EQ(local.round_trip().count(), 80);
        }
    }
}

TEST(PingTracker, SmoothsASpikeAndIgnoresAnImpossibleEcho) {
    const Instant now{10s};
    PingTracker tracker;
    tracker.receive({.echoes = true, .echo = to_timestamp(now - 50ms)}, now);
    EXPECT_FALSE(tracker.receive({.echoes = true, .echo = to_timestamp(now + 1ms)}, now).has_value());
    EXPECT_EQ(tracker.round_trip().count(), 50);
    tracker.receive({.echoes = true, .echo = to_timestamp(now - 550ms)}, now);
    EXPECT_NEAR(tracker.round_trip().count(), 150, 99);
}

} // namespace
} // namespace buckshot
