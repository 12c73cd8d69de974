#include "client/render/hud/crosshair.hpp"

#include "client/gfx/text/font.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {
namespace {

struct Stroke {
    Rect rect;
    Color color;
};
using Strokes = std::vector<Stroke>;

/// A 2x2 block centred on the top left corner of the pixel `at`.
Rect dot_at(Point at) {
    return {at.x - 1, at.y - 1, 2, 2};
}

void add_ticks(Strokes& strokes, int gap, Color color) {
    constexpr int length = 4;
    for (const int start : {gap, -gap - length}) {
        strokes.push_back({{start, -1, length, 2}, color});
        strokes.push_back({{-1, start, 2, length}, color});
    }
}

void add_cross(Strokes& strokes) {
    for (int out = 7; out <= 9; ++out) {
        for (const Point at : {Point{out, out}, Point{-out, out}, Point{out, -out}, Point{-out, -out}}) {
            strokes.push_back({dot_at(at), danger_color});
        }
    }
}

void add_ring(Strokes& strokes, float fraction) {
    constexpr int dots = 32;
    constexpr float radius = 7.2F * units_per_pixel;
    constexpr Color unfilled_color = Color::hex(0x8A9C8C);
    for (int i = dots - 1; i >= 0; --i) {
        const float turn = static_cast<float>(i) / dots;
        const Point at = world_to_pixel(direction(tau * turn - pi / 2) * radius);
        strokes.push_back({dot_at(at), turn < fraction ? gold_color : unfilled_color});
    }
}

/// Draws the edges of the spread as dots that get more opaque toward the end of the pellets' range.
void draw_spread(Canvas& canvas, Point muzzle, const RenderContext& context, const PlayerView& player) {
    constexpr int dots = 7;
    const float spread = spread_radians(context.view.primary()->stats, context.options.devices[0].choke);
    const float radius = effective_range(context.view.primary()->stats) - tuning::muzzle_offset;
    for (const float side : {-spread, spread}) {
        const Vec2 edge = direction(player.aim.radians() + side) * radius;
        for (int i = 2; i <= dots; ++i) {
            const float along = static_cast<float>(i) / dots;
            const Rect dot = dot_at(muzzle + world_to_pixel(edge * along));
            if (i == dots) {
                canvas.fill(dot.expanded(1), text_shadow);
            }
            canvas.fill(dot, text_color.faded(i == dots ? 1 : 0.25F + along * 0.5F));
        }
    }
}

} // namespace

void draw_crosshair(Canvas& canvas, Point at, Point muzzle, const RenderContext& context,
                    const PlayerView& player) {
    if (player.life_state == LifeState::out) {
        return;
    }
    if (context.view.primary()->stats.choke && player.life_state == LifeState::alive) {
        draw_spread(canvas, muzzle, context, player);
    }
    const PlayerEventTimes times = context.event_times(player.id);
    Strokes strokes{{dot_at({}), white}};
    if (player.reload) {
        add_ring(strokes, *player.reload);
    } else {
        const float ready = fade_out(context.now, times.reloaded, 160ms);
        const float spread = std::max(fade_out(context.now, times.shot, 250ms), ready);
        add_ticks(strokes, 4 + round_to_int(3 * spread), ready > 0 ? white : text_color);
    }
    if (context.now - times.hit < 140ms) {
        add_cross(strokes);
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(translated(stroke.rect, at).expanded(1), text_shadow);
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(translated(stroke.rect, at), stroke.color);
    }
    draw_shells(canvas, player, at + Point{0, 13}, 32, true);
}

} // namespace buckshot::render
