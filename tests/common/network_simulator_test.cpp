#include "common/net/memory_transport.hpp"
#include "common/net/network_simulator.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

/// A link that takes 100 ms for each packet, and queues for up to 250 ms.
struct SimulatedBandwidth : testing::Test {
    SimulatedBandwidth() {
        client.connect();
        peer = server->poll(now)->peer;
        arrivals();
    }

    void send(Channel channel, int count) const {
        for (int i = 0; i < count; ++i) {
            server->send(peer, channel, Bytes(1000 - datagram_overhead));
        }
        server->flush();
    }
    /// Runs for a second, and returns the milliseconds at which packets arrived.
    std::vector<int> arrivals() {
        std::vector<int> times;
        for (int time = 0; time < 1000; ++time, now += 1ms) {
            while (client.poll(now)) {
                times.push_back(time);
            }
        }
        return times;
    }

    Instant now{1h};
    MemoryNetwork network;
    std::unique_ptr<Transport> server = network.listen();
    NetworkSimulator client{network.client(), {.bytes_per_second = 10'000, .max_queueing = 250ms}, 1};
    PeerId peer = PeerId::none;
};

TEST_F(SimulatedBandwidth, PacketsTakeTurnsAndAFullQueueDropsThem) {
    send(Channel::unreliable, 5);
    EXPECT_EQ(arrivals(), (std::vector{100, 200, 300}));
    EXPECT_EQ(client.traffic().bytes_overflowed, 2000U);
}

TEST_F(SimulatedBandwidth, ReliablePacketsAreOnlyDelayed) {
    send(Channel::reliable, 5);
    EXPECT_EQ(arrivals(), (std::vector{100, 200, 300, 400, 500}));
}

} // namespace
} // namespace buckshot
