#include "client/screens/run_result.hpp"

#include <utility>

namespace buckshot::app {

Record record_run(Shell& shell) {
    Stay& stay = *shell.stay();
    const View& view = stay.session.view();
    const ModeTraits& mode = traits(view.mode);
    Record record{.board = {std::string(mode.id), stay.shared_run == view.run},
                  .score = {shell.player_name(), static_cast<std::uint32_t>(std::max(view.score, 0)),
                            view.wave, profile::today()}};
    record.score.difficulty = mode.has_difficulty ? std::optional(view.difficulty) : std::nullopt;
    record.score.won = view.outcome == Outcome::won;

    const bool took_part = std::exchange(stay.played_run, std::nullopt) == view.run;
    // Or else each look at a recovery point, or into a friend's game, would fill a row.
    const bool only_looked = view.outcome == Outcome::running && view.score <= stay.score_on_arrival;
    if (took_part && !only_looked && view.ranked && !shell.launch().autoplay) {
        record.place = shell.profile().add_score(record.board, record.score);
    }
    return record;
}

} // namespace buckshot::app
