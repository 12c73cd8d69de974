#include "client/net/player_report.hpp"

#include <nlohmann/json.hpp>

namespace buckshot {

JsonObject player_report(const ConnectionSummary& connection, const ClientStats& stats, const View& view,
                         PlayerId id, LocalIndex index) {
    const PlayerCounters& own = stats.players.at(index);
    const PlayerView self = view.find(id) != nullptr ? *view.find(id) : PlayerView{.hp = 0, .shells = 0};
    const ConnectionCounters& counters = connection.counters;
    constexpr std::array route_names{"memory", "ipv4", "ipv6", "websocket", "webrtc"};
    const std::optional<Route> route = connection.route;
    return {
        {"joined", id != PlayerId::none},
        {"player_id", static_cast<std::uint32_t>(id)},
        {"spectating", connection.spectating},
        {"rejoins", counters.rejoins},
        {"route", route ? JsonObject(route_names.at(static_cast<std::size_t>(*route))) : JsonObject()},
        {"x", self.position.x},
        {"y", self.position.y},
        {"hp", self.health()},
        {"shells", self.shells},
        {"score", view.score},
        {"wave", view.run == 0 ? 0 : view.wave},
        {"shots", own.shots},
        {"kills", own.kills},
        {"assists", own.assists},
        {"rtt_ms", ratio(counters.round_trip_ms_sum, counters.round_trips)},
        {"snapshots", stats.snapshots},
        {"corrections", own.corrections},
        {"hits_seen", own.hits_seen},
        {"hits_confirmed", own.hits_confirmed},
        {"monsters_in_view_mean", ratio(static_cast<double>(own.monsters_in_view_sum), own.frames)},
        {"monsters_in_view_max", own.monsters_in_view_max},
    };
}

JsonObject unjoined_report() {
    JsonObject report = player_report({}, {}, {}, PlayerId::none, 0);
    report["players"] = JsonObject::array();
    return report;
}

} // namespace buckshot
