#include "client/render/entities/telegraphs.hpp"

#include "client/render/core/warning_marks.hpp"

namespace buckshot::render {
namespace {
namespace telegraphs {

constexpr ChevronRow lunge_chevrons{.length = 120, .wing = 13, .period = 300ms};

/// Adds a cross whose four strokes close in on `centre`.
void add_cross(WarningMark& mark, Vec2 centre, float radius, RenderTime now) {
    const float outer = radius * (1.3F - 0.3F * cycle(now, 400ms));
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        mark.add_line(centre, centre + corner * outer);
    }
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

    WarningMark mark;
    if (sprites.metadata().telegraph == SheetMetadata::Telegraph::line) {
        mark.add_dashes(nose, entity.position + ahead * line_length, now);
    } else if (sprites.metadata().telegraph == SheetMetadata::Telegraph::lunge) {
        mark.add_chevrons(nose + ahead * telegraphs::lunge_chevrons.wing, ahead, telegraphs::lunge_chevrons,
                          now);
    } else if (sprites.metadata().telegraph == SheetMetadata::Telegraph::landing) {
        const Vec2 landing =
            tuning::world.expanded(-radius).clamp(entity.position + ahead * def(entity.type).attack_radius);
        // Dots, because dashes mean that the line itself is dangerous.
        constexpr int dots = 7;
        for (int i = 0; i < dots; ++i) {
            const Vec2 spot = lerp(nose, landing, static_cast<float>(i) / dots);
            mark.add_line(spot, spot);
        }
        target.draw_dithered(sprites.sprite(entity, {}), world_to_pixel(landing), 0.5F);
        telegraphs::add_cross(mark, landing, radius, now);
    } else if (sprites.metadata().telegraph == SheetMetadata::Telegraph::burst) {
        mark.add_saw_ring(entity.position, def(entity.type).attack_radius, now);
    }
    mark.draw(target);
}

} // namespace buckshot::render
