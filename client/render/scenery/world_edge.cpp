#include "client/render/scenery/world_edge.hpp"

#include "common/math/random.hpp"

namespace buckshot::render {
namespace {
namespace world_edge {

constexpr int size = static_cast<int>(tuning::world_size / units_per_pixel);
/// The distance between the barrier's pieces.
constexpr int pitch = 12;

/// The remainder from 0 to `divisor` - 1, for negative values too.
int wrapped(int value, int divisor) {
    return (value % divisor + divisor) % divisor;
}

} // namespace world_edge
} // namespace

WorldEdge::WorldEdge(const Biome& biome)
    : barrier_art_(biome.sheet("edge"), 1), beyond_art_(biome.sheet("beyond"), 1) {}

void WorldEdge::draw(Bitmap& target) const {
    using world_edge::size;
    const Rect area = target.area();
    if (intersection(area, Rect{0, 0, size, size}.expanded(-overhang)) == area) {
        return;
    }
    for (const Rect outside :
         {Rect{area.x, area.y, area.w, -area.y}, Rect{area.x, size, area.w, area.bottom() - size},
          Rect{area.x, 0, -area.x, size}, Rect{size, 0, area.right() - size, size}}) {
        draw_beyond(target, intersection(outside, area));
    }
    draw_barrier(target);
}

void WorldEdge::draw_beyond(Bitmap& target, Rect area) const {
    const Bitmap& tile = beyond_art_.cell(0, 0);
    const Rect source = tile.area();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right();) {
            const Point within{world_edge::wrapped(x, source.w), world_edge::wrapped(y, source.h)};
            const int run = std::min(source.w - within.x, area.right() - x);
            std::copy_n(&tile.at(Point{source.x, source.y} + within), run, &target.at({x, y}));
            x += run;
        }
    }
}

void WorldEdge::draw_barrier(Bitmap& target) const {
    using world_edge::pitch;
    using world_edge::size;
    const auto piece = [this](Seed side, int along) -> const Bitmap& {
        return barrier_art_.cell(0, static_cast<std::size_t>(mix(side, static_cast<Seed>(along)) % 256));
    };
    // From north to south, so that each piece stands in front of the last.
    for (int x = 0; x <= size + pitch / 2; x += pitch) {
        const Bitmap& north = piece(0, x);
        target.draw(north, {x, overhang - north.area().bottom()});
    }
    for (int y = pitch / 2; y <= size; y += pitch) {
        const Bitmap& west = piece(1, y);
        const Bitmap& east = piece(2, y);
        target.draw(west, {overhang - west.area().right(), y});
        target.draw(east, {size - overhang - east.area().x, y});
    }
    for (int x = 0; x <= size + pitch / 2; x += pitch) {
        const Bitmap& south = piece(3, x);
        target.draw(south, {x, size - overhang - south.area().y});
    }
}

} // namespace buckshot::render
