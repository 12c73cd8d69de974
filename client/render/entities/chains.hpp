#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Draws tethers: silk between linked monsters, and an iron chain between two projectiles.
class ChainLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
};

} // namespace buckshot::render
