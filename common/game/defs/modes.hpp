#pragma once

#include "common/base/enum_array.hpp"

#include <string>
#include <vector>

namespace buckshot {

enum class Mode : std::uint8_t { classic, campaign, horde, defend, monkeys, snake, count };

struct ModeDef {
    Mode mode;
    std::string_view id;    ///< The name used in flags, reports and files.
    std::string_view title; ///< The name shown on screen.
    std::string_view description;
    std::string_view instructions; ///< One line, shown as a run begins.
    bool has_difficulty = false;
    std::optional<int> points_per_kill; ///< If set, overrides `EntityDef::points`.
    bool has_swarms = false;            ///< Too many monsters for per-kill effects and popups.
    bool has_cocoon_actions = false;    ///< A cocooned player can struggle, and mark threats.
    bool has_builds = false;            ///< Players choose a hunter and a gun, and gain upgrades and relics.
};

extern const std::array<ModeDef, enum_count<Mode>> modes;

inline const ModeDef& def(Mode mode) {
    return modes[static_cast<std::size_t>(mode)];
}

inline std::optional<Mode> find_mode(std::string_view id) {
    return find_by_id(modes, &ModeDef::mode, id);
}

enum class Difficulty : std::uint8_t { easy, normal, hard, count };

inline constexpr EnumArray<Difficulty, std::string_view> difficulty_ids{{"easy", "normal", "hard"}};

} // namespace buckshot
