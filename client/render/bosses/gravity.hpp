#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// The forces of the Gravitron: its pulsars' ripples, and the turbulence of the device that it leaves.
class GravityLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
};

} // namespace buckshot::render::bosses
