#include "client/render/hud/crosshair.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/gfx/text/font.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "common/game/player/shot_pattern.hpp"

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

/// In art pixels.
struct CrosshairSize {
    int gap = 0;
    int tick_length = 0;
    float ring_radius = 0;
};
constexpr CrosshairSize lone_crosshair{4, 4, 7.2F};
/// Four crosshairs of the full size would hide much of a view that has stepped out.
constexpr CrosshairSize shared_crosshair{2, 3, 4.2F};

void add_ticks(Strokes& strokes, int gap, int length, Color color) {
    for (const int start : {gap, -gap - length}) {
        strokes.push_back({{start, -1, length, 2}, color});
        strokes.push_back({{-1, start, 2, length}, color});
    }
}

void add_cross(Strokes& strokes, int start) {
    for (int out = start; out <= start + 2; ++out) {
        for (const Point at : {Point{out, out}, Point{-out, out}, Point{out, -out}, Point{-out, -out}}) {
            strokes.push_back({dot_at(at), danger_color});
        }
    }
}

void add_ring(Strokes& strokes, float radius, float fraction, Color color, Color unfilled_color) {
    constexpr int dots = 32;
    for (int i = dots - 1; i >= 0; --i) {
        const float turn = static_cast<float>(i) / dots;
        const Point at = world_to_pixel(direction(tau * turn - pi / 2) * (radius * units_per_pixel));
        strokes.push_back({dot_at(at), turn < fraction ? color : unfilled_color});
    }
}

/// Draws the edges of the spread as dots that get more opaque toward the end of the pellets' range.
void draw_spread(Canvas& canvas, const Panes& panes, const PlayerView& player, const PlayerStats& stats,
                 int choke, Color color) {
    constexpr int dots = 7;
    const Camera& camera = panes.camera_of(player.id);
    const Point muzzle =
        camera.to_canvas(player.position + player.aim.unit() * tuning::muzzle_offset, canvas);
    const float spread = spread_radians(stats, choke);
    const float radius =
        (effective_range(stats) - tuning::muzzle_offset) * camera.scale() / canvas.pixel_size();
    for (const float side : {-spread, spread}) {
        const Vec2 edge = direction(player.aim.radians() + side) * radius;
        for (int i = 2; i <= dots; ++i) {
            const float along = static_cast<float>(i) / dots;
            const Rect dot = dot_at(muzzle + world_to_pixel(edge * along));
            if (&panes.camera_at(to_vec(dot.centre()) * canvas.pixel_size()) != &camera) {
                break;
            }
            if (i == dots) {
                canvas.fill(dot.expanded(1), text_shadow);
            }
            canvas.fill(dot, color.faded(i == dots ? 1 : 0.25F + along * 0.5F));
        }
    }
}

} // namespace

void draw_crosshair(Canvas& canvas, const Panes& panes, const RenderContext& context,
                    const LocalPlayerView& local) {
    const PlayerView* const found = context.view.find(local.id);
    const DeviceOptions& device = context.options.devices.at(local.index);
    const bool shared = is_shared(context.view);
    if (found == nullptr || found->life_state == LifeState::out || (shared && device.unplugged)) {
        return;
    }
    const PlayerView& player = *found;
    const Camera& camera = panes.camera_of(player.id);
    const bool points = local.index == 0 && context.options.pointer;
    const Point at = camera.to_canvas(points ? camera.to_world(*context.options.pointer)
                                             : player.position + player.aim.unit() * aim_distance,
                                      canvas);
    const Color color = shared ? player_color(player.color_index) : text_color;
    if (local.stats.choke && player.life_state == LifeState::alive) {
        draw_spread(canvas, panes, player, local.stats, device.choke, color);
    }
    const PlayerEventTimes times = context.event_times(player.id);
    const CrosshairSize size = shared ? shared_crosshair : lone_crosshair;
    Strokes strokes{{dot_at({}), white}};
    if (player.reload) {
        add_ring(strokes, size.ring_radius, *player.reload, shared ? color : gold_color,
                 shared ? dimmed(color, 0.5F) : Color::hex(0x8A9C8C));
    } else {
        const float ready = fade_out(context.now, times.reloaded, 160ms);
        const float spread = std::max(fade_out(context.now, times.shot, 250ms), ready);
        add_ticks(strokes, size.gap + round_to_int(3 * spread), size.tick_length, ready > 0 ? white : color);
    }
    if (context.now - times.hit < 140ms) {
        add_cross(strokes, round_to_int(size.ring_radius));
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(translated(stroke.rect, at).expanded(1), text_shadow);
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(translated(stroke.rect, at), stroke.color);
    }
    if (!shared) {
        draw_shells(canvas, player, at + Point{0, 13}, 32, true);
    }
}

} // namespace buckshot::render
