#include "client/render/players/pellet.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"

#include <utility>

namespace buckshot::render {
namespace {

/// Where one pellet is drawn. Distances are in art pixels.
struct Streak {
    Vec2 head;
    Vec2 dir;
    /// Scales the tail, which grows from the muzzle and shrinks near the end of the range.
    float tail_scale = 0;
    Random flicker;
    float brightness = 1;

    [[nodiscard]] Color lit(Color color) const { return dimmed(color, brightness); }
    [[nodiscard]] Point at(float behind, float aside = 0) const {
        return world_to_pixel(head + (perpendicular(dir) * aside - dir * behind) * units_per_pixel);
    }
    [[nodiscard]] int length(int longest) const {
        return round_to_int(static_cast<float>(longest) * tail_scale);
    }
};

struct PelletColors {
    Color head;
    Color tail;
};

constexpr PelletColors lead_colors{Color::hex(0xFFE94A), Color::hex(0xFFA62E)};
constexpr PelletColors fire_colors{Color::hex(0xFFD878), Color::hex(0xFF5A1E)};
constexpr PelletColors frost_colors{Color::hex(0xB0E8FF), Color::hex(0x58C8F0)};
constexpr PelletColors leech_colors{Color::hex(0xFF7868), Color::hex(0xD01828)};
constexpr PelletColors ricochet_colors{Color::hex(0xC8F070), Color::hex(0x8CF03C)};
constexpr PelletColors steel_colors{Color::hex(0xD8E0F0), Color::hex(0xA8B4CC)};

PelletColors colors_of(const PelletEffects& effects) {
    const std::array<std::pair<int, PelletColors>, 6> candidates{{{0, lead_colors},
                                                                  {effects.frost, frost_colors},
                                                                  {effects.fire, fire_colors},
                                                                  {effects.leech, leech_colors},
                                                                  {effects.ricochets, ricochet_colors},
                                                                  {effects.piercing, steel_colors}}};
    return std::ranges::max(candidates, {}, [](const auto& candidate) { return candidate.first; }).second;
}

Rect block(Point centre, int side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

void draw_ball(Bitmap& target, Point centre, int side, Color color) {
    const Rect rect = block(centre, side);
    target.fill({rect.x + 1, rect.y, side - 2, side}, color);
    target.fill({rect.x, rect.y + 1, side, side - 2}, color);
}

/// Draws a straight tail, or a zigzag if the pellet will ricochet.
void draw_tail(Bitmap& target, const Streak& streak, const PelletEffects& effects, Color color) {
    constexpr std::array zigzag{0.0F, 1.0F, 2.0F, 1.0F, 0.0F, -1.0F, -2.0F, -1.0F};
    const bool will_ricochet = effects.ricochets > 0;
    const int longest = 7 + (effects.is_slug() ? 9 : 0) + (will_ricochet ? 7 : 0);
    for (int i = 1; i <= streak.length(longest); ++i) {
        const auto behind = static_cast<float>(i);
        const float aside = will_ricochet ? zigzag[static_cast<std::size_t>(i) % zigzag.size()] : 0;
        target.blend(block(streak.at(behind, aside), effects.is_slug() ? 3 : 1),
                     streak.lit(will_ricochet ? ricochet_colors.tail : color)
                         .faded(1 - behind / static_cast<float>(longest + 2)));
    }
}

void draw_flames(Bitmap& target, Streak& streak, int level) {
    constexpr std::array heats{Color::hex(0xFFD83A), Color::hex(0xFF8A1E), Color::hex(0xF0401C),
                               Color::hex(0x98201C)};
    const int tongues = streak.length(3 + level);
    for (int i = tongues - 1; i >= 0; --i) {
        const float cooled = static_cast<float>(i) / static_cast<float>(tongues);
        const Point at = streak.at(1.5F + 2.2F * static_cast<float>(i), streak.flicker.range(-2, 2) * cooled);
        target.fill(block(at, cooled < 0.5F ? 3 : 2),
                    streak.lit(heats[static_cast<std::size_t>(cooled * heats.size())]));
    }
}

void draw_crystals(Bitmap& target, Streak& streak, int level) {
    for (int i = 1; i <= streak.length(level + 1); ++i) {
        const Point at = streak.at(5.0F * static_cast<float>(i), streak.flicker.range(-2.5F, 2.5F));
        if (i % 2 == 1) {
            draw_ball(target, at, 3, streak.lit(frost_colors.tail));
        }
        target.fill(block(at, 1), streak.lit(frost_colors.head));
    }
}

void draw_drips(Bitmap& target, const Streak& streak, int level) {
    for (int i = 1; i <= streak.length(level + 2); ++i) {
        const Point at = streak.at(4.0F * static_cast<float>(i)) + Point{0, i * i / 4};
        target.fill(block(at, i < 3 ? 2 : 1), streak.lit(leech_colors.tail));
    }
}

void draw_bow_wave(Bitmap& target, const Streak& streak, int level) {
    const int radius = 2 + level;
    for (int i = -radius; i <= radius; ++i) {
        const auto aside = static_cast<float>(i);
        target.blend(block(streak.at(aside * aside / static_cast<float>(radius + 1) - 4, aside), 1),
                     streak.lit(steel_colors.head).faded(0.75F));
    }
}

void draw_head(Bitmap& target, Streak& streak, const PelletEffects& effects, Color color) {
    constexpr Color powder = Color::hex(0x241C30);
    const Point at = streak.at(0);
    if (effects.piercing > 0) {
        trace_line(at, streak.at(-4 - 2.0F * effects.piercing),
                   [&](Point point, int) { target.fill(block(point, 1), streak.lit(steel_colors.tail)); });
    }
    if (effects.is_slug()) {
        draw_ball(target, at, 7, powder);
        draw_ball(target, at, 5, streak.lit(steel_colors.tail));
        target.fill(block(at, 2), streak.lit(color));
    } else if (effects.blast > 0) {
        draw_ball(target, at, 5, streak.lit(streak.flicker.chance(0.5F) ? color : fire_colors.tail));
        draw_ball(target, at, 3, powder);
    } else {
        target.fill(block(at, 2), streak.lit(color));
    }
}

} // namespace

void draw_pellet(Bitmap& target, const PelletView& pellet, const View& view, RenderTime now) {
    // All pellets fly at the same speed. Each is drawn a random distance behind its true position, so that a
    // shot looks like a cloud instead of a line.
    constexpr float longest_lag = 26;
    constexpr int flickers = 20;
    constexpr float teammate_brightness = 0.66F;
    const Seed seed = Angle::toward(pellet.direction).steps;
    const float lag = Random{seed}.next_float() * std::min(pellet.spent * 4, 1.0F);
    Streak streak{pellet.position - pellet.direction * (lag * longest_lag), pellet.direction,
                  std::min(pellet.spent * 8, 1.2F - pellet.spent),
                  Random{mix(seed, static_cast<std::uint32_t>(frame_at(now, 1s, flickers)))},
                  view.is_local(pellet.owner) ? 1 : teammate_brightness};
    const PelletEffects& effects = pellet.effects;
    const PelletColors colors = colors_of(effects);
    draw_tail(target, streak, effects, colors.tail);
    if (effects.leech > 0) {
        draw_drips(target, streak, effects.leech);
    }
    if (effects.fire > 0) {
        draw_flames(target, streak, effects.fire);
    }
    if (effects.frost > 0) {
        draw_crystals(target, streak, effects.frost);
    }
    if (effects.kick > 0) {
        draw_bow_wave(target, streak, effects.kick);
    }
    draw_head(target, streak, effects, pellet.spent < 0.85F ? colors.head : colors.tail);
}

} // namespace buckshot::render
