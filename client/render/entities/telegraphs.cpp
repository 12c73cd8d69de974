#include "client/render/entities/telegraphs.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {
namespace telegraphs {

constexpr Color danger = Color::hex(0xFF6A3C);
constexpr Color bright = Color::hex(0xFFE0B0);

/// Draws dashes that move from `from` and fade toward `to`.
void draw_dashes(Bitmap& target, Vec2 from, Vec2 to, RenderTime now) {
    constexpr int pattern = 10;
    constexpr int dash = 6;
    const int shift = pattern - static_cast<int>(frame_at(now, 200ms, pattern));
    trace_line(world_to_pixel(from), world_to_pixel(to), [&](Point at, int step) {
        const float left = distance(to_vec(at) * units_per_pixel, to) / std::max(distance(from, to), 1.0F);
        if (const int phase = (step + shift) % pattern; phase < dash) {
            target.blend({at.x - 1, at.y - 1, 2, 2},
                         (phase == dash - 1 ? bright : danger).faded(quantize(left * 2, 4) * 0.6F));
        }
    });
}

/// Draws a ring at the burst's radius, and a second ring that expands to meet it.
void draw_burst_radius(Bitmap& target, const EntityView& entity, Color color) {
    const Point centre = world_to_pixel(entity.position);
    const Vec2 extent = Vec2{1, 1} * def(entity.type).attack_radius;
    draw_ring(target, centre, world_to_pixel(extent), 1, color);
    draw_ring(target, centre, world_to_pixel(extent * (0.3F + 0.7F * cycle(entity.pose_age, 300ms))), 2,
              color.faded(0.35F));
}

} // namespace telegraphs
} // namespace

void draw_telegraph(Bitmap& target, const EntitySprites& sprites, const EntityView& entity, RenderTime now) {
    constexpr float line_length = 640;
    const float radius = def(entity.type).radius;
    // The drawn facing turns smoothly, so it may lag behind the replicated aim.
    const Vec2 ahead =
        entity.appearance.has(EntityFlag::has_facing) ? entity.appearance.forward() : entity.facing;
    const Vec2 nose = entity.position + ahead * (2 * radius);

    if (sprites.metadata().telegraph == SheetMetadata::Telegraph::line) {
        telegraphs::draw_dashes(target, nose, entity.position + ahead * line_length, now);
    } else if (sprites.metadata().telegraph == SheetMetadata::Telegraph::landing) {
        const Vec2 landing =
            tuning::world.expanded(-radius).clamp(entity.position + ahead * def(entity.type).attack_radius);
        const float closing = radius * (2.6F - cycle(now, 400ms));
        telegraphs::draw_dashes(target, nose, landing - ahead * radius, now);
        target.draw_dithered(sprites.sprite(entity, now), world_to_pixel(landing), 0.5F);
        draw_ring(target, world_to_pixel(landing), world_to_pixel({closing, closing}), 1,
                  telegraphs::bright.faded(0.6F));
        draw_ring(target, world_to_pixel(landing), world_to_pixel(Vec2{radius, radius} * 1.6F), 2,
                  telegraphs::danger);
    } else if (sprites.metadata().telegraph == SheetMetadata::Telegraph::burst) {
        telegraphs::draw_burst_radius(target, entity, sprites.metadata().blast.value_or(telegraphs::danger));
    }
}

} // namespace buckshot::render
