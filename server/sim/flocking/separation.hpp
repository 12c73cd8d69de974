#pragma once

#include "common/game/physics/spatial_grid.hpp"
#include "common/math/random.hpp"

#include <numeric>

namespace buckshot::sim {

/// What the neighbours that a monster overlaps do to it.
struct Separation {
    Vec2 push;         ///< Away from them.
    float blocked = 0; ///< How much of the overlap lies ahead.
};

/// A monster that looks at its neighbours.
struct Body {
    EntityId id = 0;
    Vec2 position;
    float radius = 0;
    Vec2 heading;
};

/// A tiny offset, different for each id, from which a monster measures its neighbours. Without it, two
/// monsters at exactly the same position would get no separation force and never come apart.
inline Vec2 tie_break_offset(EntityId id) {
    constexpr float offset_length = 0.002F;
    const Seed bits = mix(id, 0);
    const Vec2 dir{static_cast<float>(static_cast<std::int8_t>(bits)),
                   static_cast<float>(static_cast<std::int8_t>(bits >> 8U))};
    return dir * (offset_length / INT8_MAX);
}

/// Sums in separate lanes, since a compiler may not reorder one floating-point sum to vectorise it. It is in
/// a header so that a BUCKSHOT_SIMD function can inline it.
[[gnu::always_inline]] inline Separation separation_of(const Body& body, const SpatialGrid& grid, Tick tick) {
    constexpr std::size_t lanes = SpatialGrid::padding;
    // Limits the work per monster, however tightly the flock is packed.
    constexpr std::size_t max_neighbours_per_row = 6 * lanes;
    constexpr float margin = 4;
    // The force must keep growing down to this distance. One that faded toward a body's centre would let a
    // compressed flock collapse into stacks that each look like one monster.
    constexpr float soft_core = 1;
    constexpr float stiffness = 1.5F;

    const Vec2 position = body.position + tie_break_offset(body.id);
    const float radius = body.radius + margin;
    const Vec2 heading = body.heading;
    using Lanes = std::array<float, lanes>;
    Lanes push_x{};
    Lanes push_y{};
    Lanes blocked{};
    grid.for_each_span(Aabb{position, position}.expanded(radius), [&](std::size_t begin, std::size_t end) {
        if (end - begin > max_neighbours_per_row) {
            // Sample a pseudo-random window. If every monster checked the same few neighbours, the rest would
            // not repel each other and would merge.
            begin += mix(body.id, static_cast<Seed>(tick)) % (end - begin - max_neighbours_per_row + 1);
            end = begin + max_neighbours_per_row;
        }
        for (std::size_t at = begin; at < end; at += lanes) {
            const float* const xs = &grid.xs()[at];
            const float* const ys = &grid.ys()[at];
            const float* const radii = &grid.solid_radii()[at];
            const auto valid = static_cast<int>(end - at);
#pragma GCC unroll 1
            for (int lane = 0; lane < static_cast<int>(lanes); ++lane) {
                const float dx = position.x - xs[lane];
                const float dy = position.y - ys[lane];
                const float min_distance = radius + radii[lane];
                const float dist = std::sqrt(dx * dx + dy * dy);
                const float overlap = std::max(min_distance - dist, 0.0F);
                // The monster also finds itself, but so far inside `soft_core` that the force is negligible.
                const float force =
                    (lane < valid ? stiffness * overlap : 0.0F) / (min_distance * (dist + soft_core));
                const auto sum = static_cast<std::size_t>(lane);
                push_x[sum] += dx * force;
                push_y[sum] += dy * force;
                blocked[sum] += std::max(-(dx * heading.x + dy * heading.y), 0.0F) * force;
            }
        }
    });
    const auto total = [](const Lanes& sums) { return std::accumulate(sums.begin(), sums.end(), 0.0F); };
    return {{total(push_x), total(push_y)}, total(blocked)};
}

} // namespace buckshot::sim
