#include "client/render/scenery/floor.hpp"

#include "client/gfx/sprite_sheet.hpp"
#include "common/math/random.hpp"

namespace buckshot::render {
namespace {

constexpr int litter_shapes = 9;
constexpr int ground_shapes = 3;

Point random_point(Random& random, Rect area) {
    return {area.x + random.next_int(area.w), area.y + random.next_int(area.h)};
}

void paint_checkers(Bitmap& floor, const Floor& floor_def) {
    const int side = floor_def.checker_side;
    for (int row = 0; row * side < floor.area().h; ++row) {
        for (int column = 0; column * side < floor.area().w; ++column) {
            floor.fill({column * side, row * side, side, side},
                       floor_def.checkers[static_cast<std::size_t>(row + column) % 2]);
        }
    }
}

/// Paints clumps of short blades, lighter and darker than the floor.
void paint_moss(Bitmap& floor, const Floor& floor_def, Random& random) {
    constexpr int blades = 9;
    for (int clump = 0; clump < floor_def.moss_clumps; ++clump) {
        const Point centre = random_point(random, floor.area());
        for (int blade = 0; blade < blades; ++blade) {
            const Point at =
                centre + random_point(random, {-8, -4, 16, 8}) + random_point(random, {-6, -4, 12, 8});
            floor.fill({at.x, at.y, 1 + blade % 2, 2 - blade % 2},
                       floor_def.moss[static_cast<std::size_t>(clump % 2)]);
        }
    }
}

void scatter_on(Bitmap& floor, const SpriteSheet& art, int count, Random& random) {
    for (int i = 0; i < count; ++i) {
        floor.draw(art.cell(static_cast<std::size_t>(i), 0), random_point(random, floor.area()));
    }
}

/// Lightens the clearing in three steps, each with a wavy edge.
void paint_meadow(Bitmap& floor, Aabb clearing) {
    constexpr Color daylight = Color::hex(0x9CC858).faded(0.05F);
    const Point corner = world_to_pixel(clearing.min);
    const Point size = world_to_pixel(clearing.max - clearing.min);
    for (const int inset : {0, 14, 30}) {
        for (int x = inset; x < size.x - inset; ++x) {
            const int from_end = std::min(x - inset, size.x - inset - 1 - x);
            const int rounding = std::max(70 - from_end, 0);
            const float along = static_cast<float>(x + 9 * inset);
            const int edge =
                inset + rounding * rounding / 50 + round_to_int(5 * sine(along / 23) + 2 * sine(along / 7));
            floor.blend({corner.x + x, corner.y + edge, 1, size.y - 2 * edge}, daylight);
        }
    }
}

} // namespace

Bitmap paint_floor(const Biome& biome, Seed seed) {
    const Floor& floor_def = biome.floor;
    Random random{mix(seed, 0xF100B)};
    const Point size = world_to_pixel(tuning::world.max);
    Bitmap floor({0, 0, size.x, size.y});
    paint_checkers(floor, floor_def);
    if (floor_def.patches > 0) {
        scatter_on(floor, SpriteSheet(biome.sheet("ground"), ground_shapes), floor_def.patches, random);
    }
    paint_moss(floor, floor_def, random);
    if (biome.clearing) {
        paint_meadow(floor, *biome.clearing);
    }
    scatter_on(floor, SpriteSheet(biome.sheet("litter"), litter_shapes), floor_def.litter, random);
    return floor;
}

void paint_border(Bitmap& floor) {
    const Rect all = floor.area();
    for (const int width : {9, 12}) {
        for (const Rect side : {Rect{0, 0, all.w, width}, Rect{0, all.h - width, all.w, width},
                                Rect{0, width, width, all.h - 2 * width},
                                Rect{all.w - width, width, width, all.h - 2 * width}}) {
            floor.blend(side, scenery_shadow.faded(0.7F));
        }
    }
}

} // namespace buckshot::render
