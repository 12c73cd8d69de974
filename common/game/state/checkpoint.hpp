#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/defs/upgrades.hpp"
#include "common/math/random.hpp"

namespace buckshot {

enum class CompanionState : std::uint8_t { not_met, alive, dead, count };

/// A campaign's saved state, taken during a lull.
struct Checkpoint {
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
    int wave = 1; ///< The wave just finished.
    Score score = 0;
    int lives = 1;
    int coins_found = 0; ///< The team's total for the run. Sets a late joiner's catch-up upgrades.
    CompanionState companion = CompanionState::not_met;
    std::vector<SavedPlayer> players;
    Ticks combo_left = 0;

    bool operator==(const Checkpoint&) const = default;
};

} // namespace buckshot
