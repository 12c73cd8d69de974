#include "client/render/bosses/boss_parts.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/bosses/boss_telegraphs.hpp"
#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/tremble.hpp"

#include <climits>

namespace buckshot::render::bosses {
namespace {

int art_radius(const EntityView& part) {
    return round_to_int(def(part.type).radius / units_per_pixel);
}

/// Draws the flesh that joins a neck section to the next one toward the body.
void draw_neck_link(Bitmap& target, Point from, Point to) {
    struct Pass {
        int radius = 0;
        int lift = 0;
        Color color;
    };
    constexpr std::array passes{Pass{7, 0, ink}, Pass{6, 0, Color::hex(0x22948E)},
                                Pass{4, 1, Color::hex(0x4ED8C0)}, Pass{1, 3, Color::hex(0xC8FFE8)}};
    for (const Pass& pass : passes) {
        trace_line(from, to, [&](Point at, int step) {
            if (step % 2 == 0) {
                target.blend_ellipse(at - Point{0, pass.lift}, {pass.radius, pass.radius}, pass.color);
            }
        });
    }
}

/// Draws the wheel that carries the Cannoneer's cannons, with one spoke per remaining cannon.
void draw_wheel(Bitmap& target, const EntityView& cannoneer, const View& view) {
    constexpr Color oak = Color::hex(0x84501C);
    const Point hub = world_to_pixel(cannoneer.position);
    int rim = 0;
    for (const EntityView& cannon : view.entities) {
        if (cannon.type == EntityType::cannon && cannon.emerged > 0) {
            const Point end = world_to_pixel(cannon.position);
            trace_line(hub, end, [&](Point at, int) { target.fill(square(at, 2), ink); });
            trace_line(hub, end, [&](Point at, int) { target.fill(square(at, 1), oak); });
            rim = round_to_int(distance(cannon.position, cannoneer.position) / units_per_pixel *
                               cannon.emerged);
        }
    }
    if (rim > 0) {
        draw_ring(target, hub, {rim + 3, rim + 3}, 6, ink);
        draw_ring(target, hub, {rim + 2, rim + 2}, 4, oak);
        draw_ring(target, hub, {rim + 2, rim + 2}, 1, Color::hex(0xD0922A));
    }
}

void draw_health(Bitmap& target, const EntityView& part, Point at) {
    constexpr int width = 16;
    if (part.hp < part.appearance.max_hp) {
        const Rect bar{at.x - width / 2, at.y, width, 2};
        target.fill(bar.expanded(1), ink);
        target.fill({bar.x, bar.y, 1 + part.hp * width / part.appearance.max_hp, bar.h}, danger_color);
    }
}

void draw_exhaust(Bitmap& target, const EntityView& rocket, RenderTime now) {
    constexpr int puffs = 7;
    const float trail = std::min(length(rocket.velocity), rocket.walked) * 0.6F;
    for (int i = 0; i < puffs; ++i) {
        const float age = cycle(now, 600ms, static_cast<float>(i) / puffs);
        const Vec2 drift = perpendicular(rocket.facing) * (age * (i % 2 == 0 ? 5.0F : -5.0F));
        const int size = 2 + round_to_int(3 * age);
        target.blend_ellipse(world_to_pixel(rocket.position - rocket.facing * (24 + trail * age) + drift),
                             {size, size}, Color::hex(0xD8D0E0).faded(quantize(1 - age, 4) * 0.5F));
    }
}

} // namespace

bool BossPartLayer::draws_type(EntityType type) const {
    return type == EntityType::cannon || type == EntityType::rocket || type == EntityType::pulsar ||
           type == EntityType::gravity_device || type == EntityType::neck;
}

bool BossPartLayer::is_target(const EntityView& entity) const {
    return draws_type(entity.type) && def(entity.type).damageable &&
           !entity.appearance.has(EntityFlag::invulnerable) && entity.appearance.pose != Pose::fading;
}

void BossPartLayer::draw_beneath(Bitmap& target, const EntityView& part,
                                 const RenderContext& /*context*/) const {
    const int radius = art_radius(part);
    draw_shadow(target, world_to_pixel(part.position) + Point{0, radius + 2},
                round_to_int(static_cast<float>(radius) * part.emerged));
}

void BossPartLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& part : context.view.entities) {
        if (part.type == EntityType::neck && part.chained_to && part.emerged > 0) {
            draw_neck_link(target, world_to_pixel(*part.chained_to),
                           world_to_pixel(lerp(*part.chained_to, part.position, part.emerged)));
        } else if (part.type == EntityType::rocket) {
            draw_exhaust(target, part, context.now);
        } else if (part.type == EntityType::cannoneer) {
            draw_wheel(target, part, context.view);
        }
    }
}

void BossPartLayer::draw_entity(Bitmap& target, const EntityView& part, const RenderContext& context) const {
    if (!is_target(part)) {
        draw_entity_sprite(target, sprites_.part(part, frame_clock(part, context)),
                           world_to_pixel(part.position), part, context);
    }
}

void BossPartLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& part : context.view.entities) {
        if (!draws_type(part.type)) {
            continue;
        }
        const Point at = world_to_pixel(part.position);
        if (part.appearance.pose == Pose::windup && is_target(part) && part.type != EntityType::rocket) {
            draw_aim(target, part, context.now);
        } else if (part.appearance.pose == Pose::windup) {
            draw_windup(target, at, art_radius(part) + 7, part.pose_age);
        }
        if (is_target(part)) {
            const int radius = art_radius(part) + 6;
            draw_entity_sprite(target, sprites_.part(part, frame_clock(part, context)), at, part, context);
            draw_target_brackets(target, at, {radius, radius}, context.now);
            draw_health(target, part, at + Point{0, radius});
        }
    }
    for (const EntityView& part : context.view.entities) {
        if (part.appearance.has(EntityFlag::weak_point) && is_target(part)) {
            const int height = 24 + round_to_int(5 * arc(cycle(context.now, 500ms)));
            target.draw(sprites_.sign(Sign::pointer), world_to_pixel(part.position) - Point{0, height});
        }
    }
}

} // namespace buckshot::render::bosses
