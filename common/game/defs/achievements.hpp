#pragma once

#include "common/base/enum_array.hpp"

#include <cstdint>

namespace buckshot {

enum class Achievement : std::uint8_t {
    cannoneer,
    gravitron,
    hydra,
    clockwork,
    queen,
    fireworks,
    bad_timing,
    first_blood,
    tenth_wave,
    exterminator,
    good_friend,
    untouched,
    big_foot,
    big_spender,
    hard_won,
    five_minutes,
    green_thumb,
    top_banana,
    long_story,
    count,
};

using Achievements = EnumArray<Achievement, bool>;

struct AchievementDef {
    Achievement achievement = Achievement::cannoneer;
    std::string_view id; ///< The name used in saved files.
    std::string_view title;
    std::string_view description;
};

extern const std::array<AchievementDef, enum_count<Achievement>> achievements;

inline const AchievementDef& def(Achievement achievement) {
    return achievements[static_cast<std::size_t>(achievement)];
}

} // namespace buckshot
