#include "client/render/entities/glows.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "common/game/defs/items.hpp"

namespace buckshot::render {
namespace {
namespace glows {

/// Draws a pull field as a dark hollow in the floor, with ripples that move inward.
void draw_funnel(Bitmap& target, const ForceField& force_field, RenderTime now) {
    constexpr Color dark = Color::hex(0x140A04);
    constexpr Color crest = Color::hex(0xF0D8A0);
    constexpr int ripples = 3;
    const Point centre = world_to_pixel(force_field.centre());
    const Vec2 extent = Vec2{1, 1} * static_cast<float>(force_field.radius);
    for (const float fraction : {0.4F, 0.27F, 0.18F}) {
        target.blend_ellipse(centre, world_to_pixel(extent * fraction), dark.faded(0.13F));
    }
    for (int i = 0; i < ripples; ++i) {
        const float fraction = cycle(now, 2700ms, static_cast<float>(i) / ripples);
        draw_ring(target, centre, world_to_pixel(extent * (0.9F - 0.78F * fraction * fraction)), 1,
                  crest.faded(quantize(fraction, 4) * 0.25F));
    }
}

/// Draws specks that spiral inward, getting faster and longer.
void draw_pull(Bitmap& target, const ForceField& force_field, RenderTime now) {
    constexpr std::array colors{Color::hex(0xF0D8A0), Color::hex(0xC09858)};
    constexpr float specks_per_unit = 0.4F;
    constexpr float inner_radius = 36;
    constexpr float tail = 0.025F;
    const auto radius = static_cast<float>(force_field.radius);
    Random random{mix(static_cast<Seed>(force_field.x), static_cast<Seed>(force_field.y))};
    for (std::size_t i = 0; i < static_cast<std::size_t>(radius * specks_per_unit); ++i) {
        const float bearing = random.range(0, tau);
        const float start = radius * random.range(0.55F, 1);
        const RenderTime period = RenderTime(2s) * random.range(0.8F, 1.3F);
        const float fraction = cycle(now, period, random.next_float());
        const auto position_at = [&](float when) {
            const float near = when * (1 + when) / 2;
            return world_to_pixel(force_field.centre() +
                                  direction(bearing + near * near) * std::lerp(start, inner_radius, near));
        };
        const Color color = colors[i % 2].faded(quantize(fraction * 2, 4) * 0.8F);
        trace_line(position_at(fraction - tail * fraction), position_at(fraction),
                   [&](Point at, int) { target.blend(square(at, 0), color); });
    }
}

/// How many lights overlap this entity's centre, including its own. Distant lights count for less.
float crowding_of(const EntityView& entity, std::span<const EntityView* const> lights) {
    float crowding = 0;
    for (const EntityView* other : lights) {
        crowding += std::max(0.0F, 1 - distance(entity.position, other->position) /
                                           (1.3F * def(other->type).light_radius));
    }
    return crowding;
}

/// Draws additive rings, brightest at the centre, which is how players locate a wisp. They flare during an
/// attack and its windup. Overlapping lights are dimmed, the wide rings most, or they would add up to white.
void draw_light(Bitmap& target, const EntityView& entity, float crowding, const RenderContext& context) {
    constexpr float widest_core = 0.2F;
    const bool flaring = entity.appearance.pose == Pose::windup || entity.appearance.pose == Pose::attacking;
    const Color glow = flaring ? Color{26, 12, 5} : Color{7, 13, 15};
    const float flicker =
        oscillate(context.now, 700ms, Random{entity.id}.next_float()) * 0.05F * context.options.flash;
    const float radius = def(entity.type).light_radius * (1 + flicker) * entity.emerged;
    for (const float ring : {1.0F, 0.76F, 0.55F, 0.36F, 0.19F, 0.11F}) {
        const float divisor = ring < widest_core ? std::max(crowding / 3, 1.0F) : crowding;
        target.light_ellipse(world_to_pixel(entity.position),
                             world_to_pixel(Vec2{radius, radius * 0.85F} * ring), dimmed(glow, 1 / divisor));
    }
}

/// Makes a pickup stand out from the scenery, even under a tree. Rare pickups also have orbiting stars.
void draw_gleam(Bitmap& target, const EntityView& pickup, RenderTime now) {
    constexpr Color glow{20, 16, 6};
    constexpr Color star = Color::hex(0xFFFBD0);
    constexpr int stars = 3;
    const auto item = static_cast<Item>(pickup.appearance.variant);
    const Point at = world_to_pixel(pickup.position);
    if (item == Item::coin) {
        return;
    }
    target.light_ellipse(at, {11, 9}, glow);
    if (item == Item::berry) {
        return;
    }
    target.light_ellipse(at, {16, 13}, glow);
    for (int i = 0; i < stars; ++i) {
        const Vec2 dir = direction(tau * cycle(now, 1800ms, static_cast<float>(i) / stars));
        const Point centre = at + world_to_pixel({dir.x * 27, dir.y * 22});
        target.fill({centre.x - 1, centre.y, 3, 1}, star);
        target.fill({centre.x, centre.y - 1, 1, 3}, star);
    }
}

} // namespace glows
} // namespace

void GlowLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    for (const ForceField& force_field : context.view.force_fields) {
        if (force_field.kind == ForceFieldKind::pull) {
            glows::draw_funnel(target, force_field, context.now);
            glows::draw_pull(target, force_field, context.now);
        }
    }
}

void GlowLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    std::vector<const EntityView*> lights;
    for (const EntityView& entity : context.view.entities) {
        if (def(entity.type).light_radius > 0) {
            lights.push_back(&entity);
        } else if (def(entity.type).entity_class == EntityClass::pickup) {
            glows::draw_gleam(target, entity, context.now);
        }
    }
    for (const EntityView* light : lights) {
        glows::draw_light(target, *light, glows::crowding_of(*light, lights), context);
    }
}

} // namespace buckshot::render
