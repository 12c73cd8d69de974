#include "client/net/player_report.hpp"

namespace buckshot {

JsonObject player_report(const ServerConnection& connection, const ClientStats& stats, const View& view) {
    const PlayerId id = connection.welcome().player;
    const PlayerView self = view.find(id) != nullptr ? *view.find(id) : PlayerView{.hp = 0, .shells = 0};
    const ConnectionCounters& counters = connection.counters();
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
