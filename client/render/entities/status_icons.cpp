#include "client/render/entities/status_icons.hpp"

#include "client/gfx/line_drawing.hpp"

namespace buckshot::render {
namespace {

/// Whether a monster is about to attack, or a heart tree is being eaten. Bosses have their own telegraphs.
bool needs_warning(const EntityView& entity) {
    const EntityDef& entity_def = def(entity.type);
    return entity.appearance.pose == Pose::windup &&
           (entity.type == EntityType::heart_tree ||
            (entity_def.entity_class == EntityClass::monster && entity_def.attacks));
}

} // namespace

const Bitmap& StatusIconLayer::sprite(Sign sign, RenderTime now, float phase) const {
    return art_.cell(static_cast<std::size_t>(sign), frame_at(now, 480ms, art_.columns(), phase));
}

void StatusIconLayer::scatter_icons(Bitmap& target, Sign sign, const EntityView& entity,
                                    RenderTime now) const {
    constexpr float radius_per_icon = 7;
    const float radius = def(entity.type).radius;
    const int count = static_cast<int>(std::ceil(radius / radius_per_icon));
    Random random{mix(entity.id, static_cast<Seed>(sign))};
    for (int i = 0; i < count; ++i) {
        const float across = (2 * static_cast<float>(i) + 1) / static_cast<float>(count) - 1;
        const Vec2 offset = Vec2{across, random.range(-0.9F, 0.1F)} * radius;
        target.draw(sprite(sign, now, random.next_float()), world_to_pixel(entity.position + offset));
    }
}

void StatusIconLayer::draw_daze(Bitmap& target, const EntityView& entity, RenderTime now) const {
    constexpr int stars = 3;
    const float radius = def(entity.type).radius;
    const float phase = Random{entity.id}.next_float();
    for (int i = 0; i < stars; ++i) {
        const Vec2 dir = direction(tau * cycle(now, 1100ms, phase + static_cast<float>(i) / stars));
        const Vec2 offset = Vec2{dir.x, dir.y * 0.35F} * (radius / 2 + 9) - Vec2{0, radius + 6};
        // The stars on the far side are smaller.
        target.draw(daze_art_.cell(0, dir.y < 0 ? 1 : 0), world_to_pixel(entity.position + offset));
    }
}

void StatusIconLayer::draw_afflictions(Bitmap& target, const EntityView& entity, RenderTime now) const {
    if (entity.appearance.has(EntityFlag::burning)) {
        scatter_icons(target, Sign::flame, entity, now);
    }
    if (entity.appearance.has(EntityFlag::chilled)) {
        scatter_icons(target, Sign::frost, entity, now);
    }
    if (entity.appearance.has(EntityFlag::dazed)) {
        draw_daze(target, entity, now);
    }
}

void StatusIconLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    constexpr Color firelight{30, 10, 0};
    for (const EntityView& entity : context.view.entities) {
        if (entity.appearance.flags == 0) {
            continue;
        }
        const Point radii = world_to_pixel(Vec2{1.8F, 1.3F} * def(entity.type).radius);
        if (entity.appearance.has(EntityFlag::burning)) {
            target.light_ellipse(world_to_pixel(entity.position), radii, firelight);
        }
        if (entity.appearance.has(EntityFlag::straggler)) {
            draw_ring(target, world_to_pixel(entity.position) + Point{0, 2}, radii, 1, straggler_color);
        }
    }
}

void StatusIconLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    constexpr float headroom = 22;
    constexpr float crown_room = 14;
    for (const EntityView& entity : context.view.entities) {
        const Appearance& appearance = entity.appearance;
        if (appearance.flags == 0 && appearance.pose == Pose::idle) {
            continue;
        }
        if (!context.would_bury_player(entity.position)) {
            draw_afflictions(target, entity, context.now);
        }
        const float height = def(entity.type).radius + headroom + (appearance.is_elite() ? crown_room : 0);
        const Point overhead = world_to_pixel(entity.position - Vec2{0, height});
        if (needs_warning(entity)) {
            target.draw(sprite(Sign::windup, context.now, 0), overhead);
        } else if (appearance.pose == Pose::hexed) {
            const std::size_t beat =
                frame_at(context.now, 600ms, heart_art_.columns(), Random{entity.id}.next_float());
            target.draw(heart_art_.cell(0, beat), overhead + Point{0, 5});
        } else if (appearance.has(EntityFlag::straggler)) {
            target.draw(sprite(Sign::arrow, context.now, 0), overhead);
        }
    }
}

} // namespace buckshot::render
