#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/state/match_state.hpp"
#include "common/math/aabb.hpp"

#include <optional>

namespace buckshot {

/// Where Defend is played. One screen shows all of its height.
inline constexpr Aabb defended_clearing{{400, 830}, {1900, 1430}};
/// In the order of `DefendState::segments`. One that stood further back would seldom be the nearest.
inline constexpr std::array<Vec2, 3> heart_tree_positions{{{580, 950}, {580, 1140}, {580, 1330}}};

/// What the team loses with each segment.
inline constexpr Score segment_cost = 10;

/// The nearest that still stands, in a mode that has any.
inline std::optional<Vec2> nearest_heart_tree(const MatchState& match_state, Vec2 from) {
    const DefendState* const defend = match_state.defend();
    std::optional<Vec2> nearest;
    for (std::size_t i = 0; i < heart_tree_positions.size() && defend != nullptr; ++i) {
        const Vec2 position = heart_tree_positions[i];
        if (defend->segments[i] > 0 && (!nearest || distance(position, from) < distance(*nearest, from))) {
            nearest = position;
        }
    }
    return nearest;
}

} // namespace buckshot
