#include "client/render/core/warning_marks.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {

void WarningMark::add_line(Vec2 from, Vec2 to, float opacity) {
    trace_line(world_to_pixel(from), world_to_pixel(to),
               [&](Point at, int) { dots_.push_back({at, opacity}); });
}

void WarningMark::add_chevrons(Vec2 from, Vec2 ahead, const ChevronRow& row, RenderTime now) {
    for (int i = 0; i <= static_cast<int>(row.length / row.spacing); ++i) {
        const float along = row.spacing * (static_cast<float>(i) + cycle(now, row.period));
        if (along >= row.length) {
            return;
        }
        const Vec2 tip = from + ahead * along;
        const float opacity = row.opacity * (row.fades ? quantize(1.3F * (1 - along / row.length), 4) : 1);
        // Sharper than a right angle, or it would look like the corner of a target's brackets.
        for (const float side : {-0.7F, 0.7F}) {
            add_line(tip, tip + (perpendicular(ahead) * side - ahead * 1.4F) * row.wing, opacity);
        }
    }
}

void WarningMark::add_dashes(Vec2 from, Vec2 to, RenderTime now) {
    constexpr int pattern = 12;
    constexpr int dash = 6;
    const int shift = pattern - static_cast<int>(frame_at(now, 240ms, pattern));
    const float span = std::max(distance(from, to), 1.0F);
    trace_line(world_to_pixel(from), world_to_pixel(to), [&](Point at, int step) {
        if ((step + shift) % pattern < dash) {
            dots_.push_back({at, quantize(2 * distance(to_vec(at) * units_per_pixel, to) / span, 4)});
        }
    });
}

void WarningMark::add_saw_ring(Vec2 centre, float radius, RenderTime now) {
    constexpr float full_tooth = 12;
    constexpr float small_radius = 48;
    const int corners = radius < small_radius ? 16 : 32;
    const float tooth = radius < small_radius ? full_tooth * 0.7F : full_tooth;
    const float turned = cycle(now, 9s);
    const auto corner = [&](int i) {
        return centre + direction(tau * (turned + static_cast<float>(i) / static_cast<float>(corners))) *
                            (i % 2 == 0 ? radius : radius - tooth);
    };
    for (int i = 0; i < corners; ++i) {
        add_line(corner(i), corner(i + 1));
    }
}

void WarningMark::draw(Bitmap& target) const {
    constexpr Color edge = outline_color.faded(0.3F);
    constexpr Color body = Color::hex(0xFF7A3C);
    constexpr Color core = Color::hex(0xFFE8C0);
    for (const auto& [at, opacity] : dots_) {
        target.blend({at.x - 1, at.y - 1, 4, 4}, edge.faded(opacity * opacity));
    }
    for (const auto& [at, opacity] : dots_) {
        target.blend({at.x, at.y, 2, 2}, body.faded(opacity * opacity));
    }
    for (const auto& [at, opacity] : dots_) {
        target.blend(square(at, 0), core.faded(opacity));
    }
}

} // namespace buckshot::render
