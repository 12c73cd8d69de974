#pragma once

#include "client/render/entities/entity_renderer.hpp"
#include "tests/client/render/render_fixture.hpp"

#include <iterator>

namespace buckshot::render::sprites {

inline constexpr Color floor_color = Color::hex(0x2B5533);
inline constexpr Vec2 spot = tuning::world.centre();

/// A patch of bare floor, and all that draws monsters on it.
struct SpriteFixture {
    RenderLayers painters = make_layers();
    EntityRenderer entity_renderer{painters};
    RenderContext context{.now = 1s};

    /// The kinds that are drawn from a sheet of their own.
    [[nodiscard]] std::vector<EntityType> types(std::optional<EntityClass> role = {}) const {
        std::vector<EntityType> found;
        std::ranges::copy_if(enum_values<EntityType>(), std::back_inserter(found), [&](EntityType type) {
            return def(type).entity_class == role.value_or(def(type).entity_class) &&
                   has_own_sheet(def(type)) && entity_renderer.sprites_of(type) != nullptr;
        });
        return found;
    }

    /// The monster and nothing else, not even its shadow.
    Bitmap figure(EntityView entity, int radius = 28) {
        Bitmap target = bare(entity, radius);
        entity_renderer.draw_ground(target, context);
        entity_renderer.draw(target, context.view.entities[0], context);
        entity_renderer.draw_air(target, context);
        return target;
    }

    /// What the painters add round it.
    Bitmap overlays(EntityView entity) {
        Bitmap target = bare(entity, 80);
        for (const auto& layer : painters) {
            layer->draw_ground(target, context);
            layer->draw_air(target, context);
        }
        return target;
    }

    Bitmap bare(EntityView entity, int radius) {
        entity.position = spot;
        entity.age = 1s;
        context.view.entities = {entity};
        Bitmap target(square(world_to_pixel(spot), radius));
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
    return painted(picture, square(world_to_pixel(spot + offset), 6));
}

} // namespace buckshot::render::sprites
