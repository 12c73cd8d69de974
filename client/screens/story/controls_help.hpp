#pragma once

#include "client/input/controls.hpp"
#include "client/render/backgrounds/slide_image.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// Fills `area` with the controls of the device in use, each under its cell of `pictures`.
/// The pictures are drawn into `target`, which must live until the draw list has been painted.
void draw_controls_help(const input::Controls& controls, ui::Gui& gui, ui::Rect area,
                        const render::SlideImage& pictures, gfx::Bitmap& target, Seconds age);

} // namespace buckshot::app
