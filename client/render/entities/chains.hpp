#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// The silk between monsters that are stitched together, and the iron between two shots.
class ChainLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
};

} // namespace buckshot::render
