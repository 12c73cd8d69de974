#include "client/net/stats/net_graph_sampler.hpp"

namespace buckshot {
namespace {

double ratio(double part, std::uint64_t whole) {
    return whole == 0 ? 0 : part / static_cast<double>(whole);
}

} // namespace

void LinkMeter::update(Instant now, const Uplink& uplink, const Tally& tally, Milliseconds delay) {
    sampled_ = sampled_.value_or(now);
    const Seconds span = now - *sampled_;
    if (span < LinkHistory::interval) {
        return;
    }
    const auto rate = [span](std::uint64_t bytes) {
        return static_cast<int>(static_cast<float>(bytes) / span.count());
    };
    const std::uint64_t missed = tally.snapshots_missed - tally_.snapshots_missed;
    if (history_.samples.size() == LinkHistory::length) {
        history_.samples.pop_front();
    }
    history_.samples.push_back(
        {.round_trip = uplink.round_trip(),
         .delay = delay,
         .loss = static_cast<float>(
             ratio(static_cast<double>(missed), missed + tally.snapshots - tally_.snapshots)),
         .bytes_down_per_second = rate(uplink.counters().bytes_down - counters_.bytes_down),
         .bytes_up_per_second = rate(uplink.counters().bytes_up - counters_.bytes_up),
         .corrections = static_cast<int>(tally.corrections - tally_.corrections)});
    sampled_ = now;
    counters_ = uplink.counters();
    tally_ = tally;
}

Report player_report(const Uplink& uplink, const Tally& tally, const View& view) {
    const PlayerId id = uplink.welcome().player;
    const PlayerView self = view.find(id) != nullptr ? *view.find(id) : PlayerView{.hp = 0, .shells = 0};
    const Uplink::Counters& counters = uplink.counters();
    return {
        {"joined", id != PlayerId::none},
        {"player_id", std::uint64_t{static_cast<std::uint32_t>(id)}},
        {"rejoins", counters.rejoins},
        {"x", double{self.position.x}},
        {"y", double{self.position.y}},
        {"hp", std::int64_t{self.hp}},
        {"shells", std::int64_t{self.shells}},
        {"score", std::int64_t{view.score}},
        {"wave", std::int64_t{view.run == 0 ? 0 : view.wave}},
        {"shots", tally.shots},
        {"kills", tally.kills},
        {"rtt_ms", ratio(counters.round_trip_ms_sum, counters.round_trips)},
        {"snapshots", tally.snapshots},
        {"corrections", tally.corrections},
        {"hits_seen", tally.hits_seen},
        {"hits_confirmed", tally.hits_confirmed},
        {"monsters_in_view_mean", ratio(static_cast<double>(tally.monsters_in_view_sum), tally.frames)},
        {"monsters_in_view_max", tally.monsters_in_view_max},
    };
}

} // namespace buckshot
