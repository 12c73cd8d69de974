#include "client/audio/game/playlist.hpp"

#include "client/audio/synth/song_parser.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::audio {
namespace {

bool is_stepping_out(const MatchState& match_state) {
    return match_state.phase() == CampaignPhase::arrival &&
           match_state.campaign()->ticks_left > arrival_fade_time;
}

} // namespace

std::optional<std::string_view> tune_for(const View& view) {
    if (view.outcome == Outcome::won) {
        return "ending";
    }
    if (view.outcome != Outcome::running || is_stepping_out(view.match_state)) {
        return std::nullopt;
    }
    // The oldest comes first, so the Queen keeps her tune whoever she summons.
    for (const BossBar& boss : view.match_state.bosses) {
        if (has_tune(def(boss.type).id)) {
            return def(boss.type).id;
        }
    }
    return has_tune(def(view.mode).id) ? def(view.mode).id : "battle";
}

} // namespace buckshot::audio
