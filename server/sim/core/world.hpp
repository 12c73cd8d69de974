#pragma once

#include "common/game/defs/achievements.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/player/pellets.hpp"
#include "common/game/state/entities.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_state.hpp"
#include "server/sim/core/any_state.hpp"

#include <map>

namespace buckshot::sim {

struct Chain {
    MonsterId from = 0;
    MonsterId to = 0;
    float length = 0;
    float damage_per_second = 0;

    bool operator==(const Chain&) const = default;
};

/// What pellets have done to a monster, besides taking HP.
struct Ailment {
    Ticks burn_left = 0;
    int burn_damage = 0;
    PlayerId burner = PlayerId::none;
    Ticks chill_left = 0;
    Vec2 knock; ///< How far it has yet to be thrown.

    bool operator==(const Ailment&) const = default;
};

/// What a rewind puts back. Timers in it count down or follow `elapsed`, since the tick goes on.
struct Scene {
    std::array<Body, rules::max_players> bodies; ///< By each player's slot.
    Monsters monsters;
    std::map<MonsterId, Memory> minds; ///< Of those monsters that have one.
    std::map<MonsterId, Ailment> ailments;
    std::vector<Pellet> pellets;
    std::vector<Field> fields;
    std::vector<Chain> chains;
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
    int lives = 0;       ///< In a mode that gives each player their own.
    bool out = false;    ///< They have lost the last of those.
    bool jumped = false; ///< Flips with each change of place.
    Ticks shield_left = 0;
    Ticks cocoon_left = 0;
    Ticks rescue = 0;   ///< How long a teammate has been freeing them.
    Tick seen_tick = 0; ///< The past by which their shots and bites are judged.
    Vec2 stride;        ///< Their movement in a tick, lately.
    Vec2 drift;         ///< The same, over the last few seconds. It is long only for one who keeps running.
    Ticks inputs_missed = 0; ///< Lately, less those that came.
    Tick next_bite_told = 0;
    std::uint32_t kills = 0;
    std::uint32_t revives = 0;
    std::uint32_t points = 0;
    int coins = 0;
    std::uint32_t orders = 0;   ///< Filled by the market.
    std::optional<Stall> stall; ///< In a lull.
    std::optional<Order> order; ///< What they have asked it for, until it answers.
    Achievements earned;
    Memory feats; ///< Their progress toward the others.

    [[nodiscard]] Stance stance() const {
        if (out) {
            return Stance::out;
        }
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
    Score score = 0;
    Score next_wave_score = 0; ///< In a mode whose waves come by score.
    MonsterId last_monster = 0;
    Loadout loadout; ///< The mode's, before each player's upgrades.
    std::vector<Player> players;
    Situation situation;
    Memory mode;         ///< Whatever else the mode keeps.
    Memory rewind;       ///< Where a rewind that is under way began.
    float haste = 0;     ///< Added to the speed of whatever walks, beyond the mode's share for each wave.
    float ferocity = 1;  ///< Multiplies the damage to players.
    float toughness = 1; ///< Multiplies the HP of bosses and their parts, on top of the crew.
    float boss_crew = 1; ///< The crew that the present boss fight began with.
    int coins_found = 0;

    /// The monsters' places in the last few ticks.
    std::array<Grid, rules::max_lag + 1> history;

    [[nodiscard]] const Grid& grid_at(Tick past) const {
        return history[static_cast<std::size_t>(past) % history.size()];
    }
    [[nodiscard]] Body& body(const Player& player) { return scene.bodies[player.slot]; }
    [[nodiscard]] const Body& body(const Player& player) const { return scene.bodies[player.slot]; }
    [[nodiscard]] Loadout loadout_of(const Player& player) const {
        return upgraded(loadout, body(player).build());
    }
    [[nodiscard]] Player* find(PlayerId id);
    [[nodiscard]] const Player* find(PlayerId id) const;
    /// How much more a team faces than one player does.
    [[nodiscard]] float crew() const;

    bool operator==(const World&) const = default;
};

/// A digest of how a run stands. It leaves out minds, which soon show in what their monsters do.
std::uint64_t state_hash(const World& world);

} // namespace buckshot::sim
