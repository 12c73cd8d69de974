#include "client/render/hud/crosshair.hpp"

#include "client/gfx/font.hpp"
#include "client/render/core/bars.hpp"

namespace buckshot::render {
namespace {

struct Stroke {
    Rect rect;
    Color color;
};
using Strokes = std::vector<Stroke>;

/// A block of two pixels by two, centred on a corner of the pixel `at`.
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

void add_ring(Strokes& strokes, float share) {
    constexpr int dots = 32;
    constexpr float radius = 7.2F * units_per_pixel;
    constexpr Color still_open = Color::hex(0x8A9C8C);
    for (int i = dots - 1; i >= 0; --i) {
        const float turn = static_cast<float>(i) / dots;
        const Point at = to_art(direction(tau * turn - pi / 2) * radius);
        strokes.push_back({dot_at(at), turn < share ? gold_color : still_open});
    }
}

/// Dots that grow bolder toward where the pellets fall.
void draw_spread(Canvas& canvas, Point muzzle, const Moment& moment, const PlayerView& player) {
    constexpr int dots = 7;
    const float spread = spread_of(moment.view.loadout, moment.options.choke);
    const float reach = effective_range(moment.view.loadout) - rules::muzzle_reach;
    for (const float side : {-spread, spread}) {
        const Vec2 edge = direction(player.aim.radians() + side) * reach;
        for (int i = 2; i <= dots; ++i) {
            const float along = static_cast<float>(i) / dots;
            const Rect dot = dot_at(muzzle + to_art(edge * along));
            if (i == dots) {
                canvas.fill(dot.grown(1), text_shadow);
            }
            canvas.fill(dot, text_color.faded(i == dots ? 1 : 0.25F + along * 0.5F));
        }
    }
}

} // namespace

void draw_crosshair(Canvas& canvas, Point at, Point muzzle, const Moment& moment, const PlayerView& player) {
    if (player.stance == Stance::out) {
        return;
    }
    if (moment.view.loadout.choke && player.stance == Stance::standing) {
        draw_spread(canvas, muzzle, moment, player);
    }
    const PlayerCues cues = moment.cues(player.id);
    Strokes strokes{{dot_at({}), white}};
    if (player.reload) {
        add_ring(strokes, *player.reload);
    } else {
        const float ready = fading(moment.now, cues.reloaded, 160ms);
        const float spread = std::max(fading(moment.now, cues.shot, 250ms), ready);
        add_ticks(strokes, 4 + nearest(3 * spread), ready > 0 ? white : text_color);
    }
    if (moment.now - cues.hit < 140ms) {
        add_cross(strokes);
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(moved(stroke.rect, at).grown(1), text_shadow);
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(moved(stroke.rect, at), stroke.color);
    }
    draw_shells(canvas, player, at + Point{0, 13}, 32, true);
}

} // namespace buckshot::render
