#pragma once

#include "client/render/core/panes.hpp"

namespace buckshot::render {

/// Draws the lines between panes: dark, and edged on each side with the colour of the player there. `shade`
/// dims them as it does the world.
void draw_dividers(Canvas& canvas, const Panes& panes, Color shade);

} // namespace buckshot::render
