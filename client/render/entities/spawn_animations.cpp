#include "client/render/entities/spawn_animations.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

/// One frame of an entity's spawn animation, with a function for each kind of animation.
struct SpawningEntity {
    Bitmap& target;
    const EntitySprites& sprites;
    const EntityView& entity;
    const Bitmap& sprite;
    Point at;
    float fraction;
    float left = 1 - fraction;
    float radius = def(entity.type).radius;

    void draw_debris(const std::array<Color, 2>& colors) const {
        Random random{entity.id};
        for (std::size_t i = 0; i < static_cast<std::size_t>(radius * 0.7F); ++i) {
            const Vec2 dir = direction(random.range(0, tau));
            const float out = radius * (0.4F + fraction * random.range(0.6F, 1.6F));
            const float height = radius * arc(fraction) * random.range(0.5F, 1.6F);
            const Point clod =
                world_to_pixel(entity.position + Vec2{dir.x * out, dir.y * out * 0.6F - height});
            const int side = i % 3 == 0 ? 1 : 2;
            target.fill({clod.x, clod.y, side, side}, colors[i % 2]);
        }
    }

    void rise(const Bitmap& figure) const {
        const Rect area = figure.area();
        const int depth = round_to_int(static_cast<float>(2 - area.y) * left);
        const int shown_below = round_to_int(static_cast<float>(area.bottom()) * fraction * fraction);
        target.draw_above(figure, at + Point{0, depth}, at.y + 2 + shown_below);
    }

    void burrow() const {
        rise(sprite);
        draw_debris(soil_colors);
    }

    /// Descends from the canopy on a thread.
    void thread() const {
        constexpr int drop = 56;
        constexpr Color silk = Color::hex(0xE8F0E8);
        const Point hanging = at - Point{0, round_to_int(drop * left * left)};
        trace_line(at - Point{0, drop + drop / 4}, hanging, [&](Point pixel, int step) {
            target.blend(square(pixel, 0), silk.faded(quantize(static_cast<float>(step) / drop * 2, 4)));
        });
        target.draw_dithered(sprite, hanging, fraction * 5);
    }

    /// Flies in from above and behind, with a trail.
    void swoop() const {
        constexpr float wake = 0.14F;
        for (const float behind : {2 * wake, wake, 0.0F}) {
            const float far = left + behind;
            const Point from = world_to_pixel((entity.facing * 70 + Vec2{0, 70}) * (far * far));
            target.draw_dithered(sprite, at - from,
                                 behind > 0 ? arc(fraction) * (0.4F - behind) : fraction * 3);
        }
    }

    /// Forms from particles that spiral inward.
    void gather() const {
        constexpr std::size_t particle_count = 14;
        Random random{entity.id};
        if (!sprites.metadata().unseen) {
            target.draw_dithered(sprite, at, fraction * fraction);
        }
        for (std::size_t i = 0; i < particle_count; ++i) {
            const Vec2 dir = direction(tau * static_cast<float>(i) / particle_count + 2 * fraction);
            const Point particle = at + world_to_pixel(dir * (left * (radius + random.range(16, 40))));
            target.fill({particle.x, particle.y, 2, 2}, i % 2 == 0 ? white : sprites.gore().drops[0]);
        }
    }

    /// Rises from a dark pool, and stays black until near the end.
    void shadow() const {
        constexpr Color dark = Color::hex(0x08020C);
        const float spread = radius * 1.6F * std::sqrt(arc(fraction));
        target.blend_ellipse(at + Point{0, 3}, world_to_pixel({spread, spread * 0.6F}), dark.faded(0.85F));
        Bitmap figure(sprite.area());
        figure.draw_tinted(sprite, {}, dark.faded(quantize(left * 2.2F, 4)));
        rise(figure);
        draw_debris({dark, sprites.gore().drops[1]});
    }

    /// Is revealed from the centre outward.
    void open() const {
        const Rect area = sprite.area();
        const int extent =
            round_to_int(static_cast<float>(std::max(area.w, area.h)) / 2 * ease_out(fraction));
        for (int row = -extent; row < extent; ++row) {
            const int half = ellipse_half_width({extent, extent}, row);
            Bitmap strip({-half, row, 2 * half, 1});
            strip.copy(sprite);
            target.draw(strip, at);
        }
        if (def(entity.type).entity_class == EntityClass::monster) {
            draw_debris(soil_colors);
        }
    }

    void none() const { target.draw(sprite, at); }
};

} // namespace

void draw_spawn_animation(Bitmap& target, const EntitySprites& sprites, const EntityView& entity,
                          float fraction, RenderTime now) {
    using SpawnAnimation = SheetMetadata::SpawnAnimation;
    const SpawningEntity spawning{
        target, sprites, entity, sprites.sprite(entity, now), sprites.draw_position(entity, now), fraction};
    switch (sprites.metadata().spawn_animation) {
    case SpawnAnimation::burrow: spawning.burrow(); break;
    case SpawnAnimation::thread: spawning.thread(); break;
    case SpawnAnimation::swoop: spawning.swoop(); break;
    case SpawnAnimation::gather: spawning.gather(); break;
    case SpawnAnimation::shadow: spawning.shadow(); break;
    case SpawnAnimation::open: spawning.open(); break;
    case SpawnAnimation::toss: // EntitySprites::draw_position() applies the toss.
    case SpawnAnimation::none: spawning.none(); break;
    }
}

} // namespace buckshot::render
