#include "client/render/bosses/gravity.hpp"

#include "client/cues/wind.hpp"
#include "client/gfx/line_drawing.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr Color gravity_color = Color::hex(0x9C78FF);
constexpr Color crest_color = Color::hex(0xD8ECFF);

/// Draws a band as wide as the ripple's area of effect, with arrows in the direction of its pull. Stronger
/// ripples are bolder.
void draw_ripple(Bitmap& target, const ForceField& ripple) {
    constexpr float boldest_strength = 260;
    constexpr int ticks = 28;
    const float radius = ripple.ring_radius(static_cast<float>(ripple.age));
    const float left = 1 - radius / static_cast<float>(ripple.radius);
    const float force = std::min(static_cast<float>(ripple.strength) / boldest_strength, 1.0F);
    const float opacity = quantize(left * 4, 5) * std::lerp(0.5F, 1.0F, force);
    const auto band = [&](float half_width, Color color) {
        draw_ring(target, world_to_pixel(ripple.centre()), world_to_pixel(Vec2{1, 1} * (radius + half_width)),
                  round_to_int(2 * half_width / units_per_pixel), color.faded(opacity));
    };
    band(ForceField::ripple_width / 2, gravity_color.faded(0.13F));
    band(ForceField::ripple_width / 5, gravity_color.faded(0.22F));
    band(1 + force, crest_color.faded(0.7F));

    for (int i = 0; i < ticks && radius > ForceField::ripple_width; ++i) {
        const Vec2 dir = direction(tau * static_cast<float>(i) / ticks);
        const Vec2 crest = ripple.centre() + dir * radius;
        for (const Vec2 side : {perpendicular(dir), -perpendicular(dir)}) {
            trace_line(
                world_to_pixel(crest - dir * 14), world_to_pixel(crest - dir * 7 + side * 6),
                [&](Point at, int) { target.blend(square(at, 0), crest_color.faded(opacity * 0.8F)); });
        }
    }
}

/// Draws one particle per grid cell of the world, moved by the same force that moves the players.
void draw_turbulence(Bitmap& target, const ForceField& force_field, RenderTime now) {
    constexpr int side = 64;
    constexpr RenderTime particle_life = 1400ms;
    const Rect area = target.area().expanded(side);
    const MoveEnvironment air{{&force_field, 1}};
    for (int row = area.y / side; row <= area.bottom() / side; ++row) {
        for (int column = area.x / side; column <= area.right() / side; ++column) {
            Random random{mix(static_cast<Seed>(row), static_cast<Seed>(column))};
            const Vec2 home = (to_vec({column, row}) + Vec2{random.next_float(), random.next_float()}) *
                              (side * units_per_pixel);
            const Vec2 wind =
                air.force_at(home) * (110 / static_cast<float>(std::max(force_field.strength, 1)));
            const float age = cycle(now, particle_life, random.next_float());
            const Vec2 head = home + wind * age;
            const float opacity = quantize(arc(age) * std::min(length(wind) / 30, 1.0F), 4);
            trace_line(world_to_pixel(head), world_to_pixel(head - wind * 0.5F), [&](Point at, int step) {
                target.blend(square(at, 0), step < 2 ? crest_color.faded(opacity * 0.8F)
                                                     : gravity_color.faded(opacity * 0.8F));
            });
        }
    }
}

} // namespace

void GravityLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    for (const ForceField& force_field : context.view.force_fields) {
        if (force_field.kind == ForceFieldKind::ripple) {
            draw_ripple(target, force_field);
        }
    }
}

void GravityLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const ForceField& force_field : context.view.force_fields) {
        if (force_field.kind == ForceFieldKind::turbulence && !is_wind(force_field)) {
            draw_turbulence(target, force_field, context.now);
        }
    }
}

} // namespace buckshot::render::bosses
