#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/panes.hpp"

namespace buckshot::render {

/// A shrine's bargain, and what `player` must do to accept it.
std::array<std::string, 2> shrine_lines(const EntityView& shrine, const PlayerView& player);

/// Adds those words over the shrine that each followed player is near, if any.
void add_shrine_labels(overlay::Layout& overlays, OverlayCanvas text, const Panes& panes, const View& view);

} // namespace buckshot::render
