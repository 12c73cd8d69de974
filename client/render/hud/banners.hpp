#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

inline constexpr RenderTime wave_banner_time = 1200ms;

/// Adds the brief banners for a new wave and for a lost life.
void add_banners(overlay::Layout& overlays, OverlayCanvas hud, const RenderContext& context);

/// Adds `hint`, unless it is empty.
void add_hint(overlay::Layout& overlays, OverlayCanvas text, const RenderContext& context,
              std::string_view hint);

/// Adds a banner with a title in `color`, and `words` under it. It opens from its middle as `open` goes from
/// 0 to 1.
void add_announcement(overlay::Layout& overlays, OverlayCanvas text, const std::string& title,
                      std::string_view words, Color color, float open,
                      overlay::Kind kind = overlay::Kind::announcement);

} // namespace buckshot::render
