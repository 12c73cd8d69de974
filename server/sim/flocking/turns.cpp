#include "server/sim/flocking/turns.hpp"

#include "common/base/simd.hpp"
#include "server/sim/core/behaviour.hpp"

#include <numeric>

namespace buckshot::sim {
namespace {

constexpr std::size_t scan_size = 256;

/// 1 for each entity whose turn it is, or that has just become active, and 0 for the rest.
BUCKSHOT_SIMD std::array<std::uint32_t, scan_size> flag_due(std::span<const EntityId> ids,
                                                            std::span<const Tick> active_ticks, Tick tick,
                                                            Ticks ticks_per_round) {
    const auto round = static_cast<std::uint32_t>(tick / ticks_per_round);
    std::array<std::uint32_t, scan_size> flags{};
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const auto its_turn = static_cast<unsigned>((ids[i] + round) % rounds_per_turn == 0);
        const Ticks ticks_active = tick - active_ticks[i];
        flags[i] = static_cast<unsigned>(ticks_active >= 1) &
                   (its_turn | static_cast<unsigned>(ticks_active <= ticks_per_round));
    }
    return flags;
}

} // namespace

std::span<const std::uint32_t> Turns::next() {
    constexpr float place_size = 2 * SpatialGrid::cell_size;
    constexpr int places_per_side = static_cast<int>(tuning::world_size / place_size) + 1;
    const Entities& entities = world_.state.entities;
    const Behaviours& table = behaviours();

    // A branch on whose turn it is would be mispredicted, so every index is written, and few are kept.
    std::array<std::uint32_t, capacity> due{};
    std::size_t count = 0;
    while (scanned_ < entities.size() && count + scan_size <= capacity) {
        const std::size_t size = std::min(scan_size, entities.size() - scanned_);
        const std::array<std::uint32_t, scan_size> flags =
            flag_due(std::span(entities.id).subspan(scanned_, size),
                     std::span(entities.active_tick).subspan(scanned_, size), world_.tick, ticks_per_round_);
        for (std::size_t i = 0; i < size; ++i) {
            due[count] = static_cast<std::uint32_t>(scanned_ + i);
            count += flags[i];
        }
        scanned_ += size;
    }

    std::array<std::uint16_t, capacity> places{};
    std::array<std::uint16_t, std::size_t{places_per_side} * places_per_side> ends{};
    std::size_t steering = 0;
    for (const std::uint32_t index : std::span(due).first(count)) {
        if (table[entities.type[index]].steer != nullptr && !entities.status[index].is_subdued()) {
            const Vec2 place = entities.position[index] * (1 / place_size);
            places[steering] = static_cast<std::uint16_t>(static_cast<int>(place.y) * places_per_side +
                                                          static_cast<int>(place.x));
            ++ends[places[steering]];
            due[steering++] = index;
        }
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    for (std::size_t at = 0; at < steering; ++at) {
        sorted_[--ends[places[at]]] = due[at];
    }
    return steering == 0 && scanned_ < entities.size() ? next() : std::span(sorted_).first(steering);
}

} // namespace buckshot::sim
