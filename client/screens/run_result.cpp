#include "client/screens/run_result.hpp"

#include <utility>

namespace buckshot::app {

RunResult record_run(ScreenManager& screens) {
    GameSession& game_session = *screens.session();
    const View& view = game_session.client.view();
    const ModeDef& mode = def(view.mode);
    RunResult result{.board = {std::string(mode.id), game_session.shared_run == view.run},
                     .score = {screens.player_name(), static_cast<std::uint32_t>(std::max(view.score, 0)),
                               view.wave, profile::today()}};
    result.score.difficulty = mode.has_difficulty ? std::optional(view.difficulty) : std::nullopt;
    result.score.won = view.outcome == Outcome::won;

    const bool took_part = std::exchange(game_session.played_run, std::nullopt) == view.run;
    // Or else each look at a recovery point, or into a friend's game, would fill a row.
    const bool only_looked = view.outcome == Outcome::running && view.score <= game_session.score_on_arrival;
    if (took_part && !only_looked && view.ranked && !screens.options().autoplay) {
        result.rank = screens.profile().add_score(result.board, result.score);
    }
    return result;
}

} // namespace buckshot::app
