#pragma once

#include "common/game/match.hpp"
#include "common/game/monsters.hpp"
#include "common/game/pellets.hpp"

namespace buckshot::sim {

/// What a rewind would put back.
struct Scene {
    std::array<Body, rules::max_players> bodies; ///< By each player's slot.
    Monsters monsters;
    std::vector<Pellet> pellets;
    Ticks elapsed = 0;        ///< The mode's clock, which a run may start in the middle of.
    float spawn_progress = 0; ///< Ticks of waiting for the next spawn, hurried by the crew.

    bool operator==(const Scene&) const = default;
};

/// The part of a player that is never rewound.
struct Player {
    PlayerId id = PlayerId::none;
    std::size_t slot = 0;
    float hp = rules::player_hp;
    bool away = false;
    Ticks shield_left = 0;
    Ticks cocoon_left = 0;
    Ticks rescue = 0;   ///< How long a teammate has been freeing them.
    Tick seen_tick = 0; ///< The past by which their shots and bites are judged.
    Vec2 stride;        ///< Their movement in a tick, lately.
    Tick next_bite_told = 0;
    std::uint32_t kills = 0;
    std::uint32_t revives = 0;
    std::uint32_t points = 0;

    [[nodiscard]] Stance stance() const {
        if (cocoon_left > 0) {
            return Stance::cocooned;
        }
        return away ? Stance::away : Stance::standing;
    }
    [[nodiscard]] bool standing() const { return stance() == Stance::standing; }
    bool operator==(const Player&) const = default;
};

/// One run of the game, as a plain value.
struct World {
    MatchSettings settings;
    Seed seed = 0;
    Random random;

    Scene scene;
    std::optional<Scene> saved;

    Tick tick = 0;
    Outcome outcome = Outcome::running;
    int wave = 1;
    std::uint32_t score = 0;
    std::uint32_t next_wave_score = 0; ///< In a mode whose waves come by score.
    MonsterId last_monster = 0;
    Loadout loadout;
    std::vector<Player> players;

    /// The monsters' places in the last few ticks.
    std::array<Grid, rules::max_lag + 1> history;

    [[nodiscard]] const Grid& grid_at(Tick past) const {
        return history[static_cast<std::size_t>(past) % history.size()];
    }
    [[nodiscard]] Body& body(const Player& player) { return scene.bodies[player.slot]; }
    [[nodiscard]] const Body& body(const Player& player) const { return scene.bodies[player.slot]; }
    [[nodiscard]] Player* find(PlayerId id);
    [[nodiscard]] const Player* find(PlayerId id) const;
    /// How much more a team faces than one player does.
    [[nodiscard]] float crew() const;

    bool operator==(const World&) const = default;
};

/// A digest of everything that decides how a run goes on.
std::uint64_t state_hash(const World& world);

} // namespace buckshot::sim
