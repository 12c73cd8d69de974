#include "client/render/bosses/gravity.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render::bosses {
namespace {

constexpr Color gravity_color = Color::hex(0x9C78FF);
constexpr Color crest_color = Color::hex(0xD8ECFF);

/// A band as wide as the ripple is felt, with ticks that point the way it drags. A stronger one is bolder.
void draw_ripple(Bitmap& frame, const Field& ripple) {
    constexpr float boldest_strength = 260;
    constexpr int ticks = 28;
    const float radius = ripple.ring_radius(static_cast<float>(ripple.age));
    const float left = 1 - radius / static_cast<float>(ripple.reach);
    const float force = std::min(static_cast<float>(ripple.strength) / boldest_strength, 1.0F);
    const float opacity = stepped(left * 4, 5) * std::lerp(0.5F, 1.0F, force);
    const auto band = [&](float half_width, Color color) {
        blend_hoop(frame, to_art(ripple.centre()), to_art(Vec2{1, 1} * (radius + half_width)),
                   nearest(2 * half_width / units_per_pixel), color.faded(opacity));
    };
    band(Field::ripple_width / 2, gravity_color.faded(0.13F));
    band(Field::ripple_width / 5, gravity_color.faded(0.22F));
    band(1 + force, crest_color.faded(0.7F));

    for (int i = 0; i < ticks && radius > Field::ripple_width; ++i) {
        const Vec2 way = direction(tau * static_cast<float>(i) / ticks);
        const Vec2 crest = ripple.centre() + way * radius;
        for (const Vec2 side : {perpendicular(way), -perpendicular(way)}) {
            trace_line(to_art(crest - way * 14), to_art(crest - way * 7 + side * 6),
                       [&](Point at, int) { frame.blend(square(at, 0), crest_color.faded(opacity * 0.8F)); });
        }
    }
}

/// One mote in each square of the world, blown by the very force that moves the players.
void draw_turbulence(Bitmap& frame, const Field& field, SceneTime now) {
    constexpr int side = 64;
    constexpr SceneTime mote_life = 1400ms;
    const Rect area = frame.area().grown(side);
    const Surroundings air{{&field, 1}};
    for (int row = area.y / side; row <= area.bottom() / side; ++row) {
        for (int column = area.x / side; column <= area.right() / side; ++column) {
            Random random{mix(static_cast<Seed>(row), static_cast<Seed>(column))};
            const Vec2 home =
                (to_vec({column, row}) + Vec2{random.unit(), random.unit()}) * (side * units_per_pixel);
            const Vec2 wind = air.pull_at(home) * (110 / static_cast<float>(std::max(field.strength, 1)));
            const float age = cycle(now, mote_life, random.unit());
            const Vec2 head = home + wind * age;
            const float opacity = stepped(arc(age) * std::min(length(wind) / 30, 1.0F), 4);
            trace_line(to_art(head), to_art(head - wind * 0.5F), [&](Point at, int step) {
                frame.blend(square(at, 0), step < 2 ? crest_color.faded(opacity * 0.8F)
                                                    : gravity_color.faded(opacity * 0.8F));
            });
        }
    }
}

} // namespace

void Gravity::draw_ground(Bitmap& frame, const Moment& moment) const {
    for (const Field& field : moment.view.fields) {
        if (field.kind == FieldKind::ripple) {
            draw_ripple(frame, field);
        }
    }
}

void Gravity::draw_air(Bitmap& frame, const Moment& moment) const {
    for (const Field& field : moment.view.fields) {
        if (field.kind == FieldKind::turbulence) {
            draw_turbulence(frame, field, moment.now);
        }
    }
}

} // namespace buckshot::render::bosses
