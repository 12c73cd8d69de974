#include "client/render/players/status_effects.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

constexpr std::array shield_colors{Color::hex(0x58C8F0), Color::hex(0xD8FAFF)};
constexpr float status_effect_radius = 32;

void draw_protection(Bitmap& target, Point at, float size, RenderTime now) {
    constexpr std::size_t sparks = 72;
    const std::size_t turn = frame_at(now, 700ms, sparks / 3);
    for (std::size_t i = 0; i < sparks; ++i) {
        const std::size_t arc_step = (i + sparks - turn) % (sparks / 3);
        if (arc_step >= 6) {
            const Point spark = at + world_to_pixel(direction(tau * static_cast<float>(i) / sparks) *
                                                    (status_effect_radius * size));
            target.fill({spark.x - 1, spark.y - 2, 2, 2}, shield_colors[arc_step >= 18 ? 1 : 0]);
        }
    }
}

void draw_bubble(Bitmap& target, Point at, float size, RenderTime now) {
    const float radius = status_effect_radius * size + 2;
    const float wobble = 1.6F * oscillate(now, 900ms);
    const Point radii = world_to_pixel({radius + wobble, radius - wobble});
    const Point centre = at - Point{0, 1};
    target.draw_dithered(make_ring(radii, 4, shield_colors[0]), centre, 0.25F);
    target.draw(make_ring(radii, 2, shield_colors[0]), centre);
    target.draw(make_ring(radii, 1, shield_colors[1]), centre);
    for (const float turn : {0.57F, 0.585F, 0.6F, 0.615F, 0.63F, 0.68F}) {
        const Point glint = centre + world_to_pixel(direction(tau * turn) * (radius - 11));
        target.fill({glint.x - 1, glint.y - 1, 2, 2}, white);
    }
}

void draw_stars(Bitmap& target, Point at, float size, RenderTime now) {
    constexpr std::array colors{Color::hex(0xFFE94A), Color::hex(0xD8A8FF), white};
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const Vec2 round = direction(tau * cycle(now, 900ms, static_cast<float>(i) / colors.size()));
        const Point star = at + world_to_pixel(Vec2{round.x * 20, round.y * 6 - 18} * size);
        target.fill(square(star, 1), Color::hex(0x6430B0));
        target.fill({star.x - 2, star.y, 5, 1}, colors[i]);
        target.fill({star.x, star.y - 2, 1, 5}, colors[i]);
    }
}

} // namespace

bool is_power_visible(const PlayerView& player, Power power, RenderTime now) {
    const Ticks left = player.powers[power];
    return left > power_warning || (left > 0 && cycle(now, left > power_warning / 3 ? 400ms : 200ms) < 0.6F);
}

void draw_status_effects(Bitmap& target, Point at, const PlayerView& player, float size, RenderTime now) {
    if (is_power_visible(player, Power::shield, now)) {
        draw_bubble(target, at, size, now);
    } else if (player.shielded && player.powers[Power::shield] == 0 && !player.rolling) {
        draw_protection(target, at, size, now);
    }
    if (player.stun_left > 0) {
        draw_stars(target, at, size, now);
    }
}

} // namespace buckshot::render
