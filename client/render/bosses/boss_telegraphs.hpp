#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

/// The signs that mean the same on every boss and part.
namespace buckshot::render::bosses {

/// Draws a monster's sprite: pale when it is hit, and thinned out as it fades.
void draw_figure(Bitmap& target, const Bitmap& sprite, Point at, const EntityView& entity,
                 const RenderContext& context);
void draw_shadow(Bitmap& target, Point centre, int radius);

/// Gold corners round what can be hurt.
void draw_target(Bitmap& target, Point centre, Point radii, RenderTime now);
/// Rings that close in on what is winding up.
void draw_windup(Bitmap& target, Point centre, int radius, Seconds posed);
/// Chevrons that run the way that a monster is about to strike.
void draw_aim(Bitmap& target, const EntityView& entity, RenderTime now);

} // namespace buckshot::render::bosses
