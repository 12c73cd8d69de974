#pragma once

#include "server/sim/core/entity_ref.hpp"

#include <limits>

namespace buckshot::sim {

/// How one mode differs from the others. Only the first two are needed.
struct ModeRules {
    /// Fills a world that has only its players.
    void (*begin)(World&) = nullptr;
    /// Spawns monsters and brings on waves, once a tick.
    void (*advance)(World&, Events&) = nullptr;
    Loadout (*loadout)(int wave) = [](int) { return Loadout{}; };
    /// Equips a player who joins a run in progress.
    void (*welcome)(World&, Player&) = nullptr;
    /// Adjusts each monster as it is made.
    void (*prepare)(Self) = nullptr;
    /// After each kill, which may have had no killer.
    void (*killed)(Self, Player* killer) = nullptr;
    /// Stands in for the loss of HP.
    void (*hurt)(World&, Player&, Events&) = nullptr;
    /// Every tick while everyone is down. Without it the run is lost.
    void (*all_down)(World&, Events&) = nullptr;
    /// Where the crowd goes, instead of at the nearest player.
    std::optional<Vec2> (*lure)(const World&, Vec2 from) = nullptr;

    float speed_per_wave = 0;
    float top_speed = std::numeric_limits<float>::max(); ///< Of whatever walks.
    float knockback = 0;                                 ///< Units for each pellet.
    float max_damage_per_second = std::numeric_limits<float>::max();
};

extern const ModeRules classic_rules;
extern const ModeRules campaign_rules;
extern const ModeRules horde_rules;
extern const ModeRules defend_rules;
extern const ModeRules monkeys_rules;
extern const ModeRules snake_rules;

inline const ModeRules& rules_of(const World& world) {
    static constexpr std::array all{&classic_rules, &campaign_rules, &horde_rules,
                                    &defend_rules,  &monkeys_rules,  &snake_rules};
    static_assert(all.size() == count_of<Mode>);
    return *all[static_cast<std::size_t>(world.settings.mode)];
}

/// Of something that happens to the whole run, and at no one place.
inline void tell_team(const World& world, EventKind kind, int number, Events& events) {
    events.push_back({.kind = kind,
                      .tick = world.tick,
                      .position = rules::world.centre(),
                      .number = static_cast<std::uint32_t>(number)});
}

inline void begin_next_wave(World& world, Events& events) {
    world.loadout = rules_of(world).loadout(++world.wave);
    tell_team(world, EventKind::wave, world.wave, events);
}

/// For a mode whose waves come at even intervals.
struct WaveClock {
    Ticks wave_time;

    /// A run that starts at a later wave has had the time of those before.
    void set(World& world) const { world.scene.elapsed = (world.wave - 1) * wave_time; }

    void advance(World& world, Events& events) const {
        if (world.scene.elapsed >= world.wave * wave_time && world.wave < rules::max_wave) {
            begin_next_wave(world, events);
        }
    }
};

inline void lose_run(World& world, Downfall downfall, Events& events) {
    world.outcome = Outcome::lost;
    world.situation.downfall = downfall;
    tell_team(world, EventKind::game_over, 0, events);
}

} // namespace buckshot::sim
