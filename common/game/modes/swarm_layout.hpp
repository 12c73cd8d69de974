// The shape of one of Horde's swarms, which the server spawns and clients warn of.

#pragma once

namespace buckshot {

inline constexpr int swarm_files = 5;
inline constexpr float swarm_spacing = 28;
/// From the middle of the lane to just beyond the outer files.
inline constexpr float swarm_half_width = swarm_spacing * swarm_files / 2;

} // namespace buckshot
