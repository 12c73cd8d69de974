#include "client/render/bosses/boss_telegraphs.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/bars.hpp"

namespace buckshot::render::bosses {

void draw_figure(Bitmap& frame, const Bitmap& sprite, Point at, const MonsterView& monster,
                 const Moment& moment) {
    const bool is_boss = traits(monster.kind).role == Role::boss;
    if (monster.guise.pose == Pose::fading) {
        constexpr float faintest = 0.25F;
        frame.draw_thinned(sprite, at,
                           moment.left_by_rewind().value_or(std::max(1 - monster.posed / 2s, faintest)));
    } else if (monster.flash > 0) {
        // A boss is hit all the time, and has to stay recognisable. Even with flashes off, a hit shows.
        const float strength = std::lerp(0.4F, 1.0F, moment.options.flash) * (is_boss ? 0.3F : 0.75F);
        frame.draw_washed(sprite, at, white.faded(stepped(monster.flash, 3) * strength));
    } else {
        // A boss has an entrance of its own, and its parts gather at the end of that.
        frame.draw_thinned(sprite, at, is_boss ? 1 : monster.emerged);
    }
}

void draw_shadow(Bitmap& frame, Point centre, int radius) {
    frame.blend_ellipse(centre, {radius, std::max(radius * 2 / 5, 1)}, ink.faded(0.35F));
}

void draw_target(Bitmap& frame, Point centre, Point radii, SceneTime now) {
    const int arm = std::max(radii.x / 4, 4);
    const int breath = nearest(2 * arc(cycle(now, 700ms)));
    for (const auto& [color, rim] : {std::pair{ink, 1}, std::pair{gold_color, 0}}) {
        for (const Point side : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
            const Point corner = centre + Point{side.x * (radii.x + breath), side.y * (radii.y + breath)};
            frame.fill(Rect{corner.x - (side.x > 0 ? arm - 1 : 0), corner.y, arm, 1}.grown(rim), color);
            frame.fill(Rect{corner.x, corner.y - (side.y > 0 ? arm - 1 : 0), 1, arm}.grown(rim), color);
        }
    }
}

void draw_wind_up(Bitmap& frame, Point centre, int radius, Seconds posed) {
    for (const float phase : {0.0F, 0.5F}) {
        const float closed = cycle(posed, 600ms, phase);
        const int reach = radius + nearest(static_cast<float>(radius + 8) * 0.6F * (1 - closed));
        blend_hoop(frame, centre, {reach, reach}, 2, warning_color.faded(0.25F + stepped(closed, 4) * 0.65F));
    }
}

void draw_aim(Bitmap& frame, const MonsterView& monster, SceneTime now) {
    constexpr int chevrons = 6;
    const float radius = traits(monster.kind).radius;
    const float spacing = 14 + radius * 0.7F;
    const float wing = radius * 0.4F;
    const Vec2 ahead = monster.facing;
    const Vec2 nose = monster.position + ahead * (1.7F * radius);
    for (int i = 0; i < chevrons; ++i) {
        const float along = static_cast<float>(i) + cycle(now, 260ms);
        const Vec2 tip = nose + ahead * (along * spacing);
        const float opacity = stepped(1.3F * (1 - along / chevrons), 4);
        for (const auto& [color, rim] : {std::pair{ink.faded(0.3F), 1}, std::pair{warning_color, 0}}) {
            const auto paint = [&frame, coat = color.faded(opacity), by = rim](Point at, int) {
                frame.blend(Rect{at.x, at.y, 2, 2}.grown(by), coat);
            };
            trace_line(to_art(tip), to_art(tip + (perpendicular(ahead) - ahead) * wing), paint);
            trace_line(to_art(tip), to_art(tip - (perpendicular(ahead) + ahead) * wing), paint);
        }
    }
}

} // namespace buckshot::render::bosses
