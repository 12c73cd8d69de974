#pragma once

#include "common/game/defs/tuning.hpp"

#include <array>
#include <string_view>

namespace buckshot {

/// What players call each hat colour, by colour index. client/gfx/player_colors.hpp has the colours.
inline constexpr std::array<std::string_view, tuning::max_players> hat_names{
    "orange", "sky",    "yellow", "pink", "white", "lime", "red",   "blue",
    "teal",   "purple", "peach",  "mint", "brown", "grey", "olive", "lilac"};

} // namespace buckshot
