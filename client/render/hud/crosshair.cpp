#include "client/render/hud/crosshair.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/hud/gauges.hpp"
#include "client/view/abilities.hpp"
#include "common/game/player/shot_pattern.hpp"
#include "common/game/player/weapon.hpp"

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

/// Draws the edges of the spread as dots that get more opaque toward the end of the pellets' range. While a
/// gun charges, they are bold all the way.
void draw_spread(Canvas& canvas, const Panes& panes, const PlayerView& player, const PlayerStats& stats,
                 int choke, Color color) {
    const bool charging = player.charge > 0;
    const int dots = charging ? 40 : 7;
    const Camera& camera = panes.camera_of(player.id);
    const Point muzzle =
        camera.to_canvas(player.position + player.aim.unit() * tuning::muzzle_offset, canvas);
    const float spread = spread_radians(stats, choke, static_cast<int>(player.charge * full_charge));
    PlayerStats uncharged = stats;
    uncharged.trigger = Trigger::direct;
    const float range = std::lerp(effective_range(uncharged), effective_range(stats), player.charge);
    const float radius = (range - tuning::muzzle_offset) * camera.scale() / canvas.pixel_size();
    for (const float side : {-spread, spread}) {
        const Vec2 edge = direction(player.aim.radians() + side) * radius;
        for (int i = 2; i <= dots; ++i) {
            const float along = static_cast<float>(i) / static_cast<float>(dots);
            const Rect dot = dot_at(muzzle + world_to_pixel(edge * along));
            if (&panes.camera_at(to_vec(dot.centre()) * canvas.pixel_size()) != &camera) {
                break;
            }
            if (i == dots || charging) {
                canvas.fill(dot.expanded(1), text_shadow);
            }
            canvas.fill(dot, color.faded(i == dots || charging ? 1 : 0.25F + along * 0.5F));
        }
    }
}

/// Where a mortar's shell would come down, with the reach rounded as it is sent.
Vec2 landing_point(const PlayerView& player, const LocalPlayerView& local) {
    const float reach = static_cast<float>(UserCmd::from({.reach = local.reach}, 0).reach) * reach_step;
    return tuning::world.clamp(player.position + player.aim.unit() * lob_distance(local.stats, reach));
}

/// Draws a dotted ring round a dot, within the pane of `camera`.
void draw_burst(Canvas& canvas, const Panes& panes, const Camera& camera, Vec2 centre, float radius,
                Color color) {
    // Close enough to read as a line over a crowd.
    constexpr float dot_spacing = 9;
    const int dots = std::max(round_to_int(tau * radius / dot_spacing), 8);
    for (int i = 0; i <= dots; ++i) {
        const Vec2 offset =
            i < dots ? direction(tau * static_cast<float>(i) / static_cast<float>(dots)) * radius : Vec2{};
        const Rect dot = dot_at(camera.to_canvas(centre + offset, canvas));
        if (&panes.camera_at(to_vec(dot.centre()) * canvas.pixel_size()) == &camera) {
            canvas.fill(dot.expanded(1), text_shadow.faded(static_cast<float>(color.a) / 255));
            canvas.fill(dot, color);
        }
    }
}

/// Draws what a shot would cover, for a gun with which that varies.
void draw_cover(Canvas& canvas, const Panes& panes, const PlayerView& player, const LocalPlayerView& local,
                int choke, Color color) {
    if (local.stats.trigger == Trigger::lobbed) {
        draw_burst(canvas, panes, panes.camera_of(player.id), landing_point(player, local),
                   burst_radius(local.stats), color.faded(player.reload ? 0.35F : 0.9F));
    } else if (local.stats.choke || player.charge > 0) {
        draw_spread(canvas, panes, player, local.stats, choke, player.charge >= 1 ? white : color);
    }
}

/// The ticks, or the ring while the gun cannot fire.
Strokes marks_of(const RenderContext& context, const PlayerView& player, const PlayerStats& stats,
                 CrosshairSize size, Color color) {
    const bool shared = is_shared(context.view);
    Strokes strokes{{dot_at({}), white}};
    if (player.reload && (stats.loading != Loading::one_by_one || player.shells == 0)) {
        const Color filled = runs_hot(player) ? danger_color : gold_color;
        add_ring(strokes, size.ring_radius, *player.reload, shared ? color : filled,
                 shared ? dimmed(color, 0.5F) : Color::hex(0x8A9C8C));
        return strokes;
    }
    const PlayerEventTimes times = context.event_times(player.id);
    const float ready = fade_out(context.now, times.reloaded, 160ms);
    const float spread = std::max(fade_out(context.now, times.shot, 250ms), ready);
    const float slack = stats.trigger == Trigger::charged ? std::lerp(0.75F, -0.5F, player.charge) : 0;
    const bool shows_charge = player.charge >= 1 || (player.charge > 0 && !shared);
    const Color resting = shows_charge ? charge_color(player.charge) : color;
    add_ticks(strokes, size.gap + round_to_int(3 * spread + slack * static_cast<float>(size.gap)),
              size.tick_length, ready > 0 ? white : resting);
    return strokes;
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
    const Vec2 ahead = local.stats.trigger == Trigger::lobbed
                           ? landing_point(player, local)
                           : player.position + player.aim.unit() * aim_distance;
    const Point at = camera.to_canvas(points ? camera.to_world(*context.options.pointer) : ahead, canvas);
    const Color color = shared ? player_color(player.color_index) : text_color;
    if (player.life_state == LifeState::alive) {
        draw_cover(canvas, panes, player, local, device.choke, color);
    }

    const CrosshairSize size = shared ? shared_crosshair : lone_crosshair;
    Strokes strokes = marks_of(context, player, local.stats, size, color);
    if (context.now - context.event_times(player.id).hit < 140ms) {
        add_cross(strokes, round_to_int(size.ring_radius));
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(translated(stroke.rect, at).expanded(1), text_shadow);
    }
    for (const Stroke& stroke : strokes) {
        canvas.fill(translated(stroke.rect, at), stroke.color);
    }
    if (!shared) {
        draw_ammo(canvas, player, at + Point{0, 13}, 32, true);
    }
}

} // namespace buckshot::render
