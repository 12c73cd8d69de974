#include "client/render/terrain/terrain_floor.hpp"

#include "client/cues/tile_change.hpp"
#include "common/math/angle.hpp"

namespace buckshot::render {
namespace {
namespace terrain_floor {

/// Textures and noise repeat after this many pixels.
constexpr int pattern_side = 4 * tile_pixels;
constexpr Color unpainted{.a = 0};
constexpr Color gap_outline = Color::hex(0xC8D8E8);

/// How a covering meets what is round it. Lengths are in art pixels.
struct Style {
    Covering covering = Covering::road;
    float radius = 10;      ///< Of its corners.
    float wave = 0;         ///< How far its edge wanders.
    float fray = 0;         ///< How far single pixels stray from its edge.
    Color wash = unpainted; ///< Blended under its texture, which may have holes.
    Color edge = unpainted; ///< Blended just inside its edge.
    Color rim = unpainted;  ///< Blended just outside its edge.
    int bank_height = 0;    ///< A hollow shows this much of its northern side.
    Color bank = unpainted;
    bool has_grain = false; ///< The texture is turned where the covering runs from north to south.
    Point offset;
};

/// A gap's corners are as round as those that walkers collide with.
constexpr float gap_radius = 6;

// clang-format off
constexpr auto styles = std::to_array<Style>({
    {.covering = Covering::road, .wave = 2, .fray = 1.6F, .edge = {40, 36, 16, 50}, .has_grain = true},
    {.covering = Covering::flagstone, .radius = 6, .wave = 1.6F, .fray = 0.7F, .edge = {20, 30, 44, 90}},
    {.covering = Covering::chessboard, .radius = 3, .edge = {150, 138, 136, 150}, .rim = {16, 16, 20, 90}},
    {.covering = Covering::earth, .wave = 1.5F, .fray = 1.5F},
    {.covering = Covering::mud, .wave = 2.2F, .edge = {40, 26, 16, 150}, .rim = {128, 98, 60, 120}},
    {.covering = Covering::snow, .wave = 2.4F, .fray = 0.6F, .edge = {96, 120, 156, 170}, .rim = {130, 156, 190, 60}},
    {.covering = Covering::water, .wave = 1.8F, .edge = {140, 200, 200, 120}, .rim = {30, 36, 24, 130},
     .bank_height = 2, .bank = {22, 50, 56, 220}},
    {.covering = Covering::ice, .radius = 5, .wave = 0.8F, .edge = {220, 244, 255, 170}},
    {.covering = Covering::pool, .radius = gap_radius, .wave = 0.7F, .edge = {4, 10, 22, 220},
     .rim = {150, 214, 214, 150}, .bank_height = 6, .bank = {36, 78, 100, 255}},
    {.covering = Covering::pit, .radius = gap_radius, .wave = 0.8F, .fray = 0.3F, .edge = {12, 8, 10, 230},
     .rim = {176, 160, 134, 170}, .bank_height = 10, .bank = {104, 78, 60, 255}},
    {.covering = Covering::boardwalk, .radius = 1, .edge = {30, 22, 14, 210}, .rim = {4, 16, 18, 90},
     .has_grain = true},
    {.covering = Covering::scorch, .wave = 2, .fray = 2.2F, .wash = {18, 14, 14, 105}},
    {.covering = Covering::scum, .wave = 1.5F, .fray = 1, .wash = {130, 140, 30, 70}},
    {.covering = Covering::shadow, .radius = 8, .wash = {4, 10, 16, 85}, .offset = {2, 3}},
});
// clang-format on
static_assert(in_order(styles, &Style::covering));

const Style& style_of(Covering covering) {
    return styles[static_cast<std::size_t>(covering)];
}

/// The rows of the sheet `terrain/rubble`.
enum class RubbleRow : std::uint8_t { stone, wood, twigs, leaves, bone, scraps, count };

RubbleRow rubble_row_of(Tile original) {
    if (!walls_and_gaps.has(original)) {
        return RubbleRow::scraps; // The remains of a barricade or of a web gate.
    }
    switch (material_of(original)) {
    case Material::wood: return RubbleRow::wood;
    case Material::thorns: return RubbleRow::twigs;
    case Material::leaves: return RubbleRow::leaves;
    case Material::bone: return RubbleRow::bone;
    default: return RubbleRow::stone;
    }
}

Point wrapped(Point at) {
    return {(at.x + pattern_side) % pattern_side, (at.y + pattern_side) % pattern_side};
}

/// From -1 to 1, and unrelated to its neighbours'.
float speckle(Point at) {
    const Seed bits = mix(static_cast<Seed>(at.x), static_cast<Seed>(at.y) << 16U);
    return static_cast<float>(bits & 255U) / 128 - 1;
}

std::vector<float> make_waviness() {
    std::vector<float> noise;
    for (int y = 0; y < pattern_side; ++y) {
        for (int x = 0; x < pattern_side; ++x) {
            const auto wave = [&](int across, int down) {
                return sine(tau * static_cast<float>(across * x + down * y) / pattern_side);
            };
            noise.push_back(0.4F * wave(2, 1) + 0.3F * wave(-1, 3) + 0.15F * wave(5, 4) +
                            0.15F * wave(7, -6));
        }
    }
    return noise;
}

template <typename Visit>
void for_each_pixel(Rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            visit(Point{x, y});
        }
    }
}

} // namespace terrain_floor
} // namespace

TerrainFloor::TerrainFloor(const Bitmap& bare)
    : bare_(&bare),
      painted_(bare.area()),
      textures_("terrain/floors", static_cast<int>(Covering::count)),
      rubble_art_("terrain/rubble", static_cast<int>(terrain_floor::RubbleRow::count)),
      waviness_(terrain_floor::make_waviness()) {
    stale_.set();
}

void TerrainFloor::refresh(const Terrain& terrain, TilePos pos) {
    coverings_.refresh(terrain, pos);
    // Edges reach one tile, and a road's grain depends on what is two tiles away.
    TileRect{pos - TilePos{2, 1}, pos + TilePos{2, 1}}.for_each(
        [&](TilePos near) { stale_.set(near.index()); });
}

void TerrainFloor::draw(Bitmap& target, const Terrain& terrain) {
    tiles_under(target.area()).for_each([&](TilePos pos) {
        if (stale_[pos.index()]) {
            stale_.reset(pos.index());
            paint_tile(terrain, pos);
        }
    });
    target.copy(painted_);
}

void TerrainFloor::outline_gap(Bitmap& target, TilePos pos) const {
    const Covering gap = coverings_.has(pos, Covering::pit) ? Covering::pit : Covering::pool;
    terrain_floor::for_each_pixel(intersection(pixels_of(pos), target.area()), [&](Point at) {
        if (const float inside = coverings_.depth(at, gap, terrain_floor::gap_radius);
            inside > 0 && inside < 1.1F) {
            target.at(at) = to_pixel(terrain_floor::gap_outline);
        }
    });
}

void TerrainFloor::paint_tile(const Terrain& terrain, TilePos pos) {
    const Rect area = pixels_of(pos);
    for (int y = area.y; y < area.bottom(); ++y) {
        std::copy_n(&bare_->at({area.x, y}), area.w, &painted_.at({area.x, y}));
    }
    for (const Covering covering : enum_values<Covering>()) {
        if (coverings_.is_near(pos, covering)) {
            paint_covering(pos, covering);
        }
    }
    if (terrain.tile(pos) == Tile::rubble) {
        const auto row = static_cast<std::size_t>(terrain_floor::rubble_row_of(terrain.original(pos)));
        painted_.draw(rubble_art_.cell(row, variety_of(pos)), area.centre());
    }
}

void TerrainFloor::paint_covering(TilePos pos, Covering covering) {
    constexpr float line_width = 1.2F;
    constexpr Point texture_centre{terrain_floor::pattern_side / 2, terrain_floor::pattern_side / 2};
    const terrain_floor::Style& style = terrain_floor::style_of(covering);
    const Bitmap& texture = textures_.cell(static_cast<std::size_t>(covering), 0);
    // Lanes and boardwalks are two tiles wide.
    const bool turned = style.has_grain && !coverings_.has(pos + TilePos{2, 0}, covering) &&
                        !coverings_.has(pos - TilePos{2, 0}, covering);
    terrain_floor::for_each_pixel(pixels_of(pos), [&](Point at) {
        const float inside = depth(at - style.offset, covering);
        if (inside <= 0) {
            if (inside > -line_width) {
                painted_.blend(square(at, 0), style.rim);
            }
            return;
        }
        const Point texel = terrain_floor::wrapped(turned ? Point{at.y, at.x} : at) - texture_centre;
        if (texture.area().contains(texel) && texture.at(texel) != 0) {
            painted_.at(at) = texture.at(texel);
        } else {
            painted_.blend(square(at, 0), style.wash);
        }
        if (inside < line_width) {
            painted_.blend(square(at, 0), style.edge);
        }
        if (inside < static_cast<float>(style.bank_height)) {
            paint_bank(at, covering);
        }
    });
}

void TerrainFloor::paint_bank(Point at, Covering covering) {
    constexpr float shades = 4;
    const terrain_floor::Style& style = terrain_floor::style_of(covering);
    for (int down = 1; down <= style.bank_height; ++down) {
        if (depth(at - Point{0, down}, covering) <= 0) {
            // It darkens with depth, in upright streaks.
            const float sunk = static_cast<float>(down - 1) / static_cast<float>(style.bank_height) +
                               0.2F * terrain_floor::speckle({at.x / 2, 0});
            painted_.blend(square(at, 0), style.bank.faded(std::round((1 - sunk) * shades) / shades));
            return;
        }
    }
}

float TerrainFloor::depth(Point at, Covering covering) const {
    const terrain_floor::Style& style = terrain_floor::style_of(covering);
    const Point texel = terrain_floor::wrapped(at);
    const int index = texel.y * terrain_floor::pattern_side + texel.x;
    return coverings_.depth(at, covering, style.radius) +
           style.wave * waviness_[static_cast<std::size_t>(index)] +
           (style.fray > 0 ? style.fray * terrain_floor::speckle(at) : 0);
}

} // namespace buckshot::render
