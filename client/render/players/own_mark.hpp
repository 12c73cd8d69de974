#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Half the width of the ring, in world units.
inline constexpr float own_ring_radius = 30;

/// Whether `player` gets the outline and the ring that tell a local player from everyone else. A lone player
/// in Classic needs neither, and has them only in high contrast.
bool has_own_mark(const PlayerView& player, const RenderContext& context);

/// Draws the ring at the feet of a player who stands on `at` with scale `size`. On a shared screen it is in
/// their colour, and the ground round it glows red when they are hurt or low on HP.
void draw_own_ring(Bitmap& target, Point at, float size, const PlayerView& player,
                   const RenderContext& context);

} // namespace buckshot::render
