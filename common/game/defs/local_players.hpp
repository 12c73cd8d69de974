#pragma once

#include "common/math/vec2.hpp"

#include <array>
#include <cstddef>

namespace buckshot {

/// How many people can play at one machine. They share one connection to the server.
inline constexpr std::size_t max_local_players = 4;

/// Tells apart the players at one machine, from 0. Player 0 owns the machine's identity and is there for as
/// long as any of them is. The others are called extra players.
using LocalIndex = std::size_t;

template <typename T>
using PerLocalPlayer = std::array<T, max_local_players>;

/// How much of the world a client's screen can show, in world units. The server sends what is inside either
/// area, and ignores one whose size is zero.
struct ViewSize {
    Vec2 each;  ///< Centred on each player that the client follows.
    Vec2 group; ///< Centred on the middle of the box that holds all of those players.

    bool operator==(const ViewSize&) const = default;
};

} // namespace buckshot
