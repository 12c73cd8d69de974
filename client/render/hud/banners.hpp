#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Adds the brief banners for a new wave and for a lost life.
void add_banners(overlay::Layout& overlays, OverlayCanvas hud, const RenderContext& context);

/// Adds the hint for `player`, if there is one.
void add_hint(overlay::Layout& overlays, OverlayCanvas text, const RenderContext& context,
              const PlayerView& player);

} // namespace buckshot::render
