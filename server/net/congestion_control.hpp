#pragma once

#include "common/base/time.hpp"
#include "common/protocol/acks.hpp"

#include <deque>
#include <optional>

namespace buckshot::server {

/// Chooses how many bytes a second to send to one client (congestion control).
///
/// Sending more than the slowest link on the path can carry gains nothing. The excess waits in that link's
/// queue, which delays every packet behind it, and is dropped once the queue is full. So there are two signs
/// of congestion, and both are read from the acknowledgements that the client sends anyway:
///
/// - Queueing delay, as in LEDBAT. The shortest round trip of the last 10 s is taken to be the path with an
///   empty queue. A queue delays every packet and jitter only some, so the shortest round trip of the last
///   few packets, less that, is the time spent queueing. The delay allowed grows with the jitter.
/// - Loss, for links whose queue is too short to notice. Wi-Fi loses packets at any rate, and sending less
///   would not help, so only loss well above that random loss counts (a CUSUM test). The random loss is
///   measured after each cut, while the link has room. Until then it is assumed to be 20%.
///
/// A congested link is busy all the time, so the rate at which bytes are acknowledged is its capacity. The
/// send rate is cut to somewhat less than that, which lets the queue drain. It then grows with the cube of
/// the time since the cut, as in CUBIC: slowly while it is near the known limit, and quickly once that limit
/// seems to have gone. On a link that stays narrow, this repeats every few seconds.
///
/// Cuts are undone if the delay proves not to be our doing. One that goes away before a cut could have helped
/// was jitter. One that stays level in spite of cuts is a longer route or somebody else's queue, and becomes
/// the new baseline.
///
/// Invariants: the rate is from `min_rate` to `max_rate`, whatever the client acknowledges. It changes only
/// when a packet is acknowledged, so an outage or a stalled client does not lower it.
///
/// Cost: a scan of at most 256 packets for each acknowledgement.
class CongestionControl {
public:
    /// In bytes a second, including all headers.
    static constexpr float max_rate = 44'000;
    static constexpr float min_rate = 4'000;

    /// Packet numbers must increase.
    void on_sent(std::uint32_t number, std::size_t bytes, Instant now);
    void on_acks(const Acks& acks, Instant now);

    [[nodiscard]] float rate() const { return rate_; }

private:
    static constexpr float max_random_loss = 0.2F;

    struct Packet {
        std::uint32_t number = 0;
        std::size_t bytes = 0;
        Instant sent;
        bool had_room = false; ///< Sent at less than the link is known to carry.
        bool acknowledged = false;
    };
    struct Delivery {
        Instant at;
        std::size_t bytes = 0;
        Duration round_trip{};
    };
    struct Cut {
        Instant at;
        float rate = 0;     ///< The send rate after it.
        float capacity = 0; ///< The delivery rate before it.
    };
    /// A time during which the round trip has been too long.
    struct Episode {
        Instant start;
        std::optional<Cut> cut_before; ///< To go back to, should the delay prove not to be our doing.
        Duration level{};              ///< The round trip has stayed near this since `level_since`.
        Instant level_since;
        int acks = 0;
    };

    void record_delivery(const Delivery& delivery);
    /// Counts each packet that was sent before `time` as delivered or lost, and forgets it.
    void count_losses_before(Instant time);
    void adjust_rate(Instant now);
    /// Call while `round_trip` is too long. Returns whether cuts have had time to shorten it, and have not.
    bool cuts_are_futile(Duration round_trip, Instant now);
    void cut(Seconds queueing, Instant now);
    void grow(Instant now);
    [[nodiscard]] Seconds allowed_queueing() const;
    [[nodiscard]] float delivery_rate() const;

    std::deque<Packet> packets_;      ///< Those not yet counted as delivered or lost, oldest first.
    std::deque<Delivery> deliveries_; ///< The last half second's.
    /// A sliding-window minimum: each delivery of the last 10 s that was quicker than all since.
    std::deque<Delivery> quickest_;
    Seconds jitter_{}; ///< The mean change in round trip from one packet to the next.
    std::optional<Episode> episode_;

    float random_loss_ = max_random_loss;
    float excess_losses_ = 0; ///< How many more packets were lost lately than chance explains.
    int losses_in_a_row_ = 0;

    float rate_ = max_rate;
    std::optional<Cut> last_cut_; ///< Empty while the link counts as wide.
};

} // namespace buckshot::server
