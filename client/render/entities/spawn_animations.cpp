#include "client/render/entities/spawn_animations.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

/// One frame of a monster's coming, with a function for each way to come.
struct SpawningEntity {
    Bitmap& frame;
    const EntitySprites& look;
    const EntityView& entity;
    const Bitmap& sprite;
    Point at;
    float fraction;
    float left = 1 - fraction;
    float radius = def(entity.type).radius;

    void throw_up(const std::array<Color, 2>& colors) const {
        Random random{entity.id};
        for (std::size_t i = 0; i < static_cast<std::size_t>(radius * 0.7F); ++i) {
            const Vec2 dir = direction(random.range(0, tau));
            const float out = radius * (0.4F + fraction * random.range(0.6F, 1.6F));
            const float height = radius * arc(fraction) * random.range(0.5F, 1.6F);
            const Point clod =
                world_to_pixel(entity.position + Vec2{dir.x * out, dir.y * out * 0.6F - height});
            const int side = i % 3 == 0 ? 1 : 2;
            frame.fill({clod.x, clod.y, side, side}, colors[i % 2]);
        }
    }

    void rise(const Bitmap& figure) const {
        const Rect area = figure.area();
        const int depth = round_to_int(static_cast<float>(2 - area.y) * left);
        const int shown_below = round_to_int(static_cast<float>(area.bottom()) * fraction * fraction);
        frame.draw_above(figure, at + Point{0, depth}, at.y + 2 + shown_below);
    }

    void burrow() const {
        rise(sprite);
        throw_up(soil_colors);
    }

    /// Down from the canopy.
    void thread() const {
        constexpr int drop = 56;
        constexpr Color silk = Color::hex(0xE8F0E8);
        const Point hanging = at - Point{0, round_to_int(drop * left * left)};
        trace_line(at - Point{0, drop + drop / 4}, hanging, [&](Point pixel, int step) {
            frame.blend(square(pixel, 0), silk.faded(quantize(static_cast<float>(step) / drop * 2, 4)));
        });
        frame.draw_dithered(sprite, hanging, fraction * 5);
    }

    /// Out of the sky behind it, with a wake.
    void swoop() const {
        constexpr float wake = 0.14F;
        for (const float behind : {2 * wake, wake, 0.0F}) {
            const float far = left + behind;
            const Point from = world_to_pixel((entity.facing * 70 + Vec2{0, 70}) * (far * far));
            frame.draw_dithered(sprite, at - from,
                                behind > 0 ? arc(fraction) * (0.4F - behind) : fraction * 3);
        }
    }

    /// Out of motes that spiral in.
    void gather() const {
        constexpr std::size_t motes = 14;
        Random random{entity.id};
        if (!look.metadata().unseen) {
            frame.draw_dithered(sprite, at, fraction * fraction);
        }
        for (std::size_t i = 0; i < motes; ++i) {
            const Vec2 dir = direction(tau * static_cast<float>(i) / motes + 2 * fraction);
            const Point mote = at + world_to_pixel(dir * (left * (radius + random.range(16, 40))));
            frame.fill({mote.x, mote.y, 2, 2}, i % 2 == 0 ? white : look.gore().drops[0]);
        }
    }

    /// Out of a pool of darkness, and black until the last.
    void shadow() const {
        constexpr Color dark = Color::hex(0x08020C);
        const float spread = radius * 1.6F * std::sqrt(arc(fraction));
        frame.blend_ellipse(at + Point{0, 3}, world_to_pixel({spread, spread * 0.6F}), dark.faded(0.85F));
        Bitmap figure(sprite.area());
        figure.draw_tinted(sprite, {}, dark.faded(quantize(left * 2.2F, 4)));
        rise(figure);
        throw_up({dark, look.gore().drops[1]});
    }

    /// From its middle outward.
    void open() const {
        const Rect area = sprite.area();
        const int extent =
            round_to_int(static_cast<float>(std::max(area.w, area.h)) / 2 * ease_out(fraction));
        for (int row = -extent; row < extent; ++row) {
            const int half = ellipse_half_width({extent, extent}, row);
            Bitmap strip({-half, row, 2 * half, 1});
            strip.copy(sprite);
            frame.draw(strip, at);
        }
        if (def(entity.type).entity_class == EntityClass::monster) {
            throw_up(soil_colors);
        }
    }

    void none() const { frame.draw(sprite, at); }
};

} // namespace

void draw_spawn_animation(Bitmap& target, const EntitySprites& sprites, const EntityView& entity,
                          float fraction, RenderTime now) {
    using SpawnAnimation = SheetMetadata::SpawnAnimation;
    const SpawningEntity newcomer{
        target, sprites, entity, sprites.sprite(entity, now), sprites.draw_position(entity, now), fraction};
    switch (sprites.metadata().spawn_animation) {
    case SpawnAnimation::burrow: newcomer.burrow(); break;
    case SpawnAnimation::thread: newcomer.thread(); break;
    case SpawnAnimation::swoop: newcomer.swoop(); break;
    case SpawnAnimation::gather: newcomer.gather(); break;
    case SpawnAnimation::shadow: newcomer.shadow(); break;
    case SpawnAnimation::open: newcomer.open(); break;
    case SpawnAnimation::toss: // It acts at once, so the throw is part of its place.
    case SpawnAnimation::none: newcomer.none(); break;
    }
}

} // namespace buckshot::render
