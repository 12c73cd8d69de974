#pragma once

#include "common/game/state/match_state.hpp"

namespace buckshot {

/// The share of the Queen's HP at which each of the earlier bosses is due. Her bar is marked with them.
inline constexpr std::array<float, act_count - 1> queen_summon_thresholds{0.85F, 0.65F, 0.45F, 0.25F};

} // namespace buckshot
