#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// Null unless the run is a Horde that has levels and a clock.
inline const HordeState* night_of(const View& view) {
    const HordeState* const horde = view.match_state.horde();
    return horde != nullptr && horde->has_dawn ? horde : nullptr;
}

/// Negative once the dawn has passed.
inline int seconds_to_dawn(const HordeState& night) {
    return HordeState::dawn_time / ticks_per_second - night.seconds;
}

} // namespace buckshot
