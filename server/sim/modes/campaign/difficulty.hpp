#pragma once

#include "common/game/defs/modes.hpp"

namespace buckshot::sim {

/// The multipliers for one difficulty setting.
struct DifficultyScale {
    float spawn_scale = 1;   ///< The number of monsters.
    float damage_scale = 1;  ///< The damage to players.
    float boss_hp_scale = 1; ///< The HP of bosses.

    bool operator==(const DifficultyScale&) const = default;
};

inline constexpr EnumArray<Difficulty, DifficultyScale> difficulty_scales{
    {{{0.8F, 0.45F, 1}, {1, 1, 1}, {1.2F, 1.45F, 1.1F}}}};

} // namespace buckshot::sim
