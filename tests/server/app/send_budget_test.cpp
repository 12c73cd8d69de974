// The send budget against simulated links, with a sender that spends all it is given. There is no game here,
// so minutes of play take milliseconds.

#include "common/net/memory_transport.hpp"
#include "common/net/network_simulator.hpp"
#include "server/net/send_budget.hpp"

#include <gtest/gtest.h>

#include <cstring>

namespace buckshot::server {
namespace {

constexpr float full_rate = CongestionControl::max_rate;

/// What a stretch of time was like.
struct LinkFigures {
    float lowest_rate = full_rate;
    float bytes_per_second = 0; ///< Those that arrived.
    float overflowed = 0;       ///< The fraction of the bytes sent that the queue dropped.
    float mean_delay_ms = 0;    ///< From the server to the client.
    float longest_delay_ms = 0;
    int snapshots = 0;
};

/// Sends 20 snapshots a second, which the other end acknowledges 30 times a second.
class BudgetedLink {
public:
    explicit BudgetedLink(NetworkConditions conditions, Seed seed = 1)
        : client_(network_.client(), conditions, seed) {
        client_.connect();
        run(3s);
    }

    LinkFigures run(Duration time) {
        LinkFigures figures;
        const Traffic before = client_.traffic();
        delays_ms_.clear();
        bytes_arrived_ = 0;
        for (Ticks left = to_ticks(time); left > 0; --left, ++tick_) {
            now_ += tick_duration;
            run_server(figures);
            run_client();
            figures.lowest_rate = std::min(figures.lowest_rate, rate());
        }
        for (const float delay : delays_ms_) {
            figures.mean_delay_ms += delay / static_cast<float>(delays_ms_.size());
            figures.longest_delay_ms = std::max(figures.longest_delay_ms, delay);
        }
        figures.bytes_per_second = static_cast<float>(bytes_arrived_) / Seconds(time).count();
        figures.overflowed =
            static_cast<float>(client_.traffic().bytes_overflowed - before.bytes_overflowed) /
            static_cast<float>(client_.traffic().bytes_down - before.bytes_down);
        return figures;
    }

    [[nodiscard]] float rate() { return budget_.congestion().rate(); }
    void set_conditions(NetworkConditions conditions) { client_.set_conditions(conditions); }

    /// In bytes. Within these limits, a snapshot is as big as its budget.
    std::size_t min_snapshot = 150;
    std::size_t max_snapshot = SIZE_MAX;
    int ticks_between_acks = 2;

private:
    struct Header {
        std::uint32_t number = 0;
        Instant sent;
    };

    template <class T>
    static Bytes pack(const T& value, std::size_t size) {
        Bytes bytes(std::max(size, sizeof value));
        std::memcpy(bytes.data(), &value, sizeof value);
        return bytes;
    }
    template <class T>
    static T unpack(const Bytes& bytes) {
        T value;
        std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
        return value;
    }

    void run_server(LinkFigures& figures) {
        while (const auto event = server_->poll(now_)) {
            server_peer_ = event->peer;
            if (event->kind == NetEvent::Kind::received) {
                budget_.congestion().on_acks(unpack<Acks>(event->bytes), now_);
            }
        }
        const auto bytes = tick_ % snapshot_interval == 0 ? budget_.for_snapshot(now_) : std::nullopt;
        if (!bytes) {
            return;
        }
        ++figures.snapshots;
        for (std::size_t left = std::clamp(bytes->now, min_snapshot, max_snapshot); left >= 100;) {
            const std::size_t size = std::min(left, max_packet_size + datagram_overhead);
            server_->send(server_peer_, Channel::unreliable,
                          pack(Header{++last_number_, now_}, size - datagram_overhead));
            budget_.spend(size);
            budget_.congestion().on_sent(last_number_, size, now_);
            left -= size;
        }
        server_->flush();
    }

    void run_client() {
        while (const auto event = client_.poll(now_)) {
            client_peer_ = event->peer;
            if (event->kind == NetEvent::Kind::received) {
                const auto header = unpack<Header>(event->bytes);
                acks_.add(header.number);
                delays_ms_.push_back(Milliseconds(now_ - header.sent).count());
                bytes_arrived_ += event->bytes.size() + datagram_overhead;
            }
        }
        if (tick_ % ticks_between_acks == 0) {
            client_.send(client_peer_, Channel::unreliable, pack(acks_, 0));
        }
    }

    MemoryNetwork network_;
    std::unique_ptr<Transport> server_ = network_.listen();
    NetworkSimulator client_;
    PeerId server_peer_ = PeerId::none;
    PeerId client_peer_ = PeerId::none;
    SendBudget budget_;
    Instant now_{1h};
    Tick tick_ = 0;
    std::uint32_t last_number_ = 0;
    Acks acks_;
    std::vector<float> delays_ms_;
    std::size_t bytes_arrived_ = 0;
};

constexpr NetworkConditions wide_link{100ms, 5ms};

NetworkConditions narrowed(NetworkConditions link, int bytes_per_second, Duration queue = 1s) {
    link.bytes_per_second = bytes_per_second;
    link.max_queueing = queue;
    return link;
}

struct NarrowLink : testing::TestWithParam<int> {
    const int capacity = GetParam();
};

INSTANTIATE_TEST_SUITE_P(SendBudget, NarrowLink, testing::Values(8'000, 16'000, 32'000));

TEST_P(NarrowLink, IsMostlyUsedAndItsQueueStaysShort) {
    for (const Duration queue : {300ms, 1000ms, 3000ms}) {
        BudgetedLink link(wide_link);
        link.set_conditions(narrowed(wide_link, capacity, queue));
        link.run(15s);
        const LinkFigures settled = link.run(2min);
        EXPECT_GT(settled.bytes_per_second, 0.75 * capacity);
        EXPECT_LT(settled.mean_delay_ms, 150);
        EXPECT_LT(settled.longest_delay_ms, 330);
        EXPECT_EQ(settled.overflowed, 0);
    }
}

TEST_P(NarrowLink, IsNoticedWhenItIsNarrowFromTheStart) {
    BudgetedLink link(narrowed(wide_link, capacity));
    link.run(7s);
    EXPECT_LT(link.run(1min).mean_delay_ms, 150);
}

TEST_P(NarrowLink, IsNoticedThroughLossAndJitter) {
    BudgetedLink link(narrowed({150ms, 20ms, 0.05F}, capacity));
    link.run(7s);
    const LinkFigures settled = link.run(2min);
    EXPECT_GT(settled.bytes_per_second, 0.7 * capacity);
    EXPECT_LT(settled.mean_delay_ms, 200);
}

TEST_P(NarrowLink, GetsTheFullRateWithinTenSecondsOfWidening) {
    for (Duration narrow_for = 1s; narrow_for < 15s; narrow_for += 700ms) {
        BudgetedLink link(wide_link);
        link.set_conditions(narrowed(wide_link, capacity));
        link.run(narrow_for);
        link.set_conditions(wide_link);
        link.run(10s);
        EXPECT_EQ(link.run(5s).lowest_rate, full_rate) << Seconds(narrow_for).count();
    }
}

TEST(SendBudget, LossAndJitterDoNotDelayTheReturnToTheFullRate) {
    for (const NetworkConditions wifi : {NetworkConditions{150ms, 20ms, 0.05F}, {200ms, 40ms, 0.1F}}) {
        for (Seed seed = 1; seed <= 20; ++seed) {
            BudgetedLink link(narrowed(wifi, 16'000), seed);
            link.run(10s);
            link.set_conditions(wifi);
            link.run(10s);
            EXPECT_EQ(link.rate(), full_rate) << wifi.loss << ", seed " << seed;
        }
    }
}

TEST(SendBudget, LossRevealsANarrowLinkThatHasHardlyAnyQueue) {
    BudgetedLink link(narrowed(wide_link, 16'000, 20ms));
    link.run(15s);
    const LinkFigures settled = link.run(2min);
    EXPECT_LT(settled.overflowed, 0.2);
    EXPECT_GT(settled.bytes_per_second, 0.7 * 16'000);
}

TEST(SendBudget, RandomLossAndJitterCostNoRate) {
    for (const NetworkConditions conditions : {NetworkConditions{150ms, 20ms, 0.05F},
                                               {300ms, 20ms, 0.2F, 0.02F},
                                               {100ms, 40ms},
                                               {200ms, 80ms},
                                               {200ms, 80ms, 0.1F}}) {
        for (const std::size_t max_snapshot : {200U, 5000U}) {
            BudgetedLink link(conditions);
            link.max_snapshot = max_snapshot;
            EXPECT_EQ(link.run(5min).lowest_rate, full_rate)
                << Milliseconds(conditions.jitter).count() << " ms, " << conditions.loss << ", "
                << max_snapshot;
        }
    }
}

TEST(SendBudget, AnOutageCostsNoRate) {
    BudgetedLink link(wide_link);
    for (const Duration outage : {100ms, 300ms, 700ms, 2500ms, 9000ms}) {
        link.set_conditions({.round_trip = wide_link.round_trip, .cut = true});
        link.run(outage);
        link.set_conditions(wide_link);
        EXPECT_EQ(link.run(3s).lowest_rate, full_rate) << Seconds(outage).count();
    }
}

TEST(SendBudget, AClientWithFewFramesASecondCostsNoRate) {
    BudgetedLink link(wide_link);
    for (const int ticks : {4, 7, 12, 30}) {
        link.ticks_between_acks = ticks;
        EXPECT_EQ(link.run(20s).lowest_rate, full_rate) << ticks;
    }
}

TEST(SendBudget, ALongerRouteCostsRateOnlyBriefly) {
    for (const std::size_t max_snapshot : {200U, 5000U}) {
        BudgetedLink link(wide_link);
        link.max_snapshot = max_snapshot;
        link.set_conditions({300ms, 5ms});
        link.run(3s);
        EXPECT_EQ(link.run(20s).lowest_rate, full_rate);
    }
}

TEST(SendBudget, SkipsSnapshotsWhenEvenTheSmallestAreTooBig) {
    BudgetedLink link(narrowed(wide_link, 8'000));
    link.min_snapshot = 600;
    link.run(15s);
    const LinkFigures settled = link.run(1min);
    EXPECT_NEAR(settled.snapshots, 11.5 * 60, 2 * 60);
    EXPECT_LT(settled.mean_delay_ms, 200);
}

TEST(SendBudget, StaysWithinItsLimitsWhateverIsAcknowledged) {
    CongestionControl control;
    Random random{1};
    Instant now{1h};
    float lowest = full_rate;
    for (std::uint32_t number = 1; number < 50'000; ++number) {
        now += std::chrono::duration_cast<Duration>(Seconds(random.range(0, 0.1F)));
        control.on_sent(number, 1000, now);
        const auto newest = number + 20 - static_cast<std::uint32_t>(random.range(0, 300));
        control.on_acks({newest, random.chance(0.1F) ? number * 0x9E3779B9U : 0}, now);
        ASSERT_GE(control.rate(), CongestionControl::min_rate);
        ASSERT_LE(control.rate(), full_rate);
        lowest = std::min(lowest, control.rate());
    }
    EXPECT_EQ(lowest, CongestionControl::min_rate);
}

} // namespace
} // namespace buckshot::server
