#include "client/render/objectives/fixture_layer.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {
namespace {
namespace fixture_drawing {

void for_first_few(const RenderContext& context, EntityType type, const auto& visit) {
    if (context.lacks(type)) {
        return;
    }
    int count = 0;
    for (const EntityView& entity : context.view.entities) {
        if (entity.type == type && ++count <= FixtureLayer::max_decorated) {
            visit(entity);
        }
    }
}

} // namespace fixture_drawing
} // namespace

void FixtureLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    fixture_drawing::for_first_few(context, type_,
                                   [&](const EntityView& entity) { draw_floor(target, entity, context); });
}

void FixtureLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    fixture_drawing::for_first_few(context, type_,
                                   [&](const EntityView& entity) { draw_above(target, entity, context); });
}

void draw_zone(Bitmap& target, Vec2 centre, float radius, Color color, bool lit) {
    const Point at = world_to_pixel(centre);
    const Point radii = circle_radii(radius);
    draw_ring(target, at, radii + Point{1, 1}, 1, outline_color.faded(0.35F));
    draw_ring(target, at, radii, lit ? 6 : 4, color.faded(lit ? 0.2F : 0.08F));
    draw_ring(target, at, radii, lit ? 2 : 1, color.faded(lit ? 0.85F : 0.5F));
}

void draw_progress_ring(Bitmap& target, Vec2 centre, float radius, float fraction, Color color) {
    constexpr float half_width = 1.5F;
    const float middle = radius / units_per_pixel - half_width;
    // More than one step to a pixel, so that the edges are not ragged.
    const float steps = 2 * tau * middle;
    const int filled = round_to_int(steps * std::clamp(fraction, 0.0F, 1.0F));
    const auto draw_pass = [&](int half_side, Color pass_color) {
        for (int step = 0; step < filled; ++step) {
            const Vec2 offset = direction(tau * (static_cast<float>(step) / steps - 0.25F)) * middle;
            const Point at = world_to_pixel(centre) + rounded(offset);
            target.fill(Rect{at.x, at.y, 0, 0}.expanded(half_side), pass_color);
        }
    };
    draw_pass(2, outline_color);
    draw_pass(1, color);
}

void draw_fixture_shadow(Bitmap& target, Point at, Point radii) {
    target.blend_ellipse(at, radii, outline_color.faded(0.35F));
}

} // namespace buckshot::render
