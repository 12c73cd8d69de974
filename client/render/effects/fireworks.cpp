#include "client/render/effects/fireworks.hpp"

#include "client/gfx/player_colors.hpp"

namespace buckshot::render {
namespace {

constexpr RenderTime climb_time = 380ms;
constexpr RenderTime burst_time = 1100ms;

void draw_burst(Bitmap& target, Vec2 centre, Color color, float age, float flash) {
    constexpr int rays = 40;
    constexpr int sparks_per_ray = 9;
    constexpr float radius = 96;
    constexpr float droop = 34;
    const float glow = std::max(0.0F, 1 - 3 * age) * flash;
    for (const int range : {44, 30, 16}) {
        target.blend_ellipse(world_to_pixel(centre), {range, range}, color.faded(quantize(glow, 3) * 0.07F));
    }
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 dir =
            direction(tau * static_cast<float>(ray) / rays) * (ray % 2 == 0 ? radius : radius * 0.62F);
        for (int spark = sparks_per_ray - 1; spark >= 0; --spark) {
            const float spark_age = std::max(0.0F, age - 0.024F * static_cast<float>(spark));
            const float left = 1 - spark_age;
            const Point at = world_to_pixel(centre + dir * (1 - left * left * left) +
                                            Vec2{0, droop * spark_age * spark_age});
            const float opacity =
                quantize((1 - age) * 3, 3) * (1 - static_cast<float>(spark) / sparks_per_ray);
            const int side = spark == 0 ? 3 : 2;
            target.blend({at.x - side / 2, at.y - side / 2, side, side},
                         (spark == 0 && age < 0.4F ? white : color).faded(opacity));
        }
    }
}

} // namespace

void FireworksLayer::update(const RenderContext& context, Seconds /*elapsed*/) {
    constexpr int volley = 9;
    for (const Event& event : context.view.events) {
        if (event.kind != EventKind::achievement ||
            event.number != static_cast<std::uint32_t>(Achievement::fireworks)) {
            continue;
        }
        Random random{mix(context.view.seed, static_cast<std::uint32_t>(event.tick))};
        for (int i = 0; i < volley; ++i) {
            const float side = i % 2 == 0 ? 1 : -1;
            const Vec2 offset{side * random.range(70, 420), random.range(-230, -60)};
            rockets_.add({event.position, event.position + offset, player_color(i), context.now + i * 220ms});
        }
    }
}

void FireworksLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    constexpr int tail = 8;
    for (const Rocket& rocket : rockets_) {
        const float climbed = progress(context.now, rocket.launched_at, climb_time);
        const float age = progress(context.now, rocket.launched_at + climb_time, burst_time);
        if (age >= 0 && age < 1) {
            draw_burst(target, rocket.burst, rocket.color, age, context.options.flash);
        }
        for (int i = 0; i < tail && climbed > 0 && climbed < 1; ++i) {
            const float along = std::max(0.0F, climbed - 0.02F * static_cast<float>(i));
            const Vec2 span = rocket.burst - rocket.from;
            const Point at = world_to_pixel(rocket.from + Vec2{span.x * along, span.y * ease_out(along)});
            target.blend({at.x, at.y, 2, 2}, Color::hex(0xFFF0C0).faded(1 - static_cast<float>(i) / tail));
        }
    }
}

} // namespace buckshot::render
