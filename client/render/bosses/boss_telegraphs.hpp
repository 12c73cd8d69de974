#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

/// The signs that mean the same on every boss and part.
namespace buckshot::render::bosses {

/// Draws a monster's sprite: pale when it is hit, and thinned out as it fades.
void draw_figure(Bitmap& frame, const Bitmap& sprite, Point at, const MonsterView& monster,
                 const Moment& moment);
void draw_shadow(Bitmap& frame, Point centre, int radius);

/// Gold corners round what can be hurt.
void draw_target(Bitmap& frame, Point centre, Point radii, SceneTime now);
/// Rings that close in on what is winding up.
void draw_wind_up(Bitmap& frame, Point centre, int radius, Seconds posed);
/// Chevrons that run the way that a monster is about to strike.
void draw_aim(Bitmap& frame, const MonsterView& monster, SceneTime now);

} // namespace buckshot::render::bosses
