#include "client/session/run_result.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

/// A run that went on after its win stays won, however it ends.
bool has_been_won(const View& view) {
    const HordeState* const horde = view.match_state.horde();
    return view.outcome == Outcome::won || loop_of(view) > 0 || (horde != nullptr && horde->dawned);
}

} // namespace

RunResult result_so_far(const GameSession& session, const profile::Profile& profile, std::string name) {
    const View& view = session.client.view();
    const ModeDef& mode = def(view.mode);
    const std::optional<Day> day = view.stakes.daily;
    RunResult result{
        .board = {.mode = std::string(mode.id),
                  .coop = session.coop_run == view.run || profile.has_coop_score(view.run_id),
                  .peril = day ? 0 : view.stakes.peril,
                  .daily = day.has_value()},
        .score = {.name = std::move(name),
                  .score = static_cast<std::uint32_t>(std::max(view.score, 0)),
                  .wave = view.wave,
                  .date = day ? to_string(*day) : "",
                  .difficulty = mode.has_difficulty ? std::optional(view.difficulty) : std::nullopt,
                  .won = has_been_won(view),
                  .run = view.run_id,
                  .retried = view.retried,
                  .speed = std::min(session.lowest_speed, profile.lowest_speed_of(view.run_id)),
                  .loop = loop_of(view)}};
    if (mode.has_builds && view.primary() != nullptr) {
        result.score.loadout = view.primary()->status.build.loadout;
    }
    return result;
}

int loop_of(const View& view) {
    const CampaignState* const campaign = view.match_state.campaign();
    return campaign != nullptr ? campaign->loop : 0;
}

std::string daily_result_line(const View& view) {
    const Day day = view.stakes.daily.value();
    const Loadout loadout = daily_hunt(day).loadout;
    std::string reach = has_been_won(view) ? "won" : fmt::format("wave {}", view.wave);
    if (loop_of(view) > 0) {
        reach += fmt::format(", then loop {} wave {}", loop_of(view), view.wave);
    }
    return fmt::format("Spider Buckshot daily hunt {} ({}, {}): {} points, {}{}{}{}", to_string(day),
                       def(loadout.hunter).id, def(loadout.gun).id, view.score, reach,
                       view.players.size() > 1 ? fmt::format(", team of {}", view.players.size()) : "",
                       view.retried ? ", retried" : "", view.ranked ? "" : ", unranked");
}

} // namespace buckshot::app
