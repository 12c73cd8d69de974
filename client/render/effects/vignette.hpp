#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Darkens `target` in steps toward its edges. The dark turns red at a bite and when health is low,
/// and closes in when the player is down.
void draw_vignette(Bitmap& target, const RenderContext& context);

} // namespace buckshot::render
