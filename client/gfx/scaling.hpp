#pragma once

#include "client/gfx/canvas.hpp"
#include "client/view/interface_size.hpp"

namespace buckshot::gfx {

/// Screen pixels per art pixel at which a screen of this size shows about as much ground as the standard
/// view, and no less than `smallest_canvas`. It is a whole number if one comes close enough, which is so for
/// every common display. Windows such as 800 x 600 fall between 1 and 2, and get a fraction.
float scale_for(Point screen_size);

/// The whole-number scale that a shared view steps out to from `scale`: about two thirds of it. 1 has no
/// wider one.
constexpr int wide_scale(int scale) {
    return (2 * scale + 1) / 3;
}

/// How a frame is drawn. All scales are in pixels of `size` per art pixel.
struct Scaling {
    /// The size to draw at. If it is not the screen's, the frame is drawn larger and then shrunk to fit, so
    /// that all art pixels come out equally wide.
    Point size;
    int world = 1;
    float hud = 1;
    float text = 1;
};

/// `scale` is the world's, in screen pixels per art pixel.
Scaling choose_scaling(Point screen_size, float scale, InterfaceSize hud, InterfaceSize text);

} // namespace buckshot::gfx
