#pragma once

#include "common/game/defs/tuning.hpp"
#include "common/game/defs/upgrades.hpp"
#include "common/math/random.hpp"

#include <string>
#include <vector>

namespace buckshot {

enum class Mode : std::uint8_t { classic, campaign, horde, defend, monkeys, snake, count };

struct ModeDef {
    Mode mode;
    std::string_view id;    ///< Its name in flags, reports and files.
    std::string_view title; ///< Its name on screen.
    std::string_view description;
    std::string_view instructions; ///< One line, shown as a run begins.
    bool has_difficulty = false;
    std::optional<int> points_per_kill; ///< Whatever the monster.
    bool has_swarms = false;            ///< Its monsters are too many to show or count one by one.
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

enum class CompanionState : std::uint8_t { unmet, alive, dead, count };

/// A campaign as it stood in a lull.
struct RecoveryPoint {
    struct SavedPlayer {
        std::string name;
        int hp = tuning::player_hp;
        int coins = 0;
        int ghosts = 0;
        UpgradeLevels upgrades;

        bool operator==(const SavedPlayer&) const = default;
    };

    Seed seed = 0;
    Difficulty difficulty = Difficulty::normal;
    bool ranked = true;
    int wave = 1; ///< The one that the lull follows.
    Score score = 0;
    int lives = 1;
    int coins_found = 0; ///< By the team in the whole run, which is what a newcomer catches up on.
    CompanionState companion = CompanionState::unmet;
    std::vector<SavedPlayer> players;
    Ticks combo_left = 0;

    bool operator==(const RecoveryPoint&) const = default;
};

/// What kind of runs a server plays.
struct MatchSettings {
    Mode mode = Mode::classic;
    Difficulty difficulty = Difficulty::normal;
    std::optional<Seed> seed; ///< Without one, each run draws its own.
    int bots = 0;
    bool practice = false;
    int first_wave = 1;
    int population = 0;                  ///< Horde: holds this many alive. 0 lets the crowd grow as usual.
    std::optional<RecoveryPoint> resume; ///< Campaign: begins here.

    /// Whether a run may enter the high scores and earn achievements.
    [[nodiscard]] bool ranked() const {
        return !practice && first_wave == 1 && population == 0 && (!resume || resume->ranked);
    }
    /// These settings, for a run that begins at `point`.
    [[nodiscard]] MatchSettings resuming(const RecoveryPoint& point) const {
        MatchSettings settings = *this;
        settings.mode = Mode::campaign;
        settings.difficulty = point.difficulty;
        settings.resume = point;
        return settings;
    }
    bool operator==(const MatchSettings&) const = default;
};

} // namespace buckshot
