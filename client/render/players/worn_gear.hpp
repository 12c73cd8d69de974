#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Draws what a build adds to a standing hunter's body: armour, briars, a bandolier and a lightning rod.
void draw_worn_gear(Bitmap& target, Point at, const PlayerView& player, RenderTime now);

/// Draws the knight's shield, if he holds it or is charging.
void draw_knights_shield(Bitmap& target, Point at, const SpriteSheet& art, const PlayerView& player,
                         const RenderContext& context);

} // namespace buckshot::render
