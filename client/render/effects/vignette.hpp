#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Darkens `target` in steps toward its edges. The vignette turns red when a lone local player is hurt or low
/// on HP, and closes in when they are cocooned.
void draw_vignette(Bitmap& target, const RenderContext& context);

} // namespace buckshot::render
