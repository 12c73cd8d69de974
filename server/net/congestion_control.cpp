#include "server/net/congestion_control.hpp"

#include <algorithm>
#include <cmath>

namespace buckshot::server {
namespace {

constexpr std::size_t max_tracked_packets = 256;
constexpr Duration delivery_rate_window = 500ms;
/// Longer than the time between cuts, each of which empties the queue.
constexpr Duration base_delay_window = 10s;
/// The current round trip is the shortest within this time, plus a multiple of the jitter.
constexpr Seconds min_delay_window = 50ms;
constexpr float delay_window_jitters = 5;

/// The queueing delay that is allowed is this, plus a multiple of the jitter.
constexpr Seconds min_allowed_queueing = 30ms;
constexpr float allowed_jitters = 2.5F;
constexpr float jitter_smoothing = 1.0F / 16;
/// On a wide link, a long round trip must last for this many acknowledgements. Jitter or a stall does not.
constexpr int acks_before_first_cut = 10;
/// A queue of our own making would shrink by at least `min_spare_fraction` of this time, during this time.
constexpr Duration level_time = 1s;
constexpr Duration level_tolerance = 60ms;

/// A packet is lost if one that was sent this much later is acknowledged first.
constexpr Duration max_reordering = 250ms;
/// A longer run of losses is an outage, which says nothing about the link's capacity.
constexpr int max_losses_in_a_row = 3;
/// Losses count as far as they exceed the random loss plus this fraction of the packets.
constexpr float loss_margin = 0.1F;
/// The excess losses that are allowed on a clean link, and on one with `max_random_loss`. There, chance
/// reaches the limit about once in half a million packets.
constexpr float min_allowed_losses = 3;
constexpr float max_allowed_losses = 10;
constexpr float loss_smoothing = 1.0F / 64;

/// A cut leaves enough of the link spare to drain the queue in this time, within the limits below.
constexpr Seconds drain_time = 1s;
constexpr float min_spare_fraction = 0.2F;
constexpr float max_spare_fraction = 0.5F;
constexpr Duration min_time_between_cuts = 250ms;
/// The rate has doubled this long after a cut.
constexpr Seconds doubling_time = 4500ms;
/// A link counts as wide again this long after a cut. Even `min_rate` has grown to `max_rate` by then.
constexpr Duration congestion_memory = 10s;

} // namespace

void CongestionControl::on_sent(std::uint32_t number, std::size_t bytes, Instant now) {
    if (packets_.size() == max_tracked_packets) {
        packets_.pop_front();
    }
    packets_.push_back({.number = number,
                        .bytes = bytes,
                        .sent = now,
                        .had_room = last_cut_ && rate_ < last_cut_->capacity});
}

void CongestionControl::on_acks(const Acks& acks, Instant now) {
    std::optional<Instant> newest_sent;
    for (Packet& packet : packets_) {
        if (!packet.acknowledged && acks.has(packet.number)) {
            packet.acknowledged = true;
            newest_sent = packet.sent;
            record_delivery({now, packet.bytes, now - packet.sent});
        }
    }
    if (newest_sent) {
        count_losses_before(*newest_sent - max_reordering);
        adjust_rate(now);
    }
}

void CongestionControl::record_delivery(const Delivery& delivery) {
    if (!deliveries_.empty()) {
        const Seconds change = std::chrono::abs(delivery.round_trip - deliveries_.back().round_trip);
        jitter_ += (change - jitter_) * jitter_smoothing;
    }
    deliveries_.push_back(delivery);
    while (delivery.at - deliveries_.front().at >= delivery_rate_window) {
        deliveries_.pop_front();
    }

    while (!quickest_.empty() && quickest_.back().round_trip >= delivery.round_trip) {
        quickest_.pop_back();
    }
    quickest_.push_back(delivery);
    while (delivery.at - quickest_.front().at > base_delay_window) {
        quickest_.pop_front();
    }
}

void CongestionControl::count_losses_before(Instant time) {
    for (; packets_.front().sent < time; packets_.pop_front()) {
        const Packet& packet = packets_.front();
        losses_in_a_row_ = packet.acknowledged ? 0 : losses_in_a_row_ + 1;
        // The last cut has already answered the losses before it.
        if (losses_in_a_row_ > max_losses_in_a_row || (last_cut_ && packet.sent <= last_cut_->at)) {
            continue;
        }
        const float lost = packet.acknowledged ? 0 : 1;
        excess_losses_ = std::max(excess_losses_ + lost - random_loss_ - loss_margin, 0.0F);
        if (packet.had_room) {
            random_loss_ = std::lerp(random_loss_, lost, loss_smoothing);
        }
    }
}

void CongestionControl::adjust_rate(Instant now) {
    const Seconds window = min_delay_window + delay_window_jitters * jitter_;
    const auto current =
        std::ranges::find_if(quickest_, [&](const Delivery& delivery) { return now - delivery.at < window; });
    const Seconds queueing = current->round_trip - quickest_.front().round_trip;

    if (excess_losses_ > std::lerp(min_allowed_losses, max_allowed_losses, random_loss_ / max_random_loss)) {
        episode_.reset();
        cut(queueing, now);
    } else if (queueing <= allowed_queueing()) {
        // A delay that went away before any cut could have helped was jitter.
        if (episode_ && current->at - current->round_trip < episode_->start) {
            last_cut_ = episode_->cut_before;
        }
        episode_.reset();
        grow(now);
    } else if (cuts_are_futile(current->round_trip, now)) {
        quickest_.erase(quickest_.begin(), current);
        last_cut_ = episode_->cut_before;
        episode_.reset();
        grow(now);
    } else if (last_cut_ || ++episode_->acks >= acks_before_first_cut) {
        cut(queueing, now);
    }
}

bool CongestionControl::cuts_are_futile(Duration round_trip, Instant now) {
    if (!episode_) {
        episode_ = {.start = now, .cut_before = last_cut_, .level = round_trip, .level_since = now};
    } else if (std::chrono::abs(round_trip - episode_->level) > level_tolerance) {
        episode_->level = round_trip;
        episode_->level_since = now;
    }
    // A cut shows in the acknowledgements only a round trip later.
    return now - episode_->level_since > level_time + round_trip;
}

void CongestionControl::cut(Seconds queueing, Instant now) {
    if (last_cut_ && now - last_cut_->at < min_time_between_cuts) {
        return;
    }
    const float spare = std::clamp(queueing / drain_time, min_spare_fraction, max_spare_fraction);
    const float capacity = delivery_rate();
    // One cut leaves at least a third of the rate, in case few bytes were delivered only because few were
    // sent.
    rate_ = std::clamp(capacity * (1 - spare), std::max(rate_ / 3, min_rate), max_rate);
    last_cut_ = {.at = now, .rate = rate_, .capacity = capacity};
    excess_losses_ = 0;
}

void CongestionControl::grow(Instant now) {
    if (last_cut_ && now - last_cut_->at < congestion_memory) {
        const float time = Seconds(now - last_cut_->at) / doubling_time;
        rate_ = std::min(last_cut_->rate * (1 + time * time * time), max_rate);
    } else {
        rate_ = max_rate;
        last_cut_.reset();
        random_loss_ = max_random_loss;
    }
}

Seconds CongestionControl::allowed_queueing() const {
    return min_allowed_queueing + allowed_jitters * jitter_;
}

float CongestionControl::delivery_rate() const {
    std::size_t bytes = 0;
    for (const Delivery& delivery : deliveries_) {
        bytes += delivery.bytes;
    }
    return static_cast<float>(bytes) / Seconds(delivery_rate_window).count();
}

} // namespace buckshot::server
