#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// Whether to draw a power-up's effect in this frame. It flickers, faster and faster, before it expires.
bool is_power_visible(const PlayerView& player, Power power, RenderTime now);

/// Draws the effects around a player at `at` with scale `size`: spawn protection sparks, the shield bubble,
/// and stun stars.
void draw_status_effects(Bitmap& target, Point at, const PlayerView& player, float size, RenderTime now);

} // namespace buckshot::render
