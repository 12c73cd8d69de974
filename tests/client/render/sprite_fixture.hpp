#pragma once

#include "client/render/entities/entity_renderer.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <iterator>

namespace buckshot::render::sprites {

inline constexpr Color floor_color = Color::hex(0x2B5533);
inline constexpr Vec2 entity_position = tuning::world.centre();

/// Draws one entity on a flat floor, with the entity renderer or with the render layers.
struct SpriteFixture {
    RenderLayers layers = make_layers();
    EntityRenderer entity_renderer{layers};
    RenderContext context{.now = 1s};

    /// The entity types that have their own sprite sheet, optionally only those of one class.
    [[nodiscard]] std::vector<EntityType> types(std::optional<EntityClass> entity_class = {}) const {
        std::vector<EntityType> found;
        std::ranges::copy_if(enum_values<EntityType>(), std::back_inserter(found), [&](EntityType type) {
            return def(type).entity_class == entity_class.value_or(def(type).entity_class) &&
                   has_own_sheet(def(type)) && entity_renderer.sprites_of(type) != nullptr;
        });
        return found;
    }

    /// Draws the entity alone, without its shadow.
    Bitmap render_entity(EntityView entity, int radius = 28) {
        Bitmap target = prepare_target(entity, radius);
        entity_renderer.draw_ground(target, context);
        entity_renderer.draw(target, context.view.entities[0], context);
        entity_renderer.draw_air(target, context);
        return target;
    }

    /// Draws only what the render layers add around the entity.
    Bitmap render_overlays(EntityView entity) {
        Bitmap target = prepare_target(entity, 80);
        for (const auto& layer : layers) {
            layer->draw_ground(target, context);
            layer->draw_air(target, context);
        }
        return target;
    }

    Bitmap prepare_target(EntityView entity, int radius) {
        entity.position = entity_position;
        entity.age = 1s;
        context.view.entities = {entity};
        Bitmap target(square(world_to_pixel(entity_position), radius));
        target.fill(target.area(), floor_color);
        return target;
    }
};

inline int painted(const Bitmap& picture, Rect area) {
    return area.w * area.h - count_color(picture, area, floor_color);
}

inline int painted(const Bitmap& picture) {
    return painted(picture, picture.area());
}

inline int painted_near(const Bitmap& picture, Vec2 offset) {
    return painted(picture, square(world_to_pixel(entity_position + offset), 6));
}

} // namespace buckshot::render::sprites
