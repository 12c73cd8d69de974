#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// Whether to draw a power in this frame: it flickers, faster and faster, before it ends.
bool is_power_visible(const PlayerView& player, Power power, RenderTime now);

/// What surrounds a player who stands on `at` at `size` times the usual: the sparks that protect an
/// arrival, the shield's bubble, and the stars of a stun.
void draw_status_effects(Bitmap& target, Point at, const PlayerView& player, float size, RenderTime now);

} // namespace buckshot::render
