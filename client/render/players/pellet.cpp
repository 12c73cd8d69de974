#include "client/render/players/pellet.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/players/build_signs.hpp"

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

constexpr PelletColors tracer_colors{Color::hex(0xA0F8A0), Color::hex(0x30E070)};
constexpr PelletColors glass_colors{Color::hex(0xD0C8FF), Color::hex(0x9C88F0)};

PelletColors colors_of(const PelletEffects& effects) {
    if (effects.tracer) {
        return tracer_colors;
    }
    if (effects.whirls) {
        return {build_colors::wind[0], build_colors::wind[1]};
    }
    if (effects.shatters) {
        return frost_colors;
    }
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
    const int bore = std::min(effects.radius / 3, 4);
    if (effects.is_slug()) {
        draw_ball(target, at, 7 + bore, powder);
        draw_ball(target, at, 5 + bore, streak.lit(effects.shatters ? frost_colors.tail : steel_colors.tail));
        target.fill(block(at, 2), streak.lit(color));
    } else if (effects.blast > 0) {
        draw_ball(target, at, 5 + bore, streak.lit(streak.flicker.chance(0.5F) ? color : fire_colors.tail));
        draw_ball(target, at, 3 + bore, powder);
    } else if (bore > 0) {
        draw_ball(target, at, 4 + bore, powder);
        draw_ball(target, at, 2 + bore, streak.lit(build_colors::steel[1]));
        target.fill(block(at, 1 + bore / 2), streak.lit(color));
    } else {
        target.fill(block(at, 2), streak.lit(color));
    }
}

/// Chain lightning's jagged bolt, which takes the place of the tail.
void draw_arc(Bitmap& target, Streak& streak) {
    Point joint = streak.at(0);
    for (int i = 1; i <= streak.length(5); ++i) {
        const Point next =
            streak.at(6.0F * static_cast<float>(i), streak.flicker.range(1, 4) * (i % 2 == 0 ? 1.0F : -1.0F));
        trace_line(joint, next, [&](Point point, int) {
            target.blend(block(point + Point{1, 1}, 2), streak.lit(build_colors::storm[1]).faded(0.5F));
            target.fill(block(point, 1), streak.lit(build_colors::storm[i < 4 ? 0 : 1]));
        });
        joint = next;
    }
}

/// A long line, which curves if the pellet is whirling.
void draw_long_tail(Bitmap& target, const Streak& streak, bool curves, Color color) {
    const int length = streak.length(26);
    for (int i = 1; i <= length; ++i) {
        const auto behind = static_cast<float>(i);
        target.blend(block(streak.at(behind, curves ? behind * behind / 94 : 0), 2 * i < length ? 2 : 1),
                     streak.lit(color).faded(1 - behind / static_cast<float>(length + 4)));
    }
}

/// A pigeon's wings, which beat.
void draw_wings(Bitmap& target, Streak& streak) {
    const float swept = streak.flicker.chance(0.5F) ? 3 : 1;
    for (const float side : {-3.5F, 3.5F}) {
        trace_line(streak.at(0), streak.at(swept, side),
                   [&](Point point, int) { target.fill(block(point, 1), streak.lit(steel_colors.head)); });
    }
}

void draw_cross(Bitmap& target, Point at, int arm, Color color) {
    target.fill({at.x - arm, at.y, 2 * arm + 1, 1}, color);
    target.fill({at.x, at.y - arm, 1, 2 * arm + 1}, color);
}

/// The small marks round a pellet's head.
void draw_trimmings(Bitmap& target, Streak& streak, const PelletView& pellet) {
    const PelletEffects& effects = pellet.effects;
    const Point at = streak.at(0);
    if ((effects.returns > 0 || pellet.returned) && !effects.whirls) {
        draw_wings(target, streak);
    }
    if (effects.damage_scale > 1) {
        draw_cross(target, at, 3, streak.lit(glass_colors.tail));
        target.fill(block(at, 3), streak.lit(glass_colors.head));
    }
    if (effects.long_shot && (pellet.returned || pellet.flown > pellet_effects::long_shot_distance)) {
        draw_cross(target, at, 4, streak.lit(lead_colors.head));
    }
    if (effects.dazes) {
        const Color ring = streak.lit(effects.thunders ? build_colors::storm[1] : build_colors::gold[1]);
        draw_ring(target, at, {5, 5}, 1, ring);
        draw_ring(target, streak.at(7), {3, 3}, 1, ring.faded(0.6F));
    }
    if (effects.craters) {
        draw_ball(target, at, 3, streak.lit(lead_colors.head));
    }
    if (effects.spreads && streak.tail_scale > 0.3F) {
        target.fill(block(streak.at(6, streak.flicker.range(-3, 3)), 2), streak.lit(build_colors::hex[1]));
    }
}

/// Shortens every tail as the picture fills with pellets, so that threats still show between them.
float tail_room(const View& view) {
    constexpr float roomy_count = 90;
    const auto count = static_cast<float>(view.pellets.size());
    return def(view.mode).has_builds && count > roomy_count ? std::max(std::sqrt(roomy_count / count), 0.35F)
                                                            : 1;
}

} // namespace

void draw_pellet(Bitmap& target, const PelletView& pellet, const View& view, RenderTime now) {
    // All pellets fly at the same speed. Each is drawn a random distance behind its true position, so that a
    // shot looks like a cloud instead of a line.
    constexpr float longest_lag = 26;
    constexpr int flickers = 20;
    constexpr float teammate_brightness = 0.66F;
    constexpr int longest_tail = 48;
    const PelletEffects& effects = pellet.effects;
    if ((effects.kind != PelletKind::pellet && effects.kind != PelletKind::slug) ||
        !target.area().expanded(longest_tail).contains(world_to_pixel(pellet.position))) {
        return;
    }
    // A whirling pellet keeps turning, so its direction would give it a new lag in every frame.
    const bool whirling = effects.whirls && pellet.returned;
    const Seed seed = Angle::toward(pellet.direction).steps;
    const float lag = whirling ? 0 : Random{seed}.next_float() * std::min(pellet.spent * 4, 1.0F);
    Streak streak{pellet.position -
                      pellet.direction * (lag * (longest_lag + 3.0F * std::min<float>(effects.radius, 10))),
                  pellet.direction,
                  std::min(whirling ? 1 : pellet.spent * 8, 1.2F - pellet.spent) * tail_room(view),
                  Random{mix(seed, static_cast<std::uint32_t>(frame_at(now, 1s, flickers)))},
                  view.is_local(pellet.owner) ? 1 : teammate_brightness};
    const PelletColors colors =
        effects.electric ? PelletColors{build_colors::storm[0], build_colors::storm[1]} : colors_of(effects);
    if ((effects.electric || effects.tracer || effects.whirls) && !pellet.returned) {
        // A tail this long would reach back over the hunter.
        streak.tail_scale =
            std::min(streak.tail_scale, (pellet.flown - distance(streak.head, pellet.position)) / 60);
    }
    if (effects.electric) {
        draw_arc(target, streak);
    } else if (effects.tracer || effects.whirls) {
        draw_long_tail(target, streak, whirling, colors.tail);
    } else {
        draw_tail(target, streak, effects, colors.tail);
    }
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
    draw_trimmings(target, streak, pellet);
}

} // namespace buckshot::render
