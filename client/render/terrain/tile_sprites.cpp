#include "client/render/terrain/tile_sprites.hpp"

namespace buckshot::render {
namespace {
namespace tile_sprites {

struct TileArt {
    TileShape shape = TileShape::flat;
    std::string_view sheet; ///< In assets/sprites/terrain.
    int rows = 1;           ///< The second half of a breakable tile's rows are cracked.
};

TileArt art_of(Tile tile) {
    using enum TileShape;
    switch (tile) {
    case Tile::wall: return {joined, "wall", 4};
    case Tile::rock: return {joined, "rock", 2};
    case Tile::silk: return {joined, "silk", 1};
    case Tile::bramble: return {joined, "bramble", 4};
    case Tile::fence: return {joined, "fence", 4};
    case Tile::hedge: return {joined, "hedge", 4};
    case Tile::bones: return {joined, "bones", 4};
    case Tile::crate: return {lone, "crate", 4};
    case Tile::statue: return {lone, "statue", 2};
    case Tile::wreck: return {lone, "wreck", 1};
    case Tile::bell:
    case Tile::ringing_bell: return {lone, "bell", 1};
    case Tile::rook:
    case Tile::knight:
    case Tile::bishop: return {lone, "chess", 1};
    case Tile::keg:
    case Tile::lit_keg: return {lone, "keg", 1};
    case Tile::fire: return {lone, "fire", 1};
    case Tile::gas:
    case Tile::lit_gas: return {cloud, "gas", 2};
    default: return {};
    }
}

/// One bit for each of `side_steps` that leads to a tile of the same kind.
std::size_t joined_sides(const Terrain& terrain, TilePos pos) {
    std::size_t sides = 0;
    for (std::size_t i = 0; i < side_steps.size(); ++i) {
        sides |= terrain.tile(pos + side_steps[i]) == terrain.tile(pos) ? std::size_t{1} << i : 0;
    }
    return sides;
}

std::size_t row_of(const Terrain& terrain, TilePos pos, int rows) {
    const Cell cell = terrain.cell(pos);
    if (def(cell.tile).ground == Ground::breakable) {
        const auto whole_rows = static_cast<std::size_t>(rows / 2);
        return variety_of(pos) % whole_rows + (cell.cracked ? whole_rows : 0);
    }
    switch (cell.tile) {
    case Tile::statue: return terrain.level().layout == Layout::garden ? 1 : 0;
    case Tile::gas: return 0;
    case Tile::lit_gas: return 1;
    default: return variety_of(pos);
    }
}

std::size_t column_of(const Terrain& terrain, TilePos pos, int columns, RenderTime now) {
    const Tile tile = terrain.tile(pos);
    const std::uint32_t variety = variety_of(pos) >> 8U;
    const float phase = static_cast<float>(variety % 256) / 256;
    switch (tile) {
    case Tile::wreck: return terrain.original(pos - TilePos{1, 0}) == Tile::wreck ? 1 : 0;
    case Tile::bell:
    case Tile::keg: return 0;
    case Tile::ringing_bell: return 1 + frame_at(now, 900ms, columns - 1);
    case Tile::lit_keg: return 1 + frame_at(now, 120ms, columns - 1);
    case Tile::rook:
    case Tile::knight:
    case Tile::bishop:
        return static_cast<std::size_t>(std::ranges::find(chess_pieces, tile) - chess_pieces.begin());
    case Tile::fire: return frame_at(now, 540ms, columns, phase);
    case Tile::gas:
    case Tile::lit_gas: return frame_at(now, 1600ms, columns, phase);
    default: return shape_of(tile) == TileShape::joined ? joined_sides(terrain, pos) : variety;
    }
}

} // namespace tile_sprites
} // namespace

TileShape shape_of(Tile tile) {
    return tile_sprites::art_of(tile).shape;
}

const Bitmap& TileSprites::sprite(const Terrain& terrain, TilePos pos, const RenderContext& context) const {
    const tile_sprites::TileArt art = tile_sprites::art_of(terrain.tile(pos));
    std::optional<SpriteSheet>& loaded = sheets_[static_cast<std::size_t>(terrain.tile(pos))];
    const SpriteSheet& sheet =
        loaded ? *loaded : loaded.emplace("terrain/" + std::string(art.sheet), art.rows);
    return sheet.cell(tile_sprites::row_of(terrain, pos, art.rows),
                      tile_sprites::column_of(terrain, pos, sheet.columns(), context.now));
}

} // namespace buckshot::render
