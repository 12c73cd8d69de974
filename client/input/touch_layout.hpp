#pragma once

#include "common/math/vec2.hpp"

namespace buckshot::input {

/// Where the touch controls are drawn. Each answers to a somewhat larger area.
struct TouchLayout {
    Box stick; ///< The square frame.
    Box shot;
    Box pause;

    /// The knob, at a tilt of up to length 1.
    [[nodiscard]] Box knob(Vec2 tilt) const;
};

/// The layout grows with the screen, so `screen` may be in any unit: window points or art pixels.
TouchLayout touch_layout(Vec2 screen);

struct TouchState {
    bool seen = false; ///< Whether the screen has ever been touched.
    bool stick_held = false;
    bool shot_held = false;
    Vec2 tilt; ///< Of the stick, up to length 1.
};

} // namespace buckshot::input
