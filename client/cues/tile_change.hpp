// What a tile is made of, and what has just happened to it. The picture and the sound both go by these.

#pragma once

#include "client/view/view.hpp"

namespace buckshot {

enum class Material : std::uint8_t { stone, wood, leaves, thorns, bone, metal, silk, count };

constexpr Material material_of(Tile tile) {
    switch (tile) {
    case Tile::trunk:
    case Tile::wreck:
    case Tile::fence:
    case Tile::crate:
    case Tile::keg:
    case Tile::lit_keg: return Material::wood;
    case Tile::hedge: return Material::leaves;
    case Tile::bramble: return Material::thorns;
    case Tile::bones: return Material::bone;
    case Tile::bell:
    case Tile::ringing_bell: return Material::metal;
    case Tile::silk: return Material::silk;
    default: return Material::stone;
    }
}

/// The tile in a `tile_hit` or `tile_changed` event. Grass if the event's number is no tile.
constexpr Tile tile_in(const Event& event) {
    return event.number < enum_count<Tile> ? static_cast<Tile>(event.number) : Tile::grass;
}

enum class TileChange : std::uint8_t {
    none, ///< Nothing that needs an effect, or something that has an event of its own.
    cracked,
    broke,
    caught_fire,
    burned_out,
    fuse_lit,
    froze,
    grew, ///< It grew back, was mended or was built.
};

/// What a `tile_changed` event means, given the terrain after it.
inline TileChange change_in(const Event& event, const Terrain& terrain) {
    const Tile before = tile_in(event);
    const Cell now = terrain.cell(TilePos::at(event.position));
    if (now.tile == before) {
        return now.cracked ? TileChange::cracked : TileChange::none;
    }
    switch (now.tile) {
    case Tile::fire: return TileChange::caught_fire;
    case Tile::lit_keg: return TileChange::fuse_lit;
    case Tile::ice: return TileChange::froze;
    default: break;
    }
    if (walls.has(now.tile)) {
        return walls.has(before) || is_chess_piece(now.tile) ? TileChange::none : TileChange::grew;
    }
    if (before == Tile::fire) {
        return TileChange::burned_out;
    }
    // A chess piece that leaves no rubble has only begun its move.
    const bool moved_off = is_chess_piece(before) && now.tile != Tile::rubble;
    return walls.has(before) && !moved_off ? TileChange::broke : TileChange::none;
}

/// Whether an `explosion` event is marsh gas, and not powder.
inline bool is_gas_explosion(const Event& event, const Terrain& terrain) {
    return terrain.original(TilePos::at(event.position)) == Tile::gas;
}

/// Whether a `fell` event ends in water, and not in a pit.
inline bool is_splash(const Event& event, const Terrain& terrain) {
    return terrain.tile(TilePos::at(event.position)) == Tile::pool;
}

} // namespace buckshot
