#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// What things do to the forest round them: the light that they cast, a pickup's gleam, and the dust that a
/// pull drags in.
class GlowLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
};

} // namespace buckshot::render
