#pragma once

#include "common/game/defs/modes.hpp"

namespace buckshot::sim {

/// What a difficulty multiplies.
struct Challenge {
    float crowding = 1;  ///< How many monsters come.
    float ferocity = 1;  ///< The damage that they do.
    float toughness = 1; ///< The HP of bosses.

    bool operator==(const Challenge&) const = default;
};

inline constexpr ByEnum<Difficulty, Challenge> challenges{
    {{{0.8F, 0.5F, 0.9F}, {1, 1, 1}, {1.2F, 1.55F, 1.15F}}}};

} // namespace buckshot::sim
