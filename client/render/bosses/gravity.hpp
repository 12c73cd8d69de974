#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// The forces of the Gravitron: its pulsars' ripples, and the turbulence of the device that it leaves.
class Gravity : public Painter {
public:
    void draw_ground(Bitmap& frame, const Moment& moment) const override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;
};

} // namespace buckshot::render::bosses
