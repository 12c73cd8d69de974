#include "client/audio/game/playlist.hpp"

#include "client/audio/synth/song_parser.hpp"
#include "client/view/night.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::audio {
namespace {

bool is_early_in_arrival(const MatchState& match_state) {
    return match_state.phase() == CampaignPhase::arrival &&
           match_state.campaign()->ticks_left > arrival_fade_time;
}

} // namespace

std::optional<std::string_view> tune_for(const View& view) {
    if (view.outcome == Outcome::won) {
        return "ending";
    }
    if (view.outcome != Outcome::running || is_early_in_arrival(view.match_state)) {
        return std::nullopt;
    }
    // Bosses are listed oldest first, so the Queen's tune continues when she summons another boss.
    for (const BossBar& boss : view.match_state.bosses) {
        if (boss.type == EntityType::broodmother) {
            return def(EntityType::hydra).id;
        }
        if (has_tune(def(boss.type).id)) {
            return def(boss.type).id;
        }
    }
    if (has_dawned(view)) {
        return "campaign";
    }
    return has_tune(def(view.mode).id) ? def(view.mode).id : "battle";
}

} // namespace buckshot::audio
