#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Monsters take turns to steer, which saves most of the work with no visible difference.
inline constexpr std::uint32_t rounds_per_turn = 3;

/// Lists the flocking monsters whose turn it is to steer, a few thousand at a time.
///
/// Each list is sorted by place, with a counting sort. Neighbours read the same parts of the spatial grid and
/// make the same choices, so in that order the cache and the branch predictor serve them far better.
class Turns {
public:
    /// The present tick must be a multiple of `ticks_per_round`.
    Turns(const World& world, Ticks ticks_per_round) : world_(world), ticks_per_round_(ticks_per_round) {}

    /// Indices of entities, which are valid until the next call. Empty when all have been listed.
    std::span<const std::uint32_t> next();

private:
    static constexpr std::size_t capacity = 4096;

    const World& world_;
    Ticks ticks_per_round_;
    std::size_t scanned_ = 0;
    std::array<std::uint32_t, capacity> sorted_{};
};

} // namespace buckshot::sim
