#pragma once

#include "common/game/builds/unlocks.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/state/checkpoint.hpp"
#include "common/math/random.hpp"

namespace buckshot {

/// What kind of runs a server plays.
struct MatchSettings {
    Mode mode = Mode::classic;
    Difficulty difficulty = Difficulty::normal;
    std::optional<Seed> seed; ///< If unset, each run picks a random seed.
    int bots = 0;
    bool practice = false;
    int first_wave = 1;
    int population = 0;               ///< Horde: a fixed monster count. 0 lets it grow as usual.
    std::optional<Checkpoint> resume; ///< Campaign: the saved state to start from.
    Stakes stakes;                    ///< Campaign only.
    std::optional<Seed> typed_seed;   ///< A player's, which stands in for `seed` in the next run only.
    LoadoutChoice bot_loadout;        ///< Bots choose the rest by the run's seed.
    /// Horde gives way to targets, for trying hunters and guns. A new choice of them applies at once.
    bool range = false;

    /// Whether a run may enter the high scores and earn achievements.
    [[nodiscard]] bool ranked() const {
        return !practice && population == 0 && (resume ? resume->ranked : first_wave == 1);
    }
    /// These settings, for a run that begins at `point`.
    [[nodiscard]] MatchSettings resuming(const Checkpoint& point) const {
        MatchSettings settings = *this;
        settings.mode = Mode::campaign;
        settings.difficulty = point.difficulty;
        settings.stakes = point.stakes;
        settings.resume = point;
        return settings;
    }
    bool operator==(const MatchSettings&) const = default;
};

} // namespace buckshot
