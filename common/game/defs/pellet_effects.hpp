#pragma once

#include "common/base/time.hpp"

/// What each level of an upgrade makes a pellet do. The simulation applies these, and menus quote them.
namespace buckshot::pellet_effects {

/// A burning entity loses `burn_damage` every `burn_interval`.
inline constexpr Ticks burn_time = to_ticks(3s);
inline constexpr Ticks burn_interval = to_ticks(500ms);

constexpr int burn_damage(int level) {
    return level;
}

constexpr Ticks chill_time(int level) {
    return to_ticks(1200ms) * level;
}

/// World units for each point of the pellet's damage.
constexpr float kick_distance(int level) {
    return 12 * static_cast<float>(level);
}

constexpr float blast_radius(int level) {
    return 45 + 18 * static_cast<float>(level);
}

constexpr int blast_damage(int level) {
    return 2 * level;
}

/// HP restored by each kill.
constexpr float leech_hp(int level) {
    return 0.15F * static_cast<float>(level);
}

} // namespace buckshot::pellet_effects
