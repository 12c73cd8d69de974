#pragma once

#include "client/gfx/canvas.hpp"
#include "common/math/vec2.hpp"

namespace buckshot::app {

/// How the game fits a web page. It draws at the art's own size, and the browser scales that up, which costs
/// far less than drawing each of a phone's millions of pixels.
struct PageLayout {
    gfx::Point art_size;
    float css_pixels_per_art_pixel = 1;
    int min_touch_target = 0; ///< In art pixels.
    /// The canvas's pixels per art pixel. It is more than 1 only where something is finer than the art.
    int canvas_scale = 1;
    bool shrunk = false; ///< The canvas has more pixels than the screen, so the browser should filter it.
};

/// `area` is in CSS pixels, and `pixel_ratio` is the device's pixels in each. An art pixel is a whole number
/// of device pixels wherever `scale_for` finds one. `resized` says that the HUD or text is not its normal
/// size, and `shared` that several players share the view, which needs a wider scale to step out to.
PageLayout lay_out_page(Vec2 area, float pixel_ratio, bool touch_screen, bool resized = false,
                        bool shared = false);

} // namespace buckshot::app
