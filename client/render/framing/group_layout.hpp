#pragma once

#include "common/math/aabb.hpp"

#include <span>
#include <vector>

namespace buckshot::render {

/// How much ground a player should see between themselves and the edge of a view of this size.
Vec2 margin_in(Vec2 view);

/// Whether a view shows the box `group`, and `margin` round it as far as `bounds` go.
bool fits(Aabb group, Vec2 margin, Aabb bounds, Vec2 view);

/// Fits players into one view by cutting out strips of the empty ground between them. Returns, for each
/// player, the total width of the strips to their west and the height of those to their north.
///
/// Each axis is solved alone, by water-filling: the gaps between neighbours are all limited to one length,
/// which is the longest that lets the group and its margins fit. Gaps that are shorter stay whole, so players
/// who are close get equal results. No result jumps as the players move.
std::vector<Vec2> cut_gaps(std::span<const Vec2> players, Vec2 margin, Aabb bounds, Vec2 view);

/// The world position to put at the screen's centre for each player, given the result of `cut_gaps`. It
/// centres what is left of the group, and stops at `bounds`.
std::vector<Vec2> centre_group(std::span<const Vec2> players, std::span<const Vec2> cuts, Aabb bounds,
                               Vec2 view);

} // namespace buckshot::render
