#include "client/render/players/worn_gear.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/players/build_signs.hpp"

namespace buckshot::render {
namespace {
namespace worn_gear {

void draw_pauldrons(Bitmap& target, Point at, int level) {
    const int depth = 2 + level / 2;
    for (const int x : {-7, 4}) {
        const Rect plate{at.x + x, at.y - 2, 3, depth};
        target.fill({plate.x - 1, plate.y, plate.w + 2, plate.h}, outline_color);
        target.fill({plate.x, plate.y - 1, plate.w, plate.h + 2}, outline_color);
        target.fill(plate, build_colors::steel[1]);
        target.fill({plate.x, plate.y, plate.w, 1}, build_colors::steel[0]);
    }
}

void draw_briars(Bitmap& target, Point at) {
    for (int x = -7; x < 7; ++x) {
        const Point stem = at + Point{x, 4 + (x + 8) / 2 % 2};
        target.fill(square(stem, 0), build_colors::leaf[1]);
        if ((x + 7) % 3 == 0) {
            target.fill(square(stem + Point{0, x % 2 == 0 ? 1 : -1}, 0), build_colors::leaf[0]);
        }
    }
    for (const Point thorn : {Point{-9, 3}, Point{7, 3}, Point{-8, 6}, Point{6, 6}}) {
        target.fill({at.x + thorn.x, at.y + thorn.y, 2, 1}, build_colors::leaf[0]);
    }
}

void draw_bandolier(Bitmap& target, Point at) {
    trace_line(at + Point{-4, -2}, at + Point{3, 4}, [&](Point point, int step) {
        target.fill({point.x, point.y, 1, 2}, step % 2 == 0 ? build_colors::gold[1] : outline_color);
    });
}

/// The lightning rod stands on the side away from the gun.
void draw_rod(Bitmap& target, Point at, Vec2 aim, RenderTime now) {
    const Point tip = at + Point{aim.x < 0 ? 7 : -8, -12};
    target.fill({tip.x, tip.y, 1, 12}, build_colors::steel[1]);
    target.fill(square(tip, 1), build_colors::storm[1]);
    target.fill(square(tip, 0), build_colors::storm[0]);
    const auto spark = static_cast<float>(frame_at(now, 900ms, 9));
    target.fill(square(tip + rounded(direction(golden_angle * spark) * 3), 0), build_colors::storm[0]);
}

} // namespace worn_gear
} // namespace

void draw_worn_gear(Bitmap& target, Point at, const PlayerView& player, RenderTime now) {
    if (level_of(player, Upgrade::bandolier) > 0) {
        worn_gear::draw_bandolier(target, at);
    }
    if (const int level = level_of(player, Upgrade::armour); level > 0) {
        worn_gear::draw_pauldrons(target, at, level);
    }
    if (level_of(player, Upgrade::thorns) > 0) {
        worn_gear::draw_briars(target, at);
    }
    if (level_of(player, Upgrade::lightning) > 0) {
        worn_gear::draw_rod(target, at, player.aim.unit(), now);
    }
}

void draw_knights_shield(Bitmap& target, Point at, const SpriteSheet& art, const PlayerView& player,
                         const RenderContext& context) {
    const std::size_t shimmer = frame_at(context.now, 360ms, art.columns());
    if (player.holds_shield) {
        const PlayerEventTimes times = context.event_times(player.id);
        const float struck = quantize(fade_out(context.now, times.blocked, 200ms), 3);
        // It is thrust out as it is raised, and gives a little under a blow.
        const float drawn_in = 22 * fade_out(context.now, times.skill, 110ms) + 4 * struck;
        target.draw_tinted(art.facing(player.aim.unit(), shimmer),
                           at - world_to_pixel(player.aim.unit() * drawn_in),
                           white.faded(0.7F * struck * context.options.essential_flash()));
    } else if (player.rolling && player.build.loadout.hunter == Hunter::knight && player.velocity != Vec2{}) {
        const Vec2 ahead = normalized(player.velocity);
        target.draw_faded(art.facing(ahead, shimmer), at - world_to_pixel(ahead * 24), 0.8F);
    }
}

} // namespace buckshot::render
