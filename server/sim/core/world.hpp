#pragma once

#include "common/base/assert.hpp"
#include "common/game/defs/achievements.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/player/pellets.hpp"
#include "common/game/state/choice.hpp"
#include "common/game/state/entities.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_settings.hpp"
#include "common/game/state/match_state.hpp"
#include "common/game/state/run_stats.hpp"
#include "common/game/terrain/flow_field.hpp"
#include "server/sim/core/any_state.hpp"
#include "server/sim/core/lag_history.hpp"

#include <map>

namespace buckshot::sim {

/// The lasting effects of hits on one entity.
struct StatusEffects {
    Ticks burn_left = 0;
    int burn_damage = 0;
    PlayerId burn_source = PlayerId::none;
    Ticks chill_left = 0;
    Vec2 knockback;                             ///< The displacement that is still to be applied.
    PlayerId knockback_source = PlayerId::none; ///< Who is paid if it falls into a gap.
    Ticks daze_left = 0;
    int spreads_left = 0; ///< How many times in a row its burn and chill can still pass to a neighbour.
    Ticks hex_left = 0;
    PlayerId hex_source = PlayerId::none;

    bool operator==(const StatusEffects&) const = default;
};

/// The state that the Clockwork's rewind restores. `World::tick` is not rewound, so timers in here must count
/// down or follow `elapsed`.
struct RewindableState {
    std::array<PredictedPlayer, tuning::max_players> predicted; ///< Indexed by `Player::slot`.
    Entities entities;
    std::map<EntityId, AnyState> ai_state; ///< The state struct of each entity that has one.
    std::map<EntityId, StatusEffects> status_effects;
    std::vector<Pellet> pellets;
    std::vector<ForceField> force_fields;
    std::vector<Chain> chains;
    Ticks elapsed = 0;        ///< The mode's clock. Starts above 0 if the run skips waves.
    float spawn_progress = 0; ///< Ticks waited for the next spawn, scaled up by the player count.

    bool operator==(const RewindableState&) const = default;
};

/// What the server alone knows about one tile.
struct TileState {
    int damage = 0;
    PlayerId culprit = PlayerId::none; ///< Who lit or rang it.
    bool operator==(const TileState&) const = default;
};

/// A player's RunRecord, and what it takes to keep it.
struct Recorder {
    RunRecord record;
    std::uint64_t shots_without_hit = 0; ///< A bit for each recent shot.
    float damage_fraction = 0.5F; ///< Damage taken that is not yet a whole HP. It starts at a half, to round.

    bool operator==(const Recorder&) const = default;
};

/// What a player has yet to be offered, or to choose from.
struct Rewards {
    Relics locked_relics;
    std::vector<Upgrade> locked_offers; ///< Kept from one lull for the next.
    int upgrades_owed = 0;              ///< This and the next include the open `choice`.
    int relics_owed = 0;
    std::optional<Choice> choice;
    std::uint32_t choices_made = 0;

    bool operator==(const Rewards&) const = default;
};

/// The clocks of the upgrades and relics that act by themselves.
struct PerkClocks {
    EnumArray<Relic, Tick> relic_ready; ///< When each relic can next act.
    Tick leech_ready = 0;
    Tick crater_ready = 0;
    Tick last_hurt = 0;
    Tick last_kill = 0;

    bool operator==(const PerkClocks&) const = default;
};

/// The player state that is outside RewindableState. A rewind restores only `coins` and the relics'
/// cooldowns.
struct Player {
    PlayerId id = PlayerId::none;
    std::size_t slot = 0;
    float hp = tuning::player_hp;
    bool away = false;
    int lives = 0;             ///< Used in modes where each player has their own lives.
    bool out = false;          ///< Has lost the last of those lives.
    bool teleport_bit = false; ///< Flips with each teleport.
    Ticks protection_left = 0;
    Ticks cocoon_left = 0;
    Ticks rescue = 0; ///< Progress of a teammate's rescue from the cocoon.
    bool struggling = false;
    Tick next_mark_tick = 0; ///< When the player can next mark a threat from a cocoon.
    Tick view_tick = 0;      ///< The past tick that lag compensation uses for this player.
    Vec2 recent_velocity;    ///< Movement per tick, averaged over the last few ticks.
    /// Movement per tick, averaged over a few seconds. Large only for a player who keeps running one way.
    Vec2 average_velocity;
    Ticks inputs_missed = 0; ///< Recent ticks with no input; each input that arrives takes one off.
    Tick next_hurt_event_tick = 0;
    /// The first player at this one's machine, if that is someone else. They see the same predicted hits.
    PlayerId screen_owner = PlayerId::none;
    std::vector<PredictedHp> predicted_hp; ///< In order of entity id. Unused while there is a `screen_owner`.
    std::vector<StunBurst> unseen_bursts;
    std::uint32_t kills = 0;
    std::uint32_t assists = 0; ///< Entities that the player saw themselves hit, but a teammate killed first.
    std::uint32_t revives = 0;
    std::uint32_t points = 0;
    int coins = 0;
    std::uint32_t orders = 0;   ///< The number of orders that the market has filled.
    std::optional<Stall> stall; ///< Set during a lull.
    std::optional<Order> order; ///< The order that the market has yet to process.
    std::optional<Road> road_vote;
    Achievements earned;
    AnyState achievement_progress; ///< Progress toward the achievements not yet earned.
    Recorder recorder;
    Rewards rewards;
    PerkClocks clocks;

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
    Score next_wave_score = 0; ///< Used in modes whose waves advance by score.
    EntityId last_entity_id = 0;
    PlayerStats base_stats; ///< The mode's stats, before each player's build.
    std::vector<Player> players;
    MatchState match_state;
    AnyState mode_state;     ///< The mode's private state.
    AnyState rewind_state;   ///< The bookkeeping for `saved_state`, and for a rewind in progress.
    float speed_bonus = 0;   ///< Added to every walking speed, on top of the mode's `speed_per_wave`.
    float damage_scale = 1;  ///< Multiplies the damage to players.
    float boss_hp_scale = 1; ///< Multiplies the HP of bosses and their parts, as the player count does.
    float boss_player_count_scale = 1; ///< `player_count_scale()` when the current boss fight began.
    int coins_found = 0;

    std::vector<ObjectiveResult> objectives; ///< The campaign's so far, including one that is under way.
    LagHistory lag_history;

    Terrain terrain;                    ///< Empty in a mode with open ground, as are the next two.
    std::vector<TileState> tile_states; ///< By TileIndex.
    FlowField flow_field;               ///< Leads to the nearest living player.
    TwistEffects twists;                ///< Derived from `settings.stakes`.

    [[nodiscard]] const SpatialGrid& grid_at(Tick past) const { return recorded(past).grid; }
    [[nodiscard]] const Entities& entities_at(Tick past) const {
        return past == tick ? state.entities : recorded(past).entities;
    }
    [[nodiscard]] const std::vector<Chain>& chains_at(Tick past) const {
        return past == tick ? state.chains : recorded(past).chains;
    }
    [[nodiscard]] const PastTick& recorded(Tick past) const {
        BUCKSHOT_ASSERT(past <= tick && tick - past <= tuning::max_lag_compensation);
        return lag_history.at(past);
    }
    [[nodiscard]] PredictedPlayer& predicted(const Player& player) { return state.predicted[player.slot]; }
    [[nodiscard]] const PredictedPlayer& predicted(const Player& player) const {
        return state.predicted[player.slot];
    }
    [[nodiscard]] Build& build_of(const Player& player) { return predicted(player).status.build; }
    [[nodiscard]] const Build& build_of(const Player& player) const { return predicted(player).status.build; }
    [[nodiscard]] PlayerStats stats_of(const Player& player) const {
        return apply_build(base_stats, predicted(player).active_build());
    }
    [[nodiscard]] Player* find(PlayerId id);
    [[nodiscard]] const Player* find(PlayerId id) const;
    /// The multiplier on spawns and boss HP for the number of players who are not away; 1 for one player.
    [[nodiscard]] float player_count_scale() const;

    bool operator==(const World&) const = default;
};

/// A hash of every field of the world, including the private state of each entity and of the mode.
std::uint64_t state_hash(const World& world);

} // namespace buckshot::sim
