#include "client/render/players/own_mark.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/gfx/outline.hpp"
#include "client/gfx/player_colors.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {
namespace {

/// Stands in for the red vignette, which would not say whose wound it is.
void draw_alarm(Bitmap& target, Point feet, Point radii, const PlayerView& player,
                const RenderContext& context) {
    const float hurt = fade_out(context.now, context.event_times(player.id).hurt, 300ms);
    const float alarm =
        quantize(std::max(context.low_hp_alarm(player), hurt * context.options.essential_flash()), 6);
    if (alarm > 0) {
        const int reach = 4 + round_to_int(10 * alarm);
        const Point outer = radii + Point{reach, reach * 3 / 5};
        target.draw_faded(make_ellipse({}, outer, Color::hex(0xE01428)), feet, 0.25F + 0.4F * alarm);
        target.draw(make_ring(outer, 1, danger_color), feet);
    }
}

} // namespace

bool has_own_mark(const PlayerView& player, const RenderContext& context) {
    const View& view = context.view;
    const bool solo_classic = view.mode == Mode::classic && view.players.size() == 1;
    return view.is_local(player.id) && (!solo_classic || context.options.high_contrast);
}

void draw_own_ring(Bitmap& target, Point at, float size, const PlayerView& player,
                   const RenderContext& context) {
    constexpr Color dark = Color::hex(0x08100C);
    const Point feet = at + world_to_pixel(Vec2{0, 12} * size);
    const Point radii = world_to_pixel(Vec2{own_ring_radius, 17} * size);
    const bool shared = is_shared(context.view);
    if (shared) {
        draw_alarm(target, feet, radii, player, context);
    }
    // The dark middle clears a space in a crowd.
    target.draw_faded(make_ellipse({}, radii, dark), feet, 0.45F);
    target.draw(
        outlined(make_ring(radii, 2, shared ? player_color(player.color_index) : own_mark_color), dark),
        feet);
}

} // namespace buckshot::render
