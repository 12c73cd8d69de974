// Tests of the UDP transport on loopback, covering each ENet pitfall that it works around.

#include "common/base/error.hpp"
#include "common/net/enet/datagram.hpp"
#include "common/net/enet/enet_transport.hpp"
#include "common/net/udp/udp_port.hpp"
#include "tests/support/loopback.hpp"

#include <enet/enet.h>
#include <gtest/gtest.h>

#include <filesystem>

namespace buckshot {
namespace {

using Kind = NetEvent::Kind;

/// A datagram with a header and one command, all of whose fields are zero.
Bytes datagram_of(ENetProtocolCommand command) {
    Bytes bytes(2 + enet_protocol_command_size(static_cast<enet_uint8>(command)));
    bytes[2] = static_cast<std::uint8_t>(command);
    return bytes;
}

ENetAddress enet_loopback(std::uint16_t port) {
    return {ENET_HOST_TO_NET_32(loopback_ip.v4_bits()), port};
}

std::ptrdiff_t open_descriptors() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

/// A plain ENet host, without the limits and settings of the game's transport.
struct BareHost {
    ENetAddress local = enet_loopback(0);
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host{enet_host_create(&local, 64, 2, 0, 0),
                                                                 enet_host_destroy};

    [[nodiscard]] ENetPeer* connect(std::uint16_t port) const {
        const ENetAddress server = enet_loopback(port);
        ENetPeer* const peer = enet_host_connect(host.get(), &server, 2, 0);
        enet_host_flush(host.get());
        return peer;
    }
};

struct TestPeer {
    std::unique_ptr<Transport> transport;
    PeerId peer = PeerId::none;
    std::vector<Bytes> received;
    bool closed = false;
    Ip address;

    void update(Instant now) {
        while (auto event = transport->poll(now)) {
            if (event->kind == Kind::connected) {
                peer = event->peer;
                address = event->address;
            } else if (event->kind == Kind::received) {
                received.push_back(std::move(event->bytes));
            } else {
                closed = true;
            }
        }
    }
};

struct Udp : testing::Test {
    Instant now{1h};
    OpenPort listener = listen_on_loopback();
    TestPeer server{std::move(listener.transport)};
    TestPeer client{connect_udp({"localhost", listener.port}, loopback_ip)};
    BareHost bare;

    /// Loopback delivers at once, so this waits only when a test is about to fail.
    bool pump_until(const std::function<bool()>& done) {
        for (int turn = 0; turn < 3000 && !done(); ++turn) {
            server.transport->wait(turn < 50 ? 0ms : 1ms);
            server.update(now);
            client.update(now);
        }
        return done();
    }

    bool connect() {
        client.transport->connect();
        return pump_until([this] { return client.peer != PeerId::none && server.peer != PeerId::none; });
    }

    ENetPeer* connect_bare() {
        ENetPeer* const peer = bare.connect(listener.port);
        EXPECT_TRUE(pump_until([this] {
            ENetEvent event{};
            enet_host_service(bare.host.get(), &event, 0);
            return server.peer != PeerId::none;
        }));
        return peer;
    }
};

TEST(Datagrams, OnlyWholeCommandsWithoutFragmentsReachEnet) {
    const Bytes ping = datagram_of(ENET_PROTOCOL_COMMAND_PING);
    Bytes reliable = datagram_of(ENET_PROTOCOL_COMMAND_SEND_RELIABLE);
    reliable.back() = 1;
    EXPECT_EQ(classify_datagram(reliable), DatagramKind::unsafe) << "its payload is missing";
    reliable.push_back(ENET_PROTOCOL_COMMAND_SEND_FRAGMENT);
    EXPECT_EQ(classify_datagram(reliable), DatagramKind::connected) << "a payload is not a command";

    for (const auto fragment :
         {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT}) {
        const Bytes alone = datagram_of(fragment);
        for (Bytes bytes : {Bytes{0, 0}, Bytes{0x80, 0, 0, 0}, ping, reliable}) {
            bytes.insert(bytes.end(), alone.begin() + 2, alone.end());
            EXPECT_EQ(classify_datagram(bytes), DatagramKind::unsafe);
        }
    }
    for (std::size_t size = 0; size < ping.size(); ++size) {
        EXPECT_EQ(classify_datagram(ByteView(ping).first(size)), DatagramKind::unsafe);
    }
    EXPECT_EQ(classify_datagram(Bytes(max_datagram_size, 0xFF)), DatagramKind::connectionless);
    EXPECT_EQ(classify_datagram(Bytes(max_datagram_size + 1, 0xFF)), DatagramKind::unsafe);
}

TEST_F(Udp, TheLargestPacketsArriveOnBothChannelsAndBeforeAClose) {
    ASSERT_TRUE(connect());
    // Had ENet split or packed these wrongly, the other end would refuse the datagrams.
    const std::vector<Bytes> packets{Bytes(max_packet_size, 1), Bytes(100, 2), Bytes(max_packet_size, 3)};
    for (const Channel channel : {Channel::unreliable, Channel::reliable}) {
        for (TestPeer* const end : {&server, &client}) {
            end->received.clear();
            for (const Bytes& packet : packets) {
                end->transport->send(end->peer, channel, packet);
            }
        }
        pump_until([&] { return server.received == packets && client.received == packets; });
        EXPECT_EQ(server.received, packets);
        EXPECT_EQ(client.received, packets);
    }
    server.transport->send(server.peer, Channel::reliable, Bytes{4});
    server.transport->close(server.peer);
    EXPECT_TRUE(pump_until([&] { return client.closed; }));
    EXPECT_EQ(client.received.back(), Bytes{4});
    EXPECT_FALSE(server.closed);
}

TEST_F(Udp, APeersThrottlingIsDisabledAndItsFragmentsAreDropped) {
    ENetPeer* const peer = connect_bare();
    EXPECT_TRUE(pump_until([&] {
        enet_host_service(bare.host.get(), nullptr, 0);
        return peer->packetThrottleDeceleration == 0;
    }));
    peer->mtu = ENET_PROTOCOL_MINIMUM_MTU;
    for (const Bytes& packet : {Bytes(1000, 1), Bytes{2}}) {
        const auto channel = static_cast<enet_uint8>(packet[0] - 1);
        enet_peer_send(peer, channel,
                       enet_packet_create(packet.data(), packet.size(), ENET_PACKET_FLAG_RELIABLE));
        enet_host_flush(bare.host.get());
    }
    pump_until([&] { return !server.received.empty(); });
    EXPECT_EQ(server.received, std::vector<Bytes>{{2}});
}

TEST_F(Udp, OversizedAndStrayDatagramsDoNotBlockOtherPackets) {
    ASSERT_TRUE(connect());
    const UdpSocket stray({loopback_ip, 0});
    for (const std::size_t size : {0U, 1U, 1201U, 4097U, 9000U, 1200U}) {
        stray.send({{loopback_ip, listener.port}}, Bytes(size, 0xFF));
    }
    client.transport->send(client.peer, Channel::unreliable, Bytes{1});
    EXPECT_TRUE(pump_until([&] { return !server.received.empty(); }));
    EXPECT_EQ(listener.connectionless->receive().value().bytes, Bytes(1200, 0xFF));
    EXPECT_FALSE(listener.connectionless->receive());
}

TEST_F(Udp, HalfOpenPeersAreDroppedAfterTwoSeconds) {
    for (int count = 0; count < 64; ++count) {
        ASSERT_NE(bare.connect(listener.port), nullptr);
    }
    server.update(now);
    now += 1900ms;
    const PeerId refused = client.transport->connect();
    for (int turn = 0; turn < 5; ++turn) {
        client.update(now);
        server.update(now);
    }
    ASSERT_EQ(client.peer, PeerId::none) << "the address has used up its share";
    client.transport->close(refused);
    now += 200ms;
    server.update(now);
    EXPECT_TRUE(connect());
}

/// Makes each datagram seem to come from a new address and port of one IPv6 /64.
class OneSlash64 final : public DatagramSocket {
public:
    [[nodiscard]] std::uint16_t port() const override { return socket_->port(); }
    void send(const Path& /*path*/, ByteView /*bytes*/) override {}
    std::optional<Datagram> receive() override {
        std::optional<Datagram> datagram = socket_->receive();
        if (datagram) {
            ++count_;
            datagram->path.remote = {Ip::v6({0x20, 1, 0, 0, 0, 0, 0, 0, count_}), count_};
        }
        return datagram;
    }
    void wait(Duration timeout) override { socket_->wait(timeout); }

private:
    std::unique_ptr<DatagramSocket> socket_ = open_udp_port({loopback_ip, 0}, PortUse::server);
    std::uint8_t count_ = 0;
};

TEST_F(Udp, OneSlash64GetsOnlyItsShareOfLinksAndTheyCloseWithTheirPeers) {
    const OpenPort crowded = listen_enet(std::make_unique<OneSlash64>());
    const std::ptrdiff_t before = open_descriptors();
    for (int count = 0; count < 64; ++count) {
        ASSERT_NE(bare.connect(crowded.port), nullptr);
    }
    crowded.transport->poll(now);
    EXPECT_EQ(open_descriptors() - before, 40);
    crowded.transport->poll(now + 2100ms);
    EXPECT_EQ(open_descriptors(), before);
}

TEST_F(Udp, Ipv6CarriesAConnectionAndTheServerSeesTheRealAddress) {
    try {
        listener = udp_network().listen(loopback_ipv6, 0);
    } catch (const RuntimeError& error) {
        GTEST_SKIP() << error.what();
    }
    server = {std::move(listener.transport)};
    client = {connect_udp({"localhost", listener.port}, loopback_ipv6)};
    ASSERT_TRUE(connect());
    EXPECT_EQ(server.address, loopback_ipv6);
    client.transport->send(client.peer, Channel::reliable, Bytes(max_packet_size, 1));
    EXPECT_TRUE(pump_until([&] { return server.received == std::vector<Bytes>{Bytes(max_packet_size, 1)}; }));
}

TEST_F(Udp, SixteenPlayersAtOneAddressCanEachHoldTwoConnections) {
    std::vector<TestPeer> clients;
    for (int count = 0; count < 32; ++count) {
        clients.push_back({connect_udp({"127.0.0.1", listener.port}, loopback_ip)});
        clients.back().transport->connect();
        EXPECT_TRUE(pump_until([&] {
            clients.back().update(now);
            return clients.back().peer != PeerId::none;
        }));
    }
}

TEST_F(Udp, APeerThatFallsFarBehindIsClosedButOneThatKeepsUpIsNot) {
    ASSERT_TRUE(connect());
    const auto send = [this](std::size_t count) {
        for (std::size_t sent = 0; sent < count; ++sent) {
            server.transport->send(server.peer, Channel::reliable, Bytes{1});
        }
    };
    for (std::size_t total = 100; total <= 3000; total += 100) {
        send(100);
        ASSERT_TRUE(pump_until([&] { return client.received.size() == total; }));
    }
    send(3000);
    EXPECT_TRUE(pump_until([&] { return server.closed && client.closed; }));
}

} // namespace
} // namespace buckshot
