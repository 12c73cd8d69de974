#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Draws effects around entities: the light that they cast, a pickup's gleam, and the dust in a pull field.
class GlowLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
};

} // namespace buckshot::render
