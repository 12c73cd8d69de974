#pragma once

#include "client/render/core/render_layer.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "common/base/enum_array.hpp"

namespace buckshot::render {

/// Draws monsters of every kind, each from the sheet that bears its id unless a painter claims it.
/// A sheet is loaded when its monster is first seen.
class EntityRenderer {
public:
    /// `layers` must outlive it.
    explicit EntityRenderer(const RenderLayers& layers = {});

    /// What lies on the floor beneath it: its shadow, or the soil that it is coming out of.
    void draw_beneath(Bitmap& target, const EntityView& entity, const RenderContext& context) const;
    /// All those that lie flat.
    void draw_ground(Bitmap& target, const RenderContext& context) const;
    /// One that stands, in its turn from north to south.
    void draw(Bitmap& target, const EntityView& entity, const RenderContext& context) const;
    /// What nothing may hide: shots, and where a monster is about to go.
    void draw_air(Bitmap& target, const RenderContext& context) const;

    /// Null for a kind that a painter claims.
    [[nodiscard]] const EntitySprites* sprites_of(EntityType type) const;
    /// The hole that a monster came out of; null if it came some other way.
    [[nodiscard]] const Bitmap* burrow(EntityType type, EntityId id) const;
    [[nodiscard]] const Gore& gore(EntityType type) const;

private:
    void draw_body(Bitmap& target, const EntitySprites& sprites, const EntityView& entity,
                   const RenderContext& context) const;
    void draw_armour(Bitmap& target, const EntityView& entity, Point at, RenderTime now) const;

    EnumArray<EntityType, const RenderLayer*> layer_for_type_;
    mutable EnumArray<EntityType, std::unique_ptr<const EntitySprites>> sprites_;
    SpriteSheet burrow_art_;
    SpriteSheet shield_art_;
    Gore plain_gore_;
};

} // namespace buckshot::render
