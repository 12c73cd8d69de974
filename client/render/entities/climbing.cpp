#include "client/render/entities/climbing.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {
namespace climbing_art {

constexpr int min_height = 2;
constexpr int max_height = 8;

bool is_gap_at(const Terrain& terrain, Vec2 position) {
    return def(terrain.tile(TilePos::at(position))).ground == Ground::gap;
}

/// The share of a tile-sized square round `position` that walls cover.
float wall_cover(const Terrain& terrain, Vec2 position) {
    const Vec2 corner = position / tile_size - Vec2{0.5F, 0.5F};
    const Vec2 whole{std::floor(corner.x), std::floor(corner.y)};
    const auto wall = [&, first = TilePos{static_cast<int>(whole.x), static_cast<int>(whole.y)}](int x,
                                                                                                 int y) {
        return walls.has(terrain.tile(first + TilePos{x, y})) ? 1.0F : 0.0F;
    };
    const Vec2 part = corner - whole;
    return std::lerp(std::lerp(wall(0, 0), wall(1, 0), part.x), std::lerp(wall(0, 1), wall(1, 1), part.x),
                     part.y);
}

/// Where a thread from `from` along `dir` meets the bank. Over a wide gap it stops short.
Vec2 bank_toward(const Terrain& terrain, Vec2 from, Vec2 dir) {
    constexpr int max_steps = 10;
    constexpr float step = tile_size / 4;
    Vec2 end = from;
    for (int i = 0; i < max_steps && is_gap_at(terrain, end); ++i) {
        end += dir * step;
    }
    return end;
}

} // namespace climbing_art
} // namespace

int climbing_height(const EntityView& entity, const Terrain& terrain) {
    using namespace climbing_art;
    if (!entity.appearance.has(EntityFlag::climbing)) {
        return 0;
    }
    // Half cover is the wall's edge, by which time the climber is nearly at the top.
    const float risen = std::min(1.6F * wall_cover(terrain, entity.position), 1.0F);
    return min_height + round_to_int((max_height - min_height) * risen);
}

bool hangs_over_gap(const EntityView& climber, const Terrain& terrain) {
    return climbing_art::is_gap_at(terrain, climber.position);
}

void draw_climbing_thread(Bitmap& target, const EntityView& climber, const Terrain& terrain) {
    constexpr Color silk = Color::hex(0xD8DCD8);
    const auto bank = [&](Vec2 dir) {
        return world_to_pixel(climbing_art::bank_toward(terrain, climber.position, dir));
    };
    trace_line(bank(-climber.facing), bank(climber.facing),
               [&](Point pixel, int) { target.fill(square(pixel, 0), silk); });
}

} // namespace buckshot::render
