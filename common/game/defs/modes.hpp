#pragma once

#include "common/base/enum_array.hpp"
#include "common/base/time.hpp"

#include <string>
#include <vector>

namespace buckshot {

enum class Mode : std::uint8_t { classic, campaign, horde, defend, monkeys, snake, count };

/// The words for a mode that can be won, and then played on.
struct VictoryWords {
    std::string_view title;       ///< On the card at the end of the run.
    std::string_view mark;        ///< In the high scores.
    std::string_view go_on_label; ///< The button that takes the run up again.
    std::string_view go_on_text;  ///< What that will do.
};

struct ModeDef {
    Mode mode;
    std::string_view id;    ///< The name used in flags, reports and files.
    std::string_view title; ///< The name shown on screen.
    std::string_view description;
    std::string_view instructions; ///< One line, shown as a run begins.
    /// Shown below that, to a lone player and to a team.
    std::string_view how_lost = "You lose at 0 HP.";
    std::string_view how_team_loses = "You lose when everyone is down at once.";
    Duration reading_time = 5s; ///< For which those lines are shown.
    VictoryWords victory;
    bool has_difficulty = false;
    std::optional<int> points_per_kill; ///< If set, overrides `EntityDef::points`.
    bool has_swarms = false;            ///< Too many monsters for per-kill effects and popups.
    bool has_cocoon_actions = false;    ///< A cocooned player can struggle, and mark threats.
    bool has_builds = false;            ///< Players choose a hunter and a gun, and gain upgrades and relics.
    bool has_terrain = false;           ///< It is played in a level, and not on open ground.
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
