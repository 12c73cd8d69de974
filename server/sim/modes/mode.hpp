#pragma once

#include "server/sim/world.hpp"

#include <limits>

namespace buckshot::sim {

/// How one mode differs from the others.
struct ModeRules {
    /// Fills a world that has only its players.
    void (*begin)(World&) = nullptr;
    /// Spawns monsters and brings on waves, once a tick.
    void (*advance)(World&, Events&) = nullptr;
    Loadout (*loadout)(int wave) = nullptr;
    float speed_per_wave = 0;
    float max_damage_per_second = std::numeric_limits<float>::max();
};

extern const ModeRules classic_rules;
extern const ModeRules horde_rules;

inline const ModeRules& rules_of(const World& world) {
    constexpr std::array all{&classic_rules, &horde_rules};
    static_assert(all.size() == modes.size());
    return *all[static_cast<std::size_t>(world.settings.mode)];
}

inline void begin_next_wave(World& world, Events& events) {
    world.loadout = rules_of(world).loadout(++world.wave);
    events.push_back({.kind = EventKind::wave,
                      .tick = world.tick,
                      .position = rules::world.centre(),
                      .number = static_cast<std::uint32_t>(world.wave)});
}

} // namespace buckshot::sim
