#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/state/match_state.hpp"
#include "common/math/aabb.hpp"

#include <optional>

namespace buckshot {

/// The area where Defend is played. Its full height fits on one screen.
inline constexpr Aabb defended_clearing{{400, 830}, {1900, 1430}};
/// In the order of `DefendState::segments`. The trees stand in a line, because one further back would seldom
/// be the nearest to a spider.
inline constexpr std::array<Vec2, 3> heart_tree_positions{{{580, 950}, {580, 1140}, {580, 1330}}};

/// The points that the team loses for each tree segment destroyed.
inline constexpr Score segment_cost = 10;

/// The position of the nearest surviving heart tree. Nullopt if none is left, or outside Defend.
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
