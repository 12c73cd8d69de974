// Turns a shot into pellets: the gun's cone, slug or burst, and all that the build adds to it.

#pragma once

#include "common/game/player/pellets.hpp"

#include <vector>

namespace buckshot {

inline constexpr Seconds shortest_pellet_life = 180ms;
inline constexpr Seconds longest_pellet_life = 340ms;
/// From a shot to its first echo, and from one echo to the next.
inline constexpr Ticks echo_delay = to_ticks(170ms);
/// No build makes more of one shot. Whatever comes last in the pattern is left out.
inline constexpr std::size_t max_pellets_per_shot = 256;
/// With this many in the air, a shot makes none. It bounds a tick's work, and only a large team of the
/// heaviest builds can reach it.
inline constexpr std::size_t max_pellets_in_flight = 8192;

/// Appends the pellets of a `shot` or `companion_shot` event. Client and server derive the same pellets
/// from the run's seed, so pellets are never sent.
void spawn_pellets(const Event& shot, const PlayerStats& stats, Seed seed, Ticks lag,
                   std::vector<Pellet>& pellets);

/// The damage of a full shot, if every pellet hits once.
int shot_damage(const PlayerStats& stats);

/// The half-angle of the pellet cone, in radians. `charge` is from 0 to `full_charge`.
float spread_radians(const PlayerStats& stats, int choke, int charge = 0);

/// How far from the shooter's centre a typical pellet gets: at full charge, or in the longest lob.
float effective_range(const PlayerStats& stats);

/// How far a mortar's shell goes for a player who points `reach` away, or has no pointer if that is 0.
float lob_distance(const PlayerStats& stats, float reach);
Ticks lob_time(float distance);
/// How far a typical pellet gets from where a mortar's shell bursts.
float burst_radius(const PlayerStats& stats);

} // namespace buckshot
