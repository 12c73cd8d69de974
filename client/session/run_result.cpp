#include "client/session/run_result.hpp"

#include <fmt/format.h>

namespace buckshot::app {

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
                  .won = view.outcome == Outcome::won || view.match_state.has_passed_a_win(),
                  .run = view.run_id,
                  .retried = view.retried,
                  .speed = std::min(session.lowest_speed, profile.lowest_speed_of(view.run_id)),
                  .loop = loop_of(view)},
        .opens_peril = view.outcome == Outcome::won};
    if (mode.has_builds && view.primary() != nullptr) {
        result.score.loadout = view.primary()->status.build.loadout;
    }
    return result;
}

int loop_of(const View& view) {
    const CampaignState* const campaign = view.match_state.campaign();
    return campaign != nullptr ? campaign->loop : 0;
}

std::string daily_result_line(const View& view, const RunResult& result) {
    const Day day = view.stakes.daily.value();
    const Loadout loadout = daily_hunt(day).loadout;
    const profile::HighScore& score = result.score;
    std::string line = fmt::format("Spider Buckshot daily hunt {} ({}, {}): {} points, {}", to_string(day),
                                   def(loadout.hunter).id, def(loadout.gun).id, score.score,
                                   score.won ? "won" : fmt::format("wave {}", score.wave));
    if (score.loop > 0) {
        line += fmt::format(", then loop {} wave {}", score.loop, score.wave);
    }
    if (result.board.coop) {
        line += view.players.size() > 1 ? fmt::format(", team of {}", view.players.size()) : ", with help";
    }
    if (score.speed < profile::max_percent) {
        line += fmt::format(", at {}% speed", score.speed);
    }
    return line + (score.retried ? ", retried" : "") + (view.ranked ? "" : ", unranked");
}

} // namespace buckshot::app
