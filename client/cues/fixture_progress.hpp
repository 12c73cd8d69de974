#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// How far along a villager's rescue, a beacon's fire or a keg's flight is, from 0 to 1.
inline float fixture_progress(const EntityView& entity) {
    return std::min(static_cast<float>(entity.appearance.variant) / fixture_progress_steps, 1.0F);
}

} // namespace buckshot
