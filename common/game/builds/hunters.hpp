#pragma once

#include "common/base/enum_array.hpp"
#include "common/game/defs/player_stats.hpp"

#include <array>
#include <string_view>

namespace buckshot {

enum class Hunter : std::uint8_t { prince, poacher, friar, knight, sapper, witch, count };

struct HunterDef {
    Hunter hunter = Hunter::prince;
    std::string_view id; ///< The name used in flags, reports and files.
    std::string_view title;
    std::string_view rule;
    Skill skill = Skill::none;
    std::string_view skill_title;
    std::string_view skill_description;
    Ticks skill_cooldown = 0;
    /// Applies the rule. It is called before the upgrades.
    void (*apply)(PlayerStats&) = [](PlayerStats&) {};
};

extern const std::array<HunterDef, enum_count<Hunter>> hunter_defs;

inline const HunterDef& def(Hunter hunter) {
    return hunter_defs[static_cast<std::size_t>(hunter)];
}

} // namespace buckshot
