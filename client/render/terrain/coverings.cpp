#include "client/render/terrain/coverings.hpp"

namespace buckshot::render {
namespace {
namespace coverings {

constexpr auto bit = CoveringMap::bit;

std::ptrdiff_t original_sides(const Terrain& terrain, TilePos pos, Tile tile) {
    return std::ranges::count_if(side_steps,
                                 [&](TilePos step) { return terrain.original(pos + step) == tile; });
}

/// The road, stones or planks on a tile. They stay, whatever is built or burned there.
unsigned paving(const Terrain& terrain, TilePos pos) {
    const Tile original = terrain.original(pos);
    const auto is_paved_with = [&](Tile tile) {
        // A level does not say what is under the things that stand on it, but their surroundings do.
        constexpr int most_sides = 3;
        return original == tile || terrain.tile(pos) == tile ||
               (original != Tile::grass && original_sides(terrain, pos, tile) >= most_sides);
    };
    if (is_paved_with(Tile::boardwalk)) {
        const bool is_afloat =
            original_sides(terrain, pos, Tile::water) + original_sides(terrain, pos, Tile::pool) > 0;
        return bit(Covering::boardwalk) | (is_afloat ? bit(Covering::water) : 0);
    }
    if (is_paved_with(Tile::flagstone) || original == Tile::wall || is_chess_piece(original)) {
        return bit(terrain.level().layout == Layout::garden ? Covering::chessboard : Covering::flagstone);
    }
    return is_paved_with(Tile::road) ? bit(Covering::road) : 0;
}

unsigned of_tile(Tile tile) {
    switch (tile) {
    case Tile::mud: return bit(Covering::mud);
    case Tile::snow: return bit(Covering::snow);
    case Tile::water: return bit(Covering::water);
    case Tile::ice: return bit(Covering::ice);
    case Tile::pool: return bit(Covering::water) | bit(Covering::pool);
    case Tile::pit: return bit(Covering::pit);
    case Tile::ash:
    case Tile::fire: return bit(Covering::scorch);
    case Tile::gas:
    case Tile::lit_gas: return bit(Covering::scum);
    default: return walls.has(tile) ? bit(Covering::shadow) : 0;
    }
}

} // namespace coverings
} // namespace

void CoveringMap::refresh(const Terrain& terrain, TilePos pos) {
    const Tile tile = terrain.tile(pos);
    const Tile original = terrain.original(pos);
    unsigned bits = coverings::paving(terrain, pos) | coverings::of_tile(tile);
    if (tile == Tile::ice && def(original).ground == Ground::slow) {
        bits |= coverings::of_tile(original);
    }
    if (def(original).ground == Ground::gap && def(tile).ground != Ground::gap) {
        bits |= bit(Covering::earth);
    }
    if (def(tile).ground == Ground::gap || def(tile).ground == Ground::slow || tile == Tile::ice) {
        bits &= ~bit(Covering::boardwalk); // The planks would hide it.
    }
    bits_[pos.index()] = bits;
}

bool CoveringMap::is_near(TilePos pos, Covering covering) const {
    return has(pos, covering) ||
           std::ranges::any_of(all_steps, [&](TilePos step) { return has(pos + step, covering); });
}

float CoveringMap::depth(Point at, Covering covering, float radius) const {
    constexpr float half = tile_size / units_per_pixel / 2;
    const TilePos pos = tiles_under(square(at, 0)).min;
    const Vec2 offset = to_vec(at - pixels_of(pos).centre()) + Vec2{0.5F, 0.5F};
    const TilePos side{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    // Only the three tiles at the nearest corner matter. These are the distances to the sides that meet
    // there.
    const Vec2 gap{half - std::abs(offset.x), half - std::abs(offset.y)};
    const bool inside = has(pos, covering);
    const bool ends_across = has({pos.x + side.x, pos.y}, covering) != inside;
    const bool ends_down = has({pos.x, pos.y + side.y}, covering) != inside;
    const bool ends_diagonally = has(pos + side, covering) != inside;
    const Vec2 into_curve{std::max(radius - gap.x, 0.0F), std::max(radius - gap.y, 0.0F)};

    float to_edge = half;
    if (ends_across && ends_down) {
        to_edge = std::min({radius - length(into_curve), gap.x, gap.y});
    } else if (ends_across) {
        to_edge = ends_diagonally ? gap.x : length(Vec2{gap.x + radius, into_curve.y}) - radius;
    } else if (ends_down) {
        to_edge = ends_diagonally ? gap.y : length(Vec2{into_curve.x, gap.y + radius}) - radius;
    } else if (ends_diagonally) {
        to_edge = length(gap + Vec2{radius, radius}) - radius;
    }
    return inside ? to_edge : -to_edge;
}

} // namespace buckshot::render
