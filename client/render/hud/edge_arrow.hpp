#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/overlay/layout.hpp"
#include "client/render/core/panes.hpp"

namespace buckshot::render {

/// What an arrow points to. Each has its own range of overlay indices.
enum class ArrowTarget : std::uint8_t { boss, tree, map_ping, teammate, straggler, objective };

/// An arrow at the edge of the screen that points to something out of view, with a label beside it.
struct EdgeArrow {
    ArrowTarget kind = ArrowTarget::boss;
    int index = 0; ///< Tells arrows of one kind apart.
    Vec2 target;   ///< In the world.
    const SpriteSheet* sprite = nullptr;
    Point label_size;
    overlay::Layout::Painter paint_label;
};

/// The sheet `arrow`, in one colour.
SpriteSheet arrow_sheet(Color color);

/// Adds `arrow` on `canvas`. It moves inward past the HUD, and along the edge past other arrows. On a
/// split screen it is in the pane of the player who is nearest to the target.
void add_arrow(overlay::Layout& overlays, Canvas& canvas, const Panes& panes, EdgeArrow arrow);

} // namespace buckshot::render
