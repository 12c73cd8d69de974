#pragma once

#include "server/sim/core/entity_ref.hpp"

#include <limits>

namespace buckshot::sim {

/// How one mode differs from the others. Only the first two are needed.
struct GameMode {
    /// Fills a world that has only its players.
    void (*begin)(World&, Events&) = nullptr;
    /// Spawns monsters and brings on waves, once a tick.
    void (*update)(World&, Events&) = nullptr;
    PlayerStats (*base_stats)(int wave) = [](int) { return PlayerStats{}; };
    /// Equips a player who joins a run in progress.
    void (*on_player_join)(World&, Player&) = nullptr;
    /// Adjusts each monster as it is made.
    void (*on_spawn)(EntityRef) = nullptr;
    /// After each kill, which may have had no killer.
    void (*on_kill)(EntityRef, Player* killer) = nullptr;
    /// Stands in for the loss of HP.
    void (*on_player_damage)(World&, Player&, Events&) = nullptr;
    /// Every tick while everyone is down. Without it the run is lost.
    void (*on_all_down)(World&, Events&) = nullptr;
    /// Where the crowd goes, instead of at the nearest player.
    std::optional<Vec2> (*target_override)(const World&, Vec2 from) = nullptr;

    float speed_per_wave = 0;
    float top_speed = std::numeric_limits<float>::max(); ///< Of whatever walks.
    float knockback = 0;                                 ///< Units for each pellet.
    float max_damage_per_second = std::numeric_limits<float>::max();
};

/// The mode that `world` is played in. modes/mode_list.cpp has the table.
const GameMode& game_mode_of(const World& world);

/// Of something that happens to the whole run, and at no one place.
inline void emit_global(const World& world, EventKind kind, int number, Events& events) {
    events.push_back({.kind = kind,
                      .tick = world.tick,
                      .position = tuning::world.centre(),
                      .number = static_cast<std::uint32_t>(number)});
}

inline void begin_next_wave(World& world, Events& events) {
    world.base_stats = game_mode_of(world).base_stats(++world.wave);
    emit_global(world, EventKind::wave, world.wave, events);
}

/// For a mode whose waves come at even intervals.
struct WaveClock {
    Ticks wave_time;

    /// A run that starts at a later wave has had the time of those before.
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
