#pragma once

#include "client/render/core/render_layer.hpp"
#include "client/render/entities/elite_sprites.hpp"

namespace buckshot::render {

/// Draws the health bars of elites and nests, an elite's badges, and the reach of a shielding elite with its
/// links to the monsters that it wards.
class EliteOverlayLayer : public RenderLayer {
public:
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    void draw_ward_ring(Bitmap& target, const EntityView& elite, RenderTime now) const;
    /// Draws a row of badges, centred on `at`.
    void draw_badges(Bitmap& target, const EntityView& elite, Point at) const;

    EliteSprites art_;
};

} // namespace buckshot::render
