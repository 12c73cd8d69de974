#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/state/match_state.hpp"

#include <optional>

namespace buckshot {

/// Where Defend is played. One screen shows all of its height.
inline constexpr Box defended_clearing{{400, 830}, {1900, 1430}};
/// In the order of `Situation::counters`. One that stood further back would seldom be the nearest.
inline constexpr std::array<Vec2, 3> heart_tree_places{{{580, 950}, {580, 1140}, {580, 1330}}};

inline constexpr int tree_segments = 3;
/// What the team loses with each segment.
inline constexpr Score segment_cost = 10;

/// The nearest that still stands, in a mode that has any.
inline std::optional<Vec2> nearest_heart_tree(Mode mode, const Situation& situation, Vec2 from) {
    std::optional<Vec2> nearest;
    for (std::size_t i = 0; i < heart_tree_places.size() && mode == Mode::defend; ++i) {
        const Vec2 place = heart_tree_places[i];
        if (situation.counters[i] > 0 && (!nearest || distance(place, from) < distance(*nearest, from))) {
            nearest = place;
        }
    }
    return nearest;
}

} // namespace buckshot
