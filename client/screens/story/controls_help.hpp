#pragma once

#include "client/input/controls.hpp"
#include "client/render/backgrounds/slide_image.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// Fills `sheet` with the controls of the device in use, each under its part of `pictures`.
/// Those are drawn into `target`, which must last until it has been painted.
void draw_controls_help(const input::Controls& controls, ui::Gui& gui, ui::Rect sheet,
                        const render::SlideImage& pictures, gfx::Bitmap& target, Seconds age);

} // namespace buckshot::app
