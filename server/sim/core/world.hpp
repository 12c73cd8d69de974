#pragma once

#include "common/base/assert.hpp"
#include "common/game/defs/achievements.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/player/pellets.hpp"
#include "common/game/state/entities.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_settings.hpp"
#include "common/game/state/match_state.hpp"
#include "server/sim/core/any_state.hpp"

#include <map>

namespace buckshot::sim {

struct Chain {
    EntityId from = 0;
    EntityId to = 0;
    float length = 0;
    float damage_per_second = 0;

    bool operator==(const Chain&) const = default;
};

/// What pellets have done to a monster, besides taking HP.
struct StatusEffects {
    Ticks burn_left = 0;
    int burn_damage = 0;
    PlayerId burn_source = PlayerId::none;
    Ticks chill_left = 0;
    Vec2 knockback; ///< How far it has yet to be thrown.

    bool operator==(const StatusEffects&) const = default;
};

/// What a rewind puts back. Timers in it count down or follow `elapsed`, since the tick goes on.
struct RewindableState {
    std::array<PredictedPlayer, tuning::max_players> predicted; ///< By each player's slot.
    Entities entities;
    std::map<EntityId, AnyState> ai_state; ///< Of those monsters that have one.
    std::map<EntityId, StatusEffects> status_effects;
    std::vector<Pellet> pellets;
    std::vector<ForceField> force_fields;
    std::vector<Chain> chains;
    Ticks elapsed = 0;        ///< The mode's clock, which a run may start in the middle of.
    float spawn_progress = 0; ///< Ticks of waiting for the next spawn, hurried by the crew.

    bool operator==(const RewindableState&) const = default;
};

/// The part of a player that is never rewound.
struct Player {
    PlayerId id = PlayerId::none;
    std::size_t slot = 0;
    float hp = tuning::player_hp;
    bool away = false;
    int lives = 0;             ///< In a mode that gives each player their own.
    bool out = false;          ///< They have lost the last of those.
    bool teleport_bit = false; ///< Flips with each change of place.
    Ticks protection_left = 0;
    Ticks cocoon_left = 0;
    Ticks rescue = 0;     ///< How long a teammate has been freeing them.
    Tick view_tick = 0;   ///< The past by which their shots and bites are judged.
    Vec2 recent_velocity; ///< Their movement in a tick, lately.
    Vec2
        average_velocity; ///< The same, over the last few seconds. It is long only for one who keeps running.
    Ticks inputs_missed = 0; ///< Lately, less those that came.
    Tick next_hurt_event_tick = 0;
    std::uint32_t kills = 0;
    std::uint32_t revives = 0;
    std::uint32_t points = 0;
    int coins = 0;
    std::uint32_t orders = 0;   ///< Filled by the market.
    std::optional<Stall> stall; ///< In a lull.
    std::optional<Order> order; ///< What they have asked it for, until it answers.
    Achievements earned;
    AnyState achievement_progress; ///< Their progress toward the others.

    [[nodiscard]] LifeState life_state() const {
        if (out) {
            return LifeState::out;
        }
        if (cocoon_left > 0) {
            return LifeState::cocooned;
        }
        return away ? LifeState::away : LifeState::alive;
    }
    [[nodiscard]] bool alive() const { return life_state() == LifeState::alive; }
    [[nodiscard]] bool done_shopping() const { return stall && !stall->prices[Ware::done]; }
    bool operator==(const Player&) const = default;
};

/// One run of the game, as a plain value.
struct World {
    MatchSettings settings;
    Seed seed = 0;
    Random random;

    RewindableState state;
    std::optional<RewindableState> saved_state;

    Tick tick = 0;
    Outcome outcome = Outcome::running;
    int wave = 1;
    Score score = 0;
    Score next_wave_score = 0; ///< In a mode whose waves come by score.
    EntityId last_entity_id = 0;
    PlayerStats base_stats; ///< The mode's, before each player's upgrades.
    std::vector<Player> players;
    MatchState match_state;
    AnyState mode_state;     ///< Whatever else the mode keeps.
    AnyState rewind_state;   ///< Where a rewind that is under way began.
    float speed_bonus = 0;   ///< Added to the speed of whatever walks, beyond the mode's share for each wave.
    float damage_scale = 1;  ///< Multiplies the damage to players.
    float boss_hp_scale = 1; ///< Multiplies the HP of bosses and their parts, on top of the crew.
    float boss_player_count_scale = 1; ///< The crew that the present boss fight began with.
    int coins_found = 0;

    /// The monsters' places in the last few ticks.
    std::array<SpatialGrid, tuning::max_lag_compensation + 1> lag_history;

    [[nodiscard]] const SpatialGrid& grid_at(Tick past) const {
        BUCKSHOT_ASSERT(past <= tick && tick - past <= tuning::max_lag_compensation);
        return lag_history[static_cast<std::size_t>(past) % lag_history.size()];
    }
    [[nodiscard]] PredictedPlayer& predicted(const Player& player) { return state.predicted[player.slot]; }
    [[nodiscard]] const PredictedPlayer& predicted(const Player& player) const {
        return state.predicted[player.slot];
    }
    [[nodiscard]] PlayerStats stats_of(const Player& player) const {
        return apply_upgrades(base_stats, predicted(player).active_upgrades());
    }
    [[nodiscard]] Player* find(PlayerId id);
    [[nodiscard]] const Player* find(PlayerId id) const;
    /// How much more a team faces than one player does.
    [[nodiscard]] float player_count_scale() const;

    bool operator==(const World&) const = default;
};

/// A hash of every field of the world, including the private state of each entity and of the mode.
std::uint64_t state_hash(const World& world);

} // namespace buckshot::sim
