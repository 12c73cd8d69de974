#include "client/render/entities/entity_renderer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/threat_outline.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/entities/climbing.hpp"
#include "client/render/entities/spawn_animations.hpp"
#include "client/render/entities/telegraphs.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {
namespace {
namespace entity_drawing {

constexpr int shield_facings = 17;

/// Alternates between `middle` plus and minus `depth`. The player's flash setting scales `depth`.
float flash_pulse(const RenderContext& context, float middle, float depth) {
    return middle + (blink(context.now, 240ms) ? depth : -depth) * context.options.flash;
}

/// The tint to blend over an entity's sprite. Usually transparent.
Color tint_of(const EntityView& entity, const SheetMetadata& metadata, const RenderContext& context) {
    constexpr Color hit = Color::hex(0xE6FFDC);
    constexpr Color windup_tint = Color::hex(0xFFB040);
    constexpr Color ice = Color::hex(0xA0E4FF);
    constexpr Color hexed = Color::hex(0xC8B0FF);
    if (entity.flash > 0) {
        // A boss is hit constantly, so a weaker flash keeps it recognisable.
        const float strength = def(entity.type).entity_class == EntityClass::boss ? 0.3F : 1;
        return hit.faded(quantize(entity.flash * 1.5F, 3) * strength * context.options.essential_flash());
    }
    if (entity.appearance.pose == Pose::hexed) {
        return hexed.faded(0.7F);
    }
    if (entity.appearance.pose == Pose::windup && metadata.windup_frames == 0) {
        return windup_tint.faded(flash_pulse(context, 0.45F, 0.2F));
    }
    return entity.appearance.has(EntityFlag::chilled) ? ice.faded(0.6F) : Color{0, 0, 0, 0};
}

/// The opacity of an entity in the `fading` pose. Floor entities and allies fade steadily; others blink.
float fade_opacity(const EntityView& entity, const SheetMetadata& metadata, const RenderContext& context) {
    const bool steady =
        metadata.layer == SheetMetadata::Layer::floor || def(entity.type).entity_class == EntityClass::ally;
    return context.rewind_opacity().value_or(steady ? std::max(0.9F - entity.pose_age / 2s, 0.25F)
                                                    : flash_pulse(context, 0.6F, 0.35F));
}

/// From 0 to 1. A hazard is active from its first tick, but still plays a short spawn animation.
float spawn_progress(const EntityView& entity) {
    if (def(entity.type).entity_class == EntityClass::boss) {
        // A boss takes much longer to enter than the last part, which `emerged` covers.
        return std::max(entity.emerged, std::min(entity.age / 3s, 0.9F));
    }
    const EntityClass entity_class = def(entity.type).entity_class;
    return entity_class == EntityClass::hazard || entity_class == EntityClass::placed
               ? std::min(entity.emerged, entity.age / 250ms)
               : entity.emerged;
}

void draw_shadow(Bitmap& target, const Bitmap& shadow, Point at, const View& view) {
    if (&biome_of(view) == &night_forest) {
        // This biome's floor is a uniform green, so shadows can be opaque. Horde mode needs the speed.
        target.draw(shadow, at);
    } else {
        const Rect spot = translated(shadow.area(), at);
        target.blend_ellipse(spot.centre(), {spot.w / 2, spot.h / 2}, scenery_shadow);
    }
}

} // namespace entity_drawing
} // namespace

Point body_position(const EntitySprites& sprites, const EntityView& entity, const RenderContext& context) {
    return sprites.draw_position(entity, context.now) -
           Point{0, climbing_height(entity, context.view.terrain)};
}

EntityRenderer::EntityRenderer(const RenderLayers& layers)
    : burrow_art_("burrow", size_classes), shield_art_("front_shield", entity_drawing::shield_facings) {
    for (const auto& layer : layers) {
        layer->attach(*this);
    }
    for (const EntityType type : enum_values<EntityType>()) {
        for (const auto& layer : layers) {
            if (layer->draws_type(type)) {
                layer_for_type_[type] = layer.get();
            }
        }
    }
}

const EntitySprites* EntityRenderer::sprites_of(EntityType type) const {
    if (!sprites_[type] && layer_for_type_[type] == nullptr) {
        sprites_[type] = std::make_unique<EntitySprites>(def(type));
    }
    return sprites_[type].get();
}

const Bitmap* EntityRenderer::burrow(EntityType type, EntityId id) const {
    const EntitySprites* sprites = sprites_of(type);
    const bool digs =
        sprites != nullptr && sprites->metadata().spawn_animation == SheetMetadata::SpawnAnimation::burrow;
    return digs ? &burrow_art_.cell(size_class(type), id) : nullptr;
}

const Gore& EntityRenderer::gore(EntityType type) const {
    const EntitySprites* sprites = sprites_of(type);
    const Gore* gore = sprites != nullptr ? &sprites->gore() : layer_for_type_[type]->gore();
    return gore != nullptr ? *gore : plain_gore_;
}

void EntityRenderer::draw_beneath(Bitmap& target, const EntityView& entity,
                                  const RenderContext& context) const {
    if (const EntitySprites* sprites = sprites_of(entity.type); sprites == nullptr) {
        layer_for_type_[entity.type]->draw_beneath(target, entity, context);
    } else if (const Bitmap* hole = entity.emerged < 1 ? burrow(entity.type, entity.id) : nullptr) {
        target.draw(*hole, world_to_pixel(entity.position));
    } else if (!context.options.high_contrast && !entity.appearance.has(EntityFlag::climbing)) {
        // On the dimmed floor a shadow would hardly show, and leaving it out pays for the outline. A
        // climber's is drawn with its body.
        entity_drawing::draw_shadow(target, sprites->shadow(), world_to_pixel(entity.position), context.view);
    }
}

void EntityRenderer::draw_ground(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& entity : context.view.entities) {
        const EntitySprites* sprites = sprites_of(entity.type);
        if (sprites != nullptr &&
            sprites->metadata().layer_of(entity.appearance.variant) == SheetMetadata::Layer::floor) {
            draw_body(target, *sprites, entity, context);
        }
    }
    if (context.options.high_contrast) {
        draw_outlines(target, context);
    }
}

void EntityRenderer::draw_outlines(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& entity : context.view.entities) {
        const EntitySprites* sprites = sprites_of(entity.type);
        if (sprites != nullptr && !sprites->metadata().unseen && entity.emerged == 1 &&
            has_threat_outline(entity, context) && !entity.appearance.has(EntityFlag::climbing)) {
            target.draw(sprites->outline(entity, frame_clock(entity, context)),
                        sprites->draw_position(entity, context.now));
        }
    }
}

void EntityRenderer::draw(Bitmap& target, const EntityView& entity, const RenderContext& context) const {
    if (const EntitySprites* sprites = sprites_of(entity.type); sprites == nullptr) {
        layer_for_type_[entity.type]->draw_entity(target, entity, context);
    } else if (sprites->metadata().layer_of(entity.appearance.variant) == SheetMetadata::Layer::standing) {
        draw_body(target, *sprites, entity, context);
    }
}

void EntityRenderer::draw_air(Bitmap& target, const RenderContext& context) const {
    std::vector<const EntityView*> flying;
    for (const EntityView& entity : context.view.entities) {
        const EntitySprites* sprites = sprites_of(entity.type);
        if (sprites == nullptr) {
            continue;
        }
        if (entity.appearance.pose == Pose::windup) {
            draw_telegraph(target, *sprites, entity, context.now);
        }
        if (sprites->metadata().layer_of(entity.appearance.variant) == SheetMetadata::Layer::air) {
            flying.push_back(&entity);
        } else if (sprites->metadata().unhidden && entity.emerged == 1 &&
                   entity.appearance.pose != Pose::fading) {
            target.draw_faded(sprites->sprite(entity, context.now),
                              sprites->draw_position(entity, context.now), 0.6F);
        }
    }
    for (const EntityView* entity : flying) {
        draw_body(target, *sprites_of(entity->type), *entity, context);
    }
}

void EntityRenderer::draw_body(Bitmap& target, const EntitySprites& sprites, const EntityView& entity,
                               const RenderContext& context) const {
    if (const float spawn_fraction = entity_drawing::spawn_progress(entity);
        spawn_fraction < 1 && entity.flash <= 0) {
        draw_spawn_animation(target, sprites, entity, spawn_fraction, context.now);
        return;
    }
    if (sprites.metadata().unseen && entity.flash <= 0) {
        return;
    }
    const Bitmap& sprite = sprites.sprite(entity, frame_clock(entity, context));
    const Point at = body_position(sprites, entity, context);
    if (entity.appearance.flags != 0) {
        draw_behind_body(target, sprites, entity, at, context);
    }
    if (const Color tint = entity_drawing::tint_of(entity, sprites.metadata(), context); tint.a > 0) {
        target.draw_tinted(sprite, at, tint);
    } else if (entity.appearance.pose == Pose::fading) {
        target.draw_dithered(sprite, at, entity_drawing::fade_opacity(entity, sprites.metadata(), context));
    } else {
        target.draw(sprite, at);
    }
    if (entity.appearance.flags != 0) {
        draw_armour(target, entity, at, context.now);
    }
}

void EntityRenderer::draw_behind_body(Bitmap& target, const EntitySprites& sprites, const EntityView& entity,
                                      Point at, const RenderContext& context) const {
    const RenderTime clock = frame_clock(entity, context);
    if (entity.appearance.has(EntityFlag::climbing)) {
        if (hangs_over_gap(entity, context.view.terrain)) {
            draw_climbing_thread(target, entity, context.view.terrain);
        } else if (!context.options.high_contrast) {
            entity_drawing::draw_shadow(target, sprites.shadow(), at + Point{0, 2}, context.view);
        }
        // On the floor with the other outlines, this one would be under the wall.
        if (has_threat_outline(entity, context)) {
            target.draw(sprites.outline(entity, clock), at);
        }
    }
    if (entity.appearance.is_elite()) {
        elite_art_.draw_behind(target, entity, sprites.sprite(entity, clock), at, context.now);
        target.draw_tinted(sprites.outline(entity, clock), at, elite_color);
    }
}

void EntityRenderer::draw_armour(Bitmap& target, const EntityView& entity, Point at, RenderTime now) const {
    constexpr Color bubble = Color::hex(0xA8E0FF);
    if (entity.appearance.has(EntityFlag::front_shield)) {
        target.draw(shield_art_.facing(entity.facing, 0), at);
    }
    if (entity.appearance.is_elite()) {
        elite_art_.draw_in_front(target, entity, at, now);
    }
    if (entity.appearance.has(EntityFlag::invulnerable) || entity.appearance.has(EntityFlag::warded)) {
        const float radius = def(entity.type).radius * 1.3F + 6 + oscillate(now, 900ms);
        target.blend_ellipse(at, circle_radii(radius), bubble.faded(0.2F));
        draw_ring(target, at, circle_radii(radius), 1, bubble.faded(0.85F));
    }
}

} // namespace buckshot::render
