#include "client/render/entities/chains.hpp"

#include "client/gfx/line_drawing.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/tremble.hpp"
#include "client/render/entities/entity_sprites.hpp"

namespace buckshot::render {
namespace {
namespace chains {

/// Draws a twisted, knotted cord, which sags when slack and vibrates when taut.
void draw_silk(Bitmap& target, Vec2 from, Vec2 to, const RenderContext& context) {
    constexpr std::array strands{Color::hex(0xFFFCEC), Color::hex(0xB8AC90)};
    constexpr float taut = 110;
    constexpr int knot_spacing = 7;
    const float span = std::max(distance(from, to), 1.0F);
    const float sag = std::max(0.0F, taut - span) / 14 + 0.8F * tremble(context, 330ms);
    const auto each_pixel = [&](auto paint) {
        trace_line(world_to_pixel(from), world_to_pixel(to), [&](Point at, int step) {
            const float fraction = distance(to_vec(at) * units_per_pixel, from) / span;
            const int side = step % knot_spacing == 0 ? 2 : 1;
            paint(Rect{at.x, at.y + round_to_int(sag * arc(fraction)), side, side}, step);
        });
    };
    each_pixel([&](Rect bit, int) { target.fill(translated(bit, {0, 1}), outline_color); });
    each_pixel([&](Rect bit, int step) { target.fill(bit, strands[bit.w == 1 && step % 3 == 0 ? 1 : 0]); });
}

/// The chain damages players, so it has the same outline as every projectile.
void draw_iron(Bitmap& target, Vec2 from, Vec2 to) {
    constexpr Color iron = Color::hex(0xFFFFFF);
    constexpr int link_spacing = 6;
    const auto draw_pass = [&](int grown, Color color) {
        trace_line(world_to_pixel(from), world_to_pixel(to), [&](Point at, int step) {
            const int phase = step % link_spacing;
            target.fill(square(at, grown + (phase == 0 || phase == 1 ? 1 : 0)), color);
        });
    };
    draw_pass(2, outline_color);
    draw_pass(1, projectile_outline);
    draw_pass(0, iron);
    trace_line(world_to_pixel(from), world_to_pixel(to), [&](Point at, int step) {
        if (step % link_spacing < 2) {
            target.fill(square(at, 0), outline_color);
        }
    });
}

} // namespace chains
} // namespace

void ChainLayer::draw_ground(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& entity : context.view.entities) {
        if (entity.chained_to && def(entity.type).entity_class == EntityClass::monster) {
            // The silk extends as the monster spawns.
            chains::draw_silk(target, *entity.chained_to,
                              lerp(*entity.chained_to, entity.position, entity.emerged), context);
        }
    }
}

void ChainLayer::draw_air(Bitmap& target, const RenderContext& context) const {
    for (const EntityView& entity : context.view.entities) {
        if (entity.chained_to && def(entity.type).entity_class == EntityClass::projectile) {
            chains::draw_iron(target, entity.position, *entity.chained_to);
        }
    }
}

} // namespace buckshot::render
