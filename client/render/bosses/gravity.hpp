#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Draws the Gravitron's force fields: its pulsars' ripples, and the turbulence from its gravity device.
class GravityLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
};

} // namespace buckshot::render::bosses
