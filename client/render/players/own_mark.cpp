#include "client/render/players/own_mark.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/gfx/outline.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {

bool has_own_mark(const PlayerView& player, const RenderContext& context) {
    const View& view = context.view;
    const bool solo_classic = view.mode == Mode::classic && view.players.size() == 1;
    return view.is_local(player.id) && (!solo_classic || context.options.high_contrast);
}

void draw_own_ring(Bitmap& target, Point at, float size) {
    constexpr Color dark = Color::hex(0x08100C);
    const Point feet = at + world_to_pixel(Vec2{0, 12} * size);
    const Point radii = world_to_pixel(Vec2{own_ring_radius, 17} * size);
    // The dark middle clears a space in a crowd.
    target.draw_faded(make_ellipse({}, radii, dark), feet, 0.45F);
    target.draw(outlined(make_ring(radii, 2, own_mark_color), dark), feet);
}

} // namespace buckshot::render
