#include "client/render/entities/elite_sprites.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {
namespace elite_art {

constexpr int worn_frames = 2;
/// An elite of this radius or more wears the larger armour.
constexpr float large_radius = 20;

std::size_t row_of(EntityFlag trait) {
    return static_cast<std::size_t>(std::ranges::find(elite_traits, trait) - elite_traits.begin());
}

/// The offset of a point on an elite's body, given in radii ahead of its centre and to one side.
Point body_point(const EntityView& elite, float ahead, float aside) {
    return world_to_pixel((elite.facing * ahead + perpendicular(elite.facing) * aside) *
                          def(elite.type).radius);
}

} // namespace elite_art
} // namespace

const Bitmap& EliteSprites::badge(EntityFlag trait) const {
    return trait_art_.cell(elite_art::row_of(trait), 0);
}

const Bitmap& EliteSprites::worn(EntityFlag trait, std::size_t frame) const {
    return trait_art_.cell(elite_art::row_of(trait), 1 + frame % elite_art::worn_frames);
}

void EliteSprites::draw_behind(Bitmap& target, const EntityView& elite, const Bitmap& body, Point at,
                               RenderTime now) const {
    using namespace elite_art;
    constexpr Color rage = Color::hex(0xFF3818);
    if (elite.appearance.has(EntityFlag::webbing)) {
        const Point web = at + body_point(elite, -1.1F, 0) + rounded(elite.facing * -9);
        trace_line(at, web, [&](Point pixel, int) { target.fill(square(pixel, 0), white); });
        target.draw(worn(EntityFlag::webbing, frame_at(now, 900ms, worn_frames)), web);
    }
    if (elite.appearance.has(EntityFlag::frenzied)) {
        Bitmap echo(body.area());
        echo.draw_tinted(body, {}, rage);
        target.draw_faded(echo, at + body_point(elite, -1.2F, 0), 0.25F);
        target.draw_faded(echo, at + body_point(elite, -0.6F, 0), 0.55F);
    }
    draw_gems(target, elite, at, now, false);
}

void EliteSprites::draw_in_front(Bitmap& target, const EntityView& elite, Point at, RenderTime now) const {
    using namespace elite_art;
    const float radius = def(elite.type).radius;
    const Point back = at - Point{0, 2};
    const Point crown = at - Point{0, round_to_int(radius * 0.65F) + 4};
    if (elite.appearance.has(EntityFlag::armoured)) {
        target.draw(worn(EntityFlag::armoured, radius >= large_radius ? 1 : 0),
                    back + body_point(elite, -0.45F, 0));
    }
    for (const int side : {-1, 1}) {
        const std::size_t beat = side > 0 ? 1 : 0;
        if (elite.appearance.has(EntityFlag::splitting)) {
            target.draw(worn(EntityFlag::splitting, frame_at(now, 700ms, worn_frames) + beat),
                        back + body_point(elite, -0.45F, 0.8F * static_cast<float>(side)));
        }
        if (elite.appearance.has(EntityFlag::frenzied)) {
            target.draw(worn(EntityFlag::frenzied, frame_at(now, 260ms, worn_frames) + beat),
                        crown + Point{9 * side, 1});
        }
    }
    draw_gems(target, elite, at, now, true);
    target.draw(crown_art_.cell(0, cycle(now, 1200ms) < 0.2F ? 1 : 0), crown);
}

void EliteSprites::draw_gems(Bitmap& target, const EntityView& elite, Point at, RenderTime now,
                             bool near) const {
    constexpr int gems = 3;
    const float orbit = def(elite.type).radius + 14;
    for (int i = 0; i < gems && elite.appearance.has(EntityFlag::shielding); ++i) {
        const Vec2 dir = direction(tau * cycle(now, 2400ms, static_cast<float>(i) / gems));
        if ((dir.y >= 0) == near) {
            target.draw(worn(EntityFlag::shielding, near ? 1 : 0),
                        at + world_to_pixel(Vec2{dir.x, dir.y * 0.6F} * orbit));
        }
    }
}

} // namespace buckshot::render
