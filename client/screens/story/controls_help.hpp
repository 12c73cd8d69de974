#pragma once

#include "client/render/backgrounds/slide_image.hpp"
#include "client/screens/screen_manager.hpp"

namespace buckshot::app {

/// Fills `sheet` with the controls of the device in use, each under its part of `pictures`.
/// Those are drawn into `frame`, which must last until it has been painted.
void draw_lessons(Shell& shell, ui::Gui& gui, ui::Rect sheet, const render::Illustration& pictures,
                  render::Bitmap& frame, Seconds age);

} // namespace buckshot::app
