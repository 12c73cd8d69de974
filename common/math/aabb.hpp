#pragma once

#include "common/math/vec2.hpp"

namespace buckshot {

/// An axis-aligned bounding box.
struct Aabb {
    Vec2 min;
    Vec2 max;

    static constexpr Aabb around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }

    [[nodiscard]] constexpr Vec2 centre() const { return (min + max) / 2; }
    [[nodiscard]] constexpr Aabb expanded(float by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    /// The smallest box that holds this one and `p`.
    [[nodiscard]] constexpr Aabb including(Vec2 p) const {
        return {{std::min(min.x, p.x), std::min(min.y, p.y)}, {std::max(max.x, p.x), std::max(max.y, p.y)}};
    }
    [[nodiscard]] constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    /// The distance from `p` to the nearest side, which is negative outside. Unlike `contains`, it needs no
    /// branch.
    [[nodiscard]] constexpr float inset_of(Vec2 p) const {
        return std::min(std::min(p.x - min.x, max.x - p.x), std::min(p.y - min.y, max.y - p.y));
    }
    [[nodiscard]] constexpr Vec2 clamp(Vec2 p) const {
        return {std::min(std::max(p.x, min.x), max.x), std::min(std::max(p.y, min.y), max.y)};
    }
    constexpr bool operator==(const Aabb&) const = default;
};

} // namespace buckshot
