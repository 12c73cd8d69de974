#include "client/net/player_report.hpp"

#include <nlohmann/json.hpp>

namespace buckshot {

JsonObject player_report(const ServerConnection& connection, const ClientStats& stats, const View& view) {
    const PlayerId id = connection.welcome().player;
    const PlayerView self = view.find(id) != nullptr ? *view.find(id) : PlayerView{.hp = 0, .shells = 0};
    const ConnectionCounters& counters = connection.counters();
    constexpr std::array route_names{"memory", "ipv4", "ipv6", "websocket", "webrtc"};
    const std::optional<Route> route = connection.route();
    return {
        {"joined", id != PlayerId::none},
        {"player_id", static_cast<std::uint32_t>(id)},
        {"rejoins", counters.rejoins},
        {"route", route ? JsonObject(route_names.at(static_cast<std::size_t>(*route))) : JsonObject()},
        {"x", self.position.x},
        {"y", self.position.y},
        {"hp", self.health()},
        {"shells", self.shells},
        {"score", view.score},
        {"wave", view.run == 0 ? 0 : view.wave},
        {"shots", stats.shots},
        {"kills", stats.kills},
        {"assists", stats.assists},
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
