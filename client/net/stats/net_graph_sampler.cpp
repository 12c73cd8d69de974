#include "client/net/stats/net_graph_sampler.hpp"

namespace buckshot {
namespace {

double ratio(double part, std::uint64_t whole) {
    return whole == 0 ? 0 : part / static_cast<double>(whole);
}

} // namespace

void NetGraphSampler::update(Instant now, const ServerConnection& connection, const ClientStats& stats,
                             Milliseconds delay) {
    sampled_ = sampled_.value_or(now);
    const Seconds span = now - *sampled_;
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
    history_.samples.push_back(
        {.round_trip = connection.round_trip(),
         .delay = delay,
         .loss = static_cast<float>(
             ratio(static_cast<double>(missed), missed + stats.snapshots - stats_.snapshots)),
         .bytes_down_per_second = rate(connection.counters().bytes_down - counters_.bytes_down),
         .bytes_up_per_second = rate(connection.counters().bytes_up - counters_.bytes_up),
         .corrections = static_cast<int>(stats.corrections - stats_.corrections)});
    sampled_ = now;
    counters_ = connection.counters();
    stats_ = stats;
}

JsonObject player_report(const ServerConnection& connection, const ClientStats& stats, const View& view) {
    const PlayerId id = connection.welcome().player;
    const PlayerView self = view.find(id) != nullptr ? *view.find(id) : PlayerView{.hp = 0, .shells = 0};
    const ServerConnection::Counters& counters = connection.counters();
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
        {"shots", stats.shots},
        {"kills", stats.kills},
        {"rtt_ms", ratio(counters.round_trip_ms_sum, counters.round_trips)},
        {"snapshots", stats.snapshots},
        {"corrections", stats.corrections},
        {"hits_seen", stats.hits_seen},
        {"hits_confirmed", stats.hits_confirmed},
        {"monsters_in_view_mean", ratio(static_cast<double>(stats.monsters_in_view_sum), stats.frames)},
        {"monsters_in_view_max", stats.monsters_in_view_max},
    };
}

} // namespace buckshot
