#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/state/match_state.hpp"

namespace buckshot {

/// What a kill adds to the score. The server awards it, and a client uses it for the kills that it predicts.
inline Score kill_points(Mode mode, const MatchState& match_state, EntityType type) {
    return def(mode).points_per_kill.value_or(def(type).points) * (match_state.combo_is_running() ? 2 : 1);
}

} // namespace buckshot
