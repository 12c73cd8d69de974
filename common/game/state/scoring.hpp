#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/state/match_state.hpp"

namespace buckshot {

/// What a kill adds to the score. Only the server works it out, and it tells the killer's client.
inline Score kill_points(Mode mode, const MatchState& match_state, EntityType type) {
    return def(mode).points_per_kill.value_or(def(type).points) * (match_state.combo_is_running() ? 2 : 1);
}

} // namespace buckshot
