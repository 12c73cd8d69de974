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

/// The sky pales for this long before the dawn.
inline constexpr int twilight_seconds = 60;

inline bool has_dawned(const View& view) {
    return night_of(view) != nullptr && night_of(view)->dawned;
}

/// Goes from 0 to 1 over Horde's twilight. It is 0 in any other mode.
inline float first_light(const View& view) {
    const HordeState* const night = night_of(view);
    if (night == nullptr) {
        return 0;
    }
    const float to_go = static_cast<float>(seconds_to_dawn(*night)) / twilight_seconds;
    return night->dawned ? 1 : std::clamp(1 - to_go, 0.0F, 1.0F);
}

} // namespace buckshot
