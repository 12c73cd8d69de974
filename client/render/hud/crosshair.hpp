#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Draws four tick marks around the canvas pixel `at`, with the ammunition below. The marks spread on a shot
/// and gain a cross on a hit. During a reload a progress ring replaces them. With multi-shot, two dotted
/// lines from `muzzle` show the edges of the spread.
void draw_crosshair(Canvas& canvas, Point at, Point muzzle, const RenderContext& context,
                    const PlayerView& player);

} // namespace buckshot::render
