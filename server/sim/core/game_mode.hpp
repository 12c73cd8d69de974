#pragma once

#include "server/sim/core/entity_ref.hpp"

#include <limits>

namespace buckshot::sim {

/// How often and how sharply flocking monsters steer. A third of them do so in each round.
struct SteeringPace {
    Ticks ticks_per_round = 1;
    /// The fraction by which velocity moves toward the desired velocity with each decision. Without this
    /// inertia a flock jitters, which looks wrong and costs bandwidth.
    float response = 0.38F;
};

/// The hooks and tuning that define a game mode. Only `begin` and `update` are required.
struct GameMode {
    /// Sets up a new world that contains only its players.
    void (*begin)(World&, Events&) = nullptr;
    /// Spawns monsters and starts waves. Called once a tick, unless all players are down.
    void (*update)(World&, Events&) = nullptr;
    PlayerStats (*base_stats)(int wave) = [](int) { return PlayerStats{}; };
    /// Equips a player who joins a run in progress.
    void (*on_player_join)(World&, Player&) = nullptr;
    /// How many relics a player who enters the run now has missed.
    int (*relics_missed)(const World&) = [](const World&) { return 0; };
    /// Takes up a run that has been won, for players who want more.
    void (*go_on)(World&, Events&) = nullptr;
    /// Adjusts each entity as it spawns.
    void (*on_spawn)(EntityRef) = nullptr;
    /// Called after each kill. `killer` may be null.
    void (*on_kill)(EntityRef, Player* killer) = nullptr;
    /// If set, is called instead of taking HP from a damaged player. Each call counts as a death.
    void (*on_player_damage)(World&, Player&, Events&) = nullptr;
    /// Called every tick while all players are down. If unset, the run is lost at once.
    void (*on_all_down)(World&, Events&) = nullptr;
    /// If set, gives flocking monsters a target to use instead of the nearest player.
    std::optional<Vec2> (*target_override)(const World&, Vec2 from) = nullptr;

    SteeringPace steering_pace;
    float speed_per_wave = 0;
    float top_speed = std::numeric_limits<float>::max(); ///< Upper limit of `walking_speed`.
    float knockback = 0;                                 ///< World units per pellet hit.
    float max_damage_per_second = std::numeric_limits<float>::max();
    Ticks leech_interval = 0; ///< The least time between two kills that heal a player.
};

/// The mode that `world` is played in. modes/mode_list.cpp has the table.
const GameMode& game_mode_of(const World& world);

/// Emits an event that concerns the whole run and has no position of its own.
inline void emit_global(const World& world, EventKind kind, int number, Events& events) {
    events.push_back({.kind = kind,
                      .tick = world.tick,
                      .position = tuning::world.centre(),
                      .number = static_cast<std::uint32_t>(number)});
}

inline void reset_base_stats(World& world) {
    world.base_stats = game_mode_of(world).base_stats(world.wave);
    world.base_stats.pierce += world.twists.pierce;
}

inline void begin_next_wave(World& world, Events& events) {
    ++world.wave;
    reset_base_stats(world);
    emit_global(world, EventKind::wave, world.wave, events);
}

/// Starts a new wave at fixed intervals.
struct WaveClock {
    Ticks wave_time;

    /// Sets the mode's clock as if the waves before the starting wave had been played.
    void start(World& world) const { world.state.elapsed = (world.wave - 1) * wave_time; }

    void update(World& world, Events& events) const {
        if (world.state.elapsed >= world.wave * wave_time && world.wave < tuning::max_wave) {
            begin_next_wave(world, events);
        }
    }
};

inline void lose_run(World& world, DefeatReason reason, Events& events) {
    world.outcome = Outcome::lost;
    world.match_state.defeat_reason = reason;
    emit_global(world, EventKind::game_over, 0, events);
}

} // namespace buckshot::sim
