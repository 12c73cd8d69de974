#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Four ticks round the canvas's pixel `at`, with the shells below them. The ticks spring apart at a
/// shot and gain a cross at a hit. During a reload they give way to a ring that closes. With multi-shot, two
/// dotted lines from `muzzle` show the edges of the spread.
void draw_crosshair(Canvas& canvas, Point at, Point muzzle, const RenderContext& context,
                    const PlayerView& player);

} // namespace buckshot::render
