#include "common/game/terrain/tiles.hpp"

namespace buckshot {

constexpr std::array<TileDef, enum_count<Tile>> tile_defs = [] {
    constexpr float round = 20;
    constexpr float soft = 12;
    constexpr float square = 6;
    // clang-format off
    return std::to_array<TileDef>({
        {.tile = Tile::grass, .id = "grass"},
        {.tile = Tile::road, .id = "road"},
        {.tile = Tile::flagstone, .id = "flagstone"},
        {.tile = Tile::boardwalk, .id = "boardwalk"},
        {.tile = Tile::rubble, .id = "rubble"},
        {.tile = Tile::ash, .id = "ash"},
        {.tile = Tile::fire, .id = "fire", .lifetime = to_ticks(2500ms)},
        {.tile = Tile::ice, .id = "ice", .speed_percent = 115, .lifetime = to_ticks(20s)},

        {.tile = Tile::trunk, .id = "trunk", .ground = Ground::solid, .corner_radius = round},
        {.tile = Tile::rock, .id = "rock", .ground = Ground::solid, .corner_radius = round},
        {.tile = Tile::wall, .id = "wall", .ground = Ground::solid, .corner_radius = square},
        {.tile = Tile::statue, .id = "statue", .ground = Ground::solid, .corner_radius = round},
        {.tile = Tile::wreck, .id = "wreck", .ground = Ground::solid, .corner_radius = soft},
        {.tile = Tile::bell, .id = "bell", .ground = Ground::solid, .corner_radius = round},
        {.tile = Tile::ringing_bell, .id = "ringing-bell", .ground = Ground::solid, .corner_radius = round,
         .lifetime = to_ticks(12s)},
        {.tile = Tile::rook, .id = "rook", .ground = Ground::solid, .corner_radius = round},
        {.tile = Tile::knight, .id = "knight", .ground = Ground::solid, .corner_radius = round},
        {.tile = Tile::bishop, .id = "bishop", .ground = Ground::solid, .corner_radius = round},
        {.tile = Tile::silk, .id = "silk", .ground = Ground::solid, .corner_radius = soft},

        {.tile = Tile::bramble, .id = "bramble", .ground = Ground::breakable, .corner_radius = soft, .hp = 6,
         .burns = true},
        {.tile = Tile::fence, .id = "fence", .ground = Ground::breakable, .corner_radius = square, .hp = 6,
         .burns = true},
        {.tile = Tile::hedge, .id = "hedge", .ground = Ground::breakable, .corner_radius = soft, .hp = 14,
         .burns = true},
        {.tile = Tile::crate, .id = "crate", .ground = Ground::breakable, .corner_radius = square, .hp = 8,
         .burns = true},
        {.tile = Tile::bones, .id = "bones", .ground = Ground::breakable, .corner_radius = soft, .hp = 10},

        {.tile = Tile::water, .id = "water", .ground = Ground::slow, .speed_percent = 60},
        {.tile = Tile::mud, .id = "mud", .ground = Ground::slow, .speed_percent = 60},
        {.tile = Tile::snow, .id = "snow", .ground = Ground::slow, .speed_percent = 70},

        {.tile = Tile::pit, .id = "pit", .ground = Ground::gap, .corner_radius = soft},
        {.tile = Tile::pool, .id = "pool", .ground = Ground::gap, .corner_radius = soft},

        {.tile = Tile::keg, .id = "keg", .ground = Ground::keg, .corner_radius = round},
        {.tile = Tile::lit_keg, .id = "lit-keg", .ground = Ground::keg, .corner_radius = round,
         .lifetime = to_ticks(250ms)},
        {.tile = Tile::gas, .id = "gas", .ground = Ground::gas},
        {.tile = Tile::lit_gas, .id = "lit-gas", .ground = Ground::gas, .lifetime = to_ticks(150ms)},
    });
    // clang-format on
}();
static_assert(in_order(tile_defs, &TileDef::tile));

} // namespace buckshot
