#pragma once

#include "common/game/state/match_settings.hpp"
#include "common/protocol/lobby.hpp"

namespace buckshot::app {

/// What players choose about a run, apart from their hunters and guns.
struct RunRules {
    Mode mode = Mode::classic;
    Difficulty difficulty = Difficulty::normal;
    Stakes stakes;
    std::optional<Seed> seed;

    static RunRules of(const Lobby& lobby) {
        return {lobby.mode, lobby.difficulty, lobby.stakes, lobby.seed};
    }
    static RunRules of(const MatchSettings& match) {
        return {match.mode, match.difficulty, match.stakes, match.typed_seed ? match.typed_seed : match.seed};
    }
    [[nodiscard]] MatchSettings applied_to(MatchSettings match) const {
        match.mode = mode;
        match.difficulty = difficulty;
        match.stakes = mode == Mode::campaign ? stakes : Stakes{};
        match.typed_seed = seed != match.seed ? seed : std::nullopt;
        match.seed = seed ? match.seed : std::nullopt; // A blank field takes back --seed too.
        return match;
    }
    bool operator==(const RunRules&) const = default;
};

} // namespace buckshot::app
