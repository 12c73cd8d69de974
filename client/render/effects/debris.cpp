#include "client/render/effects/debris.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {

Point Debris::Bit::at(float flown) const {
    constexpr float first_bounce = 0.7F;
    Vec2 offset = travel * ease_out(flown);
    switch (shape) {
    case BitShape::chunk:
    case BitShape::splinter:
        offset.y -=
            height * (arc(flown / first_bounce) + arc((flown - first_bounce) / (1 - first_bounce)) / 5);
        break;
    case BitShape::leaf:
        offset += Vec2{7 * flown * sine(phase + 9 * flown), -height * arc(std::sqrt(flown))};
        break;
    case BitShape::puff:
    case BitShape::ember: offset.y -= height * flown; break;
    default: offset.y -= height * arc(flown); break;
    }
    return world_to_pixel(from + offset);
}

void Debris::Bit::draw(Bitmap& target, float flown, float opacity) const {
    constexpr float turning = 11;
    const Point centre = at(flown);
    if (!target.area().expanded(2 * size + 8).contains(centre)) {
        return;
    }
    const Color light = color.faded(opacity);
    const Color shade = dimmed(color, 0.4F).faded(opacity);
    const auto stroke = [&](Point start, Point end, Color ink) {
        trace_line(start, end, [&](Point point, int) { target.blend(square(point, 0), ink); });
    };
    const auto full = static_cast<float>(size);
    switch (shape) {
    case BitShape::speck:
    case BitShape::ember: {
        const int side = flown < 0.7F ? size : 1;
        target.blend({centre.x, centre.y, side, side}, light);
        break;
    }
    case BitShape::chunk:
        target.blend({centre.x, centre.y + 1, size + 1, size}, shade);
        target.blend({centre.x, centre.y, size, size}, light);
        break;
    case BitShape::splinter: {
        const Point half = rounded(direction(phase + turning * flown) * (full / 2));
        stroke(centre - half + Point{0, 1}, centre + half + Point{0, 1}, shade);
        stroke(centre - half, centre + half, light);
        break;
    }
    case BitShape::leaf: {
        const int tilt = sine(phase + turning * flown) > 0 ? 1 : -1;
        target.blend({centre.x + tilt, centre.y + 1, size, 1}, dimmed(color, 0.7F).faded(opacity));
        target.blend({centre.x, centre.y, size, 1}, light);
        break;
    }
    case BitShape::spark: stroke(at(std::max(flown - 0.16F, 0.0F)), centre, light); break;
    case BitShape::star: {
        const int arm = round_to_int(full * arc(0.2F + 0.8F * flown));
        target.blend({centre.x - arm, centre.y, 2 * arm + 1, 1}, light);
        target.blend({centre.x, centre.y - arm, 1, 2 * arm + 1}, light);
        target.blend(square(centre, 0), white);
        break;
    }
    case BitShape::puff: {
        const int radius = round_to_int(full * (0.5F + 0.5F * ease_out(flown)));
        const Color thinned = color.faded(quantize(1 - flown, 4) * 0.5F);
        target.blend_ellipse(centre, {radius, radius}, thinned);
        target.blend_ellipse(centre - Point{radius / 4, radius / 4}, {radius * 2 / 3, radius * 2 / 3},
                             thinned);
        break;
    }
    case BitShape::ripple: {
        const float radius = full * (0.35F + 0.65F * ease_out(flown));
        draw_ring(target, centre, rounded({radius, radius * 0.6F}), 1, color.faded(quantize(1 - flown, 4)));
        break;
    }
    }
}

void Debris::add(const Burst& burst, const BurstSource& source, RenderTime now) {
    // Rounded at random, so that many small bursts add up to the right number.
    const auto count =
        static_cast<int>(static_cast<float>(burst.count) * source.count_scale + random_.next_float());
    for (int i = 0; i < count; ++i) {
        const Vec2 heading = direction(source.heading + random_.range(-source.spread, source.spread));
        bits_.add(
            {.shape = burst.shape,
             .color = burst.colors[static_cast<std::size_t>(i % 2)],
             .size = std::max(round_to_int(static_cast<float>(burst.size) * random_.range(0.6F, 1.1F)), 1),
             .from = source.position + Vec2{random_.range(-1, 1), random_.range(-1, 1)} * source.scatter,
             .travel = heading * (burst.range * random_.range(0.3F, 1)),
             .height = burst.height * random_.range(0.35F, 1),
             .phase = random_.range(0, tau),
             .thrown_at = now,
             .flight = burst.flight * random_.range(0.65F, 1),
             .rest = burst.rest * random_.range(0.5F, 1)});
    }
    all_gone_at_ = std::max(all_gone_at_, now + burst.flight + burst.rest);
}

void Debris::draw_ground(Bitmap& target, RenderTime now) const {
    if (now >= all_gone_at_) {
        return;
    }
    for (const Bit& bit : bits_) {
        const RenderTime lain = now - bit.thrown_at - bit.flight;
        if (lain < 0s && bit.shape == BitShape::ripple) {
            bit.draw(target, progress(now, bit.thrown_at, bit.flight), 1);
        } else if (lain >= 0s && lain < bit.rest) {
            bit.draw(target, 1, quantize(2 * fade_out(lain, {}, bit.rest), 4));
        }
    }
}

void Debris::draw_air(Bitmap& target, RenderTime now) const {
    if (now >= all_gone_at_) {
        return;
    }
    for (const Bit& bit : bits_) {
        if (const float flown = progress(now, bit.thrown_at, bit.flight);
            flown < 1 && bit.shape != BitShape::ripple) {
            bit.draw(target, flown, 1);
        }
    }
}

} // namespace buckshot::render
