#pragma once

#include "common/base/identity_key.hpp"
#include "common/game/builds/twists.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/defs/roads.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/objective_state.hpp"
#include "common/game/state/run_stats.hpp"
#include "common/game/terrain/terrain.hpp"
#include "common/math/random.hpp"

#include <algorithm>

namespace buckshot {

enum class CompanionState : std::uint8_t { not_met, alive, dead, count };

/// A campaign's state at the start of a wave or during a lull, from which a run can begin.
struct Checkpoint {
    /// Those in the run, and as many again who have left it and may come back.
    static constexpr std::size_t max_players = std::size_t{2} * tuning::max_players;

    struct SavedPlayer {
        std::string name;
        int hp = tuning::player_hp;
        int coins = 0;
        int ghosts = 0;
        Build build;
        int coins_found = 0; ///< The team's total when this player last played. They catch up on the rest.
        std::optional<IdentityKey> key; ///< Bots and version 1's players have none, and go by name.
        bool bot = false;
        std::optional<Stall> stall; ///< Their offers in this lull.
        RunStats stats;
        int relics_owed = 0;                ///< Choices of a relic that they have yet to make.
        std::vector<Relic> relic_offer;     ///< The first of those, if they have seen it.
        std::vector<Upgrade> locked_offers; ///< For the next lull.

        bool operator==(const SavedPlayer&) const = default;
    };

    Seed seed = 0;
    Difficulty difficulty = Difficulty::normal;
    bool ranked = true;
    int wave = 1;
    Score score = 0;
    int lives = 1;
    int coins_found = 0; ///< The team's total for the run. Sets a late joiner's catch-up upgrades.
    CompanionState companion = CompanionState::not_met;
    std::vector<SavedPlayer> players;
    Ticks combo_left = 0;
    bool in_lull = true; ///< Whether this is the lull after `wave`, or the start of `wave`.
    std::optional<Road> road;
    std::vector<ObjectiveResult> objectives; ///< Of the waves that are over.
    std::vector<CellChange> terrain;         ///< How the act's level differs from the generated one.
    Stakes stakes;
    int loop = 0; ///< How often the campaign has been won and begun again.

    [[nodiscard]] bool has_player(const IdentityKey& key) const {
        return std::ranges::count(players, key, &SavedPlayer::key) > 0;
    }
    bool operator==(const Checkpoint&) const = default;
};

} // namespace buckshot
