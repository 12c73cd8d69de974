#include "client/render/bosses/guards.hpp"

#include "client/render/bosses/boss_telegraphs.hpp"

namespace buckshot::render::bosses {

void GuardLayer::draw_beneath(Bitmap& target, const EntityView& guard,
                              const RenderContext& /*context*/) const {
    draw_shadow(target, world_to_pixel(guard.position) + Point{0, 15}, 9);
}

void GuardLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& guard : context.view.entities) {
        if (draws_type(guard.type) && guard.appearance.pose == Pose::windup) {
            draw_aim(target, guard, context.now);
        }
    }
}

void GuardLayer::draw_entity(Bitmap& target, const EntityView& guard, const RenderContext& context) const {
    enum Column : std::uint8_t { cold, red_hot };
    const Point at = world_to_pixel(guard.position);
    const Bitmap figure = sprites_.guard(guard);
    if (guard.emerged < 1) {
        // A guard spawns by spinning onto the floor like a dealt card.
        const float size = std::lerp(0.3F, 1.0F, guard.emerged);
        target.draw(transformed(figure, {size, size}, 2 * tau * guard.emerged), at);
        return;
    }
    const SpriteSheet& spears = sprites_.sheet("spear", sixteen_direction_rows);
    const Pose pose = guard.appearance.pose;
    draw_entity_sprite(target, figure, at, guard, context);
    if (pose == Pose::windup || pose == Pose::attacking) {
        const float thrust = pose == Pose::attacking ? 22 : 8;
        target.draw(spears.facing(guard.facing, red_hot),
                    world_to_pixel(guard.position + guard.facing * thrust) + Point{0, 4});
    } else {
        draw_entity_sprite(target, spears.facing({0, -1}, cold), at + Point{guard.facing.x < 0 ? -9 : 9, -2},
                           guard, context);
    }
}

} // namespace buckshot::render::bosses
