#pragma once

#include "client/input/controls.hpp"
#include "client/render/backgrounds/slide_image.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// A bitmap for each picture of the slide. They must live until the frame is painted.
using HelpBitmaps = std::array<gfx::Bitmap, 6>;

/// Fills `area` with the controls of the device in use, each with its cell of `pictures`.
/// The pictures are drawn into `targets`.
void draw_controls_help(const input::Controls& controls, ui::Gui& gui, ui::Rect area,
                        const render::SlideImage& pictures, HelpBitmaps& targets, Seconds age);

} // namespace buckshot::app
