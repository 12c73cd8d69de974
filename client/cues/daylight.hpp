#pragma once

#include "client/view/view.hpp"

namespace buckshot {

inline bool has_dawned(const View& view) {
    return view.match_state.horde() != nullptr && view.match_state.horde()->dawned;
}

/// Goes from 0 to 1 over the last minute of Horde's night. It is 0 in any other mode.
inline float first_light(const View& view) {
    constexpr float twilight_seconds = 60;
    const HordeState* const horde = view.match_state.horde();
    if (horde == nullptr || !horde->has_dawn) {
        return 0;
    }
    const float to_go = HordeState::dawn_time * tick_seconds - static_cast<float>(horde->seconds);
    return horde->dawned ? 1 : std::clamp(1 - to_go / twilight_seconds, 0.0F, 1.0F);
}

} // namespace buckshot
