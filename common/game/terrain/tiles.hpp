#pragma once

#include "common/base/enum_array.hpp"
#include "common/base/time.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace buckshot {

/// How a tile treats walkers and shots.
enum class Ground : std::uint8_t {
    open,
    solid,     ///< Blocks walkers and shots.
    breakable, ///< Blocks walkers. Shots stop in it, and wear it down.
    slow,      ///< Slows walkers, and puts out fire.
    gap,       ///< Blocks walkers, but not shots or a dodge.
    keg,       ///< Blocks walkers. A shot stops in it, and sets it off.
    gas,       ///< Blocks nothing. A shot that passes through sets it off.
};

/// What one square of a level holds.
enum class Tile : std::uint8_t {
    grass, ///< The landscape's plain floor.
    road,
    flagstone,
    boardwalk,
    rubble, ///< Something was broken here.
    ash,    ///< Something burned or blew up here.
    fire,
    ice,

    trunk,
    rock,
    wall,
    statue,
    wreck, ///< Half of a wrecked cart. The other half is to its east or west.
    bell,
    ringing_bell,
    rook,
    knight,
    bishop,
    silk, ///< A third of a web gate.

    bramble,
    fence,
    hedge,
    crate,
    bones,

    water,
    mud,
    snow,

    pit,
    pool,

    keg,
    lit_keg,
    gas,
    lit_gas,
    count,
};

/// The tiles on which chess pieces rest between their moves.
inline constexpr std::array chess_pieces{Tile::rook, Tile::knight, Tile::bishop};

constexpr bool is_chess_piece(Tile tile) {
    return std::ranges::find(chess_pieces, tile) != chess_pieces.end();
}

struct TileDef {
    Tile tile = Tile::grass;
    std::string_view id; ///< The name used in saved files.
    Ground ground = Ground::open;
    /// The radius of each corner that has no blocking neighbour on either side. At half a tile's size, a tile
    /// that stands alone is a circle.
    float corner_radius = 0;
    int hp = 0; ///< Of a breakable tile, in pellets.
    bool burns = false;
    int speed_percent = 100;
    Ticks lifetime = 0; ///< If above 0, the tile changes by itself after this long.
};

extern const std::array<TileDef, enum_count<Tile>> tile_defs;

inline const TileDef& def(Tile tile) {
    return tile_defs[static_cast<std::size_t>(tile)];
}

/// What a moving thing cannot pass, as a set of kinds of ground.
struct Obstacles {
    unsigned bits = 0;

    static constexpr unsigned bit(Ground ground) { return 1U << static_cast<unsigned>(ground); }
    [[nodiscard]] bool has(Tile tile) const { return (bits & bit(def(tile).ground)) != 0; }
};

/// Whatever stands up from the ground. It blocks shots, and a dodge.
inline constexpr Obstacles walls{Obstacles::bit(Ground::solid) | Obstacles::bit(Ground::breakable) |
                                 Obstacles::bit(Ground::keg)};
/// Whatever blocks a walker.
inline constexpr Obstacles walls_and_gaps{walls.bits | Obstacles::bit(Ground::gap)};

} // namespace buckshot
