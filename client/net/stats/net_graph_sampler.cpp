#include "client/net/stats/net_graph_sampler.hpp"

namespace buckshot {

void NetGraphSampler::update(Instant now, const ConnectionCounters& counters, const ClientStats& stats,
                             Milliseconds round_trip, Milliseconds delay) {
    last_sample_time_ = last_sample_time_.value_or(now);
    const Seconds span = now - *last_sample_time_;
    if (span < NetHistory::interval) {
        return;
    }
    const auto rate = [span](std::uint64_t bytes) {
        return static_cast<int>(static_cast<float>(bytes) / span.count());
    };
    const std::uint64_t missed = stats.snapshots_missed - stats_.snapshots_missed;
    if (history_.samples.size() == NetHistory::length) {
        history_.samples.pop_front();
    }
    history_.samples.push_back({.round_trip = round_trip,
                                .delay = delay,
                                .loss = static_cast<float>(ratio(static_cast<double>(missed),
                                                                 stats.snapshots_due - stats_.snapshots_due)),
                                .bytes_down_per_second = rate(counters.bytes_down - counters_.bytes_down),
                                .bytes_up_per_second = rate(counters.bytes_up - counters_.bytes_up),
                                .corrections = static_cast<int>(stats.corrections - stats_.corrections)});
    last_sample_time_ = now;
    counters_ = counters;
    stats_ = stats;
}

} // namespace buckshot
