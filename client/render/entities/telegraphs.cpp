#include "client/render/entities/telegraphs.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {
namespace tells {

constexpr Color danger = Color::hex(0xFF6A3C);
constexpr Color bright = Color::hex(0xFFE0B0);

/// Dashes that run from `from` and fade toward `to`.
void draw_dashes(Bitmap& frame, Vec2 from, Vec2 to, SceneTime now) {
    constexpr int pattern = 10;
    constexpr int dash = 6;
    const int shift = pattern - static_cast<int>(frame_at(now, 200ms, pattern));
    trace_line(to_art(from), to_art(to), [&](Point at, int step) {
        const float left = distance(to_vec(at) * units_per_pixel, to) / std::max(distance(from, to), 1.0F);
        if (const int phase = (step + shift) % pattern; phase < dash) {
            frame.blend({at.x - 1, at.y - 1, 2, 2},
                        (phase == dash - 1 ? bright : danger).faded(stepped(left * 2, 4) * 0.6F));
        }
    });
}

/// A hoop at the burst's reach, and a second that runs out to meet it.
void draw_reach(Bitmap& frame, const MonsterView& monster, Color color) {
    const Point centre = to_art(monster.position);
    const Vec2 reach = Vec2{1, 1} * traits(monster.kind).reach;
    blend_hoop(frame, centre, to_art(reach), 1, color);
    blend_hoop(frame, centre, to_art(reach * (0.3F + 0.7F * cycle(monster.posed, 300ms))), 2,
               color.faded(0.35F));
}

} // namespace tells
} // namespace

void draw_tell(Bitmap& frame, const MonsterLook& look, const MonsterView& monster, SceneTime now) {
    constexpr float flight_shown = 640;
    const float radius = traits(monster.kind).radius;
    // Its body turns smoothly, and may not have caught up with its aim.
    const Vec2 ahead = monster.guise.has(Mark::aims) ? monster.guise.ahead() : monster.facing;
    const Vec2 nose = monster.position + ahead * (2 * radius);

    if (look.layout().tell == SheetLayout::Tell::line) {
        tells::draw_dashes(frame, nose, monster.position + ahead * flight_shown, now);
    } else if (look.layout().tell == SheetLayout::Tell::landing) {
        const Vec2 landing =
            rules::world.grown(-radius).clamp(monster.position + ahead * traits(monster.kind).reach);
        const float closing = radius * (2.6F - cycle(now, 400ms));
        tells::draw_dashes(frame, nose, landing - ahead * radius, now);
        frame.draw_thinned(look.sprite(monster, now), to_art(landing), 0.5F);
        blend_hoop(frame, to_art(landing), to_art({closing, closing}), 1, tells::bright.faded(0.6F));
        blend_hoop(frame, to_art(landing), to_art(Vec2{radius, radius} * 1.6F), 2, tells::danger);
    } else if (look.layout().tell == SheetLayout::Tell::burst) {
        tells::draw_reach(frame, monster, look.layout().blast.value_or(tells::danger));
    }
}

} // namespace buckshot::render
