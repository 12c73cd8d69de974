#include "client/render/scenery/fireflies.hpp"

#include "common/math/random.hpp"

namespace buckshot::render {
namespace {

void draw_firefly(Bitmap& target, Vec2 home, Random random, RenderTime now) {
    constexpr Color glow = Color::hex(0xC8F060);
    constexpr Color spark = Color::hex(0xF4FFB0);
    const auto drift = [&](RenderTime period) {
        return oscillate(now, period * random.range(1, 1.6F), random.next_float());
    };
    const float brightness = quantize(drift(3s) * 1.2F + 0.3F, 4);
    const Point at =
        world_to_pixel(home + Vec2{60 * drift(11s) + 14 * drift(3s), 44 * drift(9s) + 10 * drift(2s)});
    if (brightness > 0) {
        target.blend_ellipse(at + Point{1, 1}, {5, 5}, glow.faded(0.1F * brightness));
        target.blend_ellipse(at + Point{1, 1}, {2, 2}, glow.faded(0.3F * brightness));
        target.blend({at.x, at.y, 2, 2}, spark.faded(brightness * brightness));
    }
}

} // namespace

void draw_fireflies(Bitmap& target, RenderTime now) {
    // Each grid cell of the world has one firefly, which never drifts beyond the neighbouring cells.
    constexpr int home_size = 96;
    const Rect near = target.area().expanded(home_size);
    for (int y = std::max(0, near.y / home_size); y * home_size < near.bottom(); ++y) {
        for (int x = std::max(0, near.x / home_size); x * home_size < near.right(); ++x) {
            Random random{mix(static_cast<Seed>(x), static_cast<Seed>(y))};
            const Vec2 home = (to_vec({x, y}) + Vec2{random.next_float(), random.next_float()}) *
                              (home_size * units_per_pixel);
            draw_firefly(target, home, random, now);
        }
    }
}

} // namespace buckshot::render
