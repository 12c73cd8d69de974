#include "server/dedicated/reports.hpp"

#include "common/game/modes/objectives.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace buckshot::dedicated {
namespace {

/// The ids of the monsters and bosses in `types`. Omits other entities, such as projectiles and pickups.
std::vector<std::string> ids_of(const std::bitset<entity_type_count>& types) {
    std::vector<std::string> ids;
    for (const EntityDef& entity_def : entity_defs) {
        if (is_creature(entity_def.type) && types[static_cast<std::size_t>(entity_def.type)]) {
            ids.emplace_back(entity_def.id);
        }
    }
    return ids;
}

JsonObject objectives_of(const sim::World& world) {
    JsonObject list = JsonObject::array();
    for (const auto& [objective, done] : world.objectives) {
        list.push_back({{"id", def(objective).id}, {"done", done}});
    }
    return list;
}

JsonObject builds_of(const server::Match& match, const sim::World& world) {
    JsonObject list = JsonObject::array();
    std::map<PlayerId, Build> builds = match.builds_of_leavers();
    for (const sim::Player& player : world.players) {
        builds[player.id] = world.build_of(player);
    }
    for (const auto& [id, build] : builds) {
        JsonObject levels = JsonObject::object();
        for (const Upgrade upgrade : build.upgrade_list()) {
            levels[std::string(def(upgrade).id)] = build.upgrades[upgrade];
        }
        JsonObject relics = JsonObject::array();
        for (const Relic relic : build.relic_list()) {
            relics.push_back(def(relic).id);
        }
        list.push_back({{"name", match.name_of(id)},
                        {"hunter", def(build.loadout.hunter).id},
                        {"gun", def(build.loadout.gun).id},
                        {"upgrades", levels},
                        {"relics", relics}});
    }
    return list;
}

} // namespace

std::string name_of(Outcome outcome) {
    constexpr std::array names{"running", "lost", "won"};
    static_assert(names.size() == static_cast<std::size_t>(Outcome::count));
    return names[static_cast<std::size_t>(outcome)];
}

JsonObject match_report(const server::Match& match, const TimingHistogram& tick_times,
                        std::uint64_t late_ticks) {
    const sim::World unplayed{
        .settings = match.settings(), .seed = match.settings().seed.value_or(0), .wave = 0};
    const sim::World& world = match.world() ? *match.world() : unplayed;
    const server::Totals& totals = match.totals();
    return {
        {"mode", def(world.settings.mode).id},
        {"seed", world.seed},
        {"seconds", static_cast<double>(totals.ticks_played) / ticks_per_second},
        {"outcome", name_of(world.outcome)},
        {"wave", world.wave},
        {"score", world.score},
        {"resumed", match.resumed()},
        {"kills", totals.kills},
        {"players_peak", totals.players_peak},
        {"monsters_peak", totals.monsters_peak},
        {"monsters_seen", ids_of(totals.monsters_seen)},
        {"bosses_beaten", ids_of(totals.bosses_beaten)},
        {"objectives", objectives_of(world)},
        {"builds", builds_of(match, world)},
        {"state_hash", fmt::format("{:016x}", state_hash(world))},
        {"runs", totals.runs},
        {"ticks", totals.ticks},
        {"late_ticks", late_ticks},
        {"tick_ms_mean", tick_times.mean_ms()},
        {"tick_ms_p99", tick_times.percentile_ms(0.99)},
    };
}

JsonObject status_report(const FoundServer& server) {
    const ServerStatus& status = server.status;
    return {
        {"name", status.name},
        {"mode", status.mode},
        {"wave", status.wave},
        {"players", status.players},
        {"max_players", status.max_players},
        {"password", status.password},
        {"version", status.version},
        {"protocol", status.protocol},
        {"ping_ms", server.ping.count()},
    };
}

} // namespace buckshot::dedicated
