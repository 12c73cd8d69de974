#pragma once

#include "common/math/random.hpp"
#include "common/net/transport.hpp"

#include <algorithm>
#include <map>
#include <memory>

namespace buckshot {

/// Simulated latency, loss and bandwidth. They apply to each direction separately.
struct NetworkConditions {
    Duration round_trip{};
    Duration jitter{};     ///< Each packet is up to this much early or late.
    float loss = 0;        ///< The fraction of packets lost.
    float duplication = 0; ///< The fraction of unreliable packets that arrive twice.
    bool cut = false;      ///< Nothing gets through.
    /// The link's capacity, headers included, or 0 for no limit. Packets queue for their turn.
    int bytes_per_second = 0;
    Duration max_queueing = 1s; ///< A packet that would queue for longer is dropped.
};

/// Byte counts, including IP, UDP and ENet headers.
struct Traffic {
    std::uint64_t bytes_up = 0;
    std::uint64_t bytes_down = 0;
    std::uint64_t bytes_overflowed = 0; ///< Those of either direction that a full queue dropped.
};

/// Wraps a client's transport to simulate a bad connection. A lost reliable packet is delayed by the time
/// that resending takes, and delays the reliable packets behind it (head-of-line blocking).
class NetworkSimulator final : public Transport {
public:
    NetworkSimulator(std::unique_ptr<Transport> inner, NetworkConditions conditions, Seed seed);

    void set_conditions(NetworkConditions conditions) { conditions_ = conditions; }
    /// Moves packets in both directions without returning any, as a real network does between calls to
    /// `poll`.
    void pump(Instant now);
    [[nodiscard]] Traffic traffic() const { return traffic_; }

    PeerId connect() override { return inner_->connect(); }
    std::optional<NetEvent> poll(Instant now) override;
    void send(PeerId peer, Channel channel, ByteView bytes) override;
    void flush() override;
    void close(PeerId peer) override;
    void wait(Duration timeout) override { inner_->wait(std::min<Duration>(timeout, 1ms)); }

private:
    struct Queue {
        std::multimap<Instant, NetEvent> in_flight;
        Instant last_reliable;
        Instant busy_until; ///< When a link of limited capacity will have sent all that it has queued.
    };

    void enqueue(Queue& queue, NetEvent event);
    /// When a packet will have passed the bandwidth limit. Returns nothing if it is dropped there.
    std::optional<Instant> transmit(Queue& queue, const NetEvent& event);
    std::optional<NetEvent> dequeue(Queue& queue);
    Duration one_way_delay();

    std::unique_ptr<Transport> inner_;
    NetworkConditions conditions_;
    Random random_;
    Instant now_;
    Queue up_;
    Queue down_;
    Traffic traffic_;
};

} // namespace buckshot
