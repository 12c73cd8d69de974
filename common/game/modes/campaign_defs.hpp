#pragma once

#include "common/base/time.hpp"
#include "common/game/defs/entity_defs.hpp"
#include "common/game/terrain/terrain.hpp"

#include <algorithm>
#include <array>

namespace buckshot {

/// The campaign's structure and timings.
inline constexpr int act_count = 5;
inline constexpr int waves_per_act = 4; ///< The last wave of each act is its boss.
inline constexpr int last_campaign_wave = act_count * waves_per_act;
inline constexpr Ticks arrival_time = to_ticks(4s);
/// This long before the arrival ends, the carriage begins to fade and the music starts.
inline constexpr Ticks arrival_fade_time = to_ticks(1300ms);
inline constexpr Ticks campaign_wave_time = to_ticks(45s);
/// A lull has no clock until the first player is done shopping. Then the others have this long.
inline constexpr Ticks last_call_time = to_ticks(45s);
inline constexpr std::array<EntityType, act_count> act_bosses{EntityType::cannoneer, EntityType::gravitron,
                                                              EntityType::hydra, EntityType::clockwork,
                                                              EntityType::queen};

/// The 0-based act that a wave belongs to.
constexpr int act_of(int wave) {
    return std::clamp((wave - 1) / waves_per_act, 0, act_count - 1);
}

constexpr Layout layout_of_act(int act) {
    return static_cast<Layout>(static_cast<int>(Layout::road) + act);
}

/// The runaway cart reaches the nearest player about this long after its warning.
inline constexpr Ticks cart_warning_time = to_ticks(2500ms);

constexpr bool is_boss_wave(int wave) {
    return wave % waves_per_act == 0;
}

/// The fractions of the Queen's HP at which she summons each earlier boss. Her health bar marks them.
inline constexpr std::array<float, act_count - 1> queen_summon_thresholds{0.85F, 0.65F, 0.45F, 0.25F};

} // namespace buckshot
