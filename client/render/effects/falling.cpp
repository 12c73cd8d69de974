#include "client/render/effects/falling.hpp"

#include "client/cues/tile_change.hpp"

namespace buckshot::render {
namespace {

constexpr RenderTime falling_time = 620ms;

/// `sprite` turned by `radians`, at `scale` times its size.
Bitmap turned_and_shrunk(const Bitmap& sprite, float radians, float scale) {
    Bitmap result(square({}, round_to_int(static_cast<float>(sprite.area().w) * scale * 0.7F)));
    const Rect area = result.area();
    const Vec2 across = direction(radians) / scale;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Point source =
                rounded(across * static_cast<float>(x) + perpendicular(across) * static_cast<float>(y));
            result.at({x, y}) = sprite.area().contains(source) ? sprite.at(source) : 0;
        }
    }
    return result;
}

} // namespace

void FallingMonsters::update(const RenderContext& context, const EntityRenderer& entity_renderer) {
    for (const Event& event : context.view.events) {
        const EntitySprites* const sprites =
            event.kind == EventKind::fell ? entity_renderer.sprites_of(event.entity_type) : nullptr;
        if (sprites != nullptr) {
            const EntityView entity{.id = event.entity, .type = event.entity_type, .facing = {0, 1}};
            falls_.add({event.entity, &sprites->sprite(entity, context.now), event.position,
                        is_splash(event, context.view.terrain), context.now});
        }
    }
}

bool FallingMonsters::has(EntityId id) const {
    return std::ranges::find(falls_, id, &Fall::id) != falls_.end();
}

void FallingMonsters::draw(Bitmap& target, RenderTime now) const {
    constexpr Color depths = Color::hex(0x060810);
    for (const Fall& fall : falls_) {
        const float gone = progress(now, fall.began, falling_time);
        if (gone >= 1) {
            continue;
        }
        if (fall.sinks) {
            const Point at = world_to_pixel(fall.position);
            const int depth = round_to_int(gone * static_cast<float>(fall.sprite->area().h));
            target.draw_above(*fall.sprite, at + Point{0, depth}, at.y + 3);
        } else {
            // It drifts to the middle of its tile, so that it is plainly inside the pit.
            const Vec2 position = lerp(fall.position, TilePos::at(fall.position).centre(), ease_out(gone));
            target.draw_tinted(turned_and_shrunk(*fall.sprite, 5 * gone, 1 - 0.85F * gone),
                               world_to_pixel(position), depths.faded(quantize(gone * gone, 5) * 0.8F));
        }
    }
}

} // namespace buckshot::render
