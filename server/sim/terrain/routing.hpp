// The three stages of `route` (navigation.hpp). They are apart, inline and free of branches so that flocking
// can run each over a batch of monsters, and the compiler can vectorise the first and the last.

#pragma once

#include "common/math/vec2_array.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Where a monster is heading. Every field is as wide as a float, which suits vector instructions.
struct RouteProbe {
    static constexpr float look_ahead = 70;

    int chasing = 0;  ///< 1 if it heads for its target, and otherwise 0.
    int arriving = 0; ///< 1 if its target is within `look_ahead`.
    /// The TileIndex under it, and of two points ahead.
    int here = 0;
    int near = 0;
    int far = 0;

    static RouteProbe of(Vec2 position, Vec2 desired, Vec2 target) {
        // The cosine of the angle within which a monster counts as heading for its target.
        constexpr float chasing_cosine = 0.5F;
        const float speed = length(desired);
        const float dist = distance(position, target);
        const Vec2 ahead = desired * (std::min(dist, float{look_ahead}) / std::max(speed, 1e-20F));
        return {static_cast<int>(dot(desired, target - position) > chasing_cosine * speed * dist),
                static_cast<int>(dist <= look_ahead), TilePos::at(position).index(),
                TilePos::at(position + ahead * 0.45F).index(), TilePos::at(position + ahead).index()};
    }
};

inline constexpr int no_detour = -1;

/// The TileIndex to walk to if the straight way is no good, or else `no_detour`. The world must have a flow
/// field.
inline int find_detour(const World& world, Gait gait, RouteProbe probe) {
    if (gait == Gait::flies || gait == Gait::crosses || gait == Gait::tramples) {
        return no_detour;
    }
    const FlowField& field = world.flow_field;
    const auto here = static_cast<TileIndex>(probe.here);
    const auto far = static_cast<TileIndex>(probe.far);
    const Tile near_tile = world.terrain.cells()[static_cast<TileIndex>(probe.near)].tile;
    const Tile far_tile = world.terrain.cells()[far].tile;
    if (gait == Gait::smashes &&
        def(walls_and_gaps.has(near_tile) ? near_tile : far_tile).ground == Ground::breakable) {
        return no_detour;
    }
    const int blocked =
        static_cast<int>(walls_and_gaps.has(near_tile)) | static_cast<int>(walls_and_gaps.has(far_tile));
    const int gains =
        probe.arriving | static_cast<int>(field.cost(far) + FlowField::straight_cost <= field.cost(here));
    const int next = field.next(here);
    const int turns = probe.chasing & (blocked | (gains ^ 1)) & static_cast<int>(next != here);
    return (next - no_detour) * turns + no_detour;
}

/// `desired`, turned toward the tile that `find_detour` gave.
inline Vec2 take_detour(Vec2 position, Vec2 desired, int detour) {
    const TilePos tile{detour % tiles_per_side, detour / tiles_per_side};
    return select(detour == no_detour, desired, normalized(tile.centre() - position) * length(desired));
}

} // namespace buckshot::sim
