#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// Draws a pellet with a distinct visual for each of its effects, so that the shooter's upgrades are visible.
/// A teammate's pellets are dimmer than a local player's, and none is white, as enemy shots are.
/// It draws only pellets and slugs: the layers in client/render/builds draw the other kinds.
void draw_pellet(Bitmap& target, const PelletView& pellet, const View& view, RenderTime now);

} // namespace buckshot::render
