#include "client/audio/game/playlist.hpp"

#include "client/audio/synth/song_parser.hpp"

namespace buckshot::audio {
namespace {

bool is_stepping_out(const Situation& situation) {
    return situation.stage == Stage::arrival && situation.ticks_left > farewell_time;
}

} // namespace

std::optional<std::string_view> tune_for(const View& view) {
    if (view.outcome == Outcome::won) {
        return "ending";
    }
    if (view.outcome != Outcome::running || is_stepping_out(view.situation)) {
        return std::nullopt;
    }
    // The oldest comes first, so the Queen keeps her tune whoever she summons.
    for (const BossBar& boss : view.situation.bosses) {
        if (has_tune(traits(boss.kind).id)) {
            return traits(boss.kind).id;
        }
    }
    return has_tune(traits(view.mode).id) ? traits(view.mode).id : "battle";
}

} // namespace buckshot::audio
