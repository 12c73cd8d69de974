#pragma once

#include "client/render/core/render_layer.hpp"
#include "client/render/entities/elite_sprites.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "common/base/enum_array.hpp"

namespace buckshot::render {

/// Where the centre of an entity's sprite goes. A climber is above its position.
Point body_position(const EntitySprites& sprites, const EntityView& entity, const RenderContext& context);

/// Draws entities, each from the sprite sheet named after its type's id, unless a RenderLayer draws that
/// type. A sheet is loaded when its type is first seen.
class EntityRenderer {
public:
    /// `layers` must outlive this object.
    explicit EntityRenderer(const RenderLayers& layers = {});
    EntityRenderer(const EntityRenderer&) = delete;
    EntityRenderer& operator=(const EntityRenderer&) = delete;

    /// Draws what lies under an entity: its shadow, or the burrow that it is emerging from.
    void draw_beneath(Bitmap& target, const EntityView& entity, const RenderContext& context) const;
    /// Draws all the entities that lie flat on the floor, and in high contrast the outlines of threats.
    void draw_ground(Bitmap& target, const RenderContext& context) const;
    /// Draws one standing entity. Call it in depth order, from north to south.
    void draw(Bitmap& target, const EntityView& entity, const RenderContext& context) const;
    /// Draws what must never be hidden: projectiles and telegraphs.
    void draw_air(Bitmap& target, const RenderContext& context) const;

    /// Null for a type that a RenderLayer draws.
    [[nodiscard]] const EntitySprites* sprites_of(EntityType type) const;
    /// The sprite of the hole that an entity spawns from, or null if its type does not burrow.
    [[nodiscard]] const Bitmap* burrow(EntityType type, EntityId id) const;
    [[nodiscard]] const Gore& gore(EntityType type) const;

private:
    /// The outlines go under all the bodies, so that a crowd has one outline and is not a tangle of them.
    void draw_outlines(Bitmap& target, const RenderContext& context) const;
    void draw_body(Bitmap& target, const EntitySprites& sprites, const EntityView& entity,
                   const RenderContext& context) const;
    /// Draws a climber's thread or shadow, and an elite's outline and trail.
    void draw_behind_body(Bitmap& target, const EntitySprites& sprites, const EntityView& entity, Point at,
                          const RenderContext& context) const;
    void draw_armour(Bitmap& target, const EntityView& entity, Point at, RenderTime now) const;

    EnumArray<EntityType, const RenderLayer*> layer_for_type_;
    mutable EnumArray<EntityType, std::unique_ptr<const EntitySprites>> sprites_;
    SpriteSheet burrow_art_;
    SpriteSheet shield_art_;
    EliteSprites elite_art_;
    Gore plain_gore_;
};

} // namespace buckshot::render
