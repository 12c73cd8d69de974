#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// The silk between monsters that are stitched together, and the iron between two shots.
class Chains : public Painter {
public:
    void draw_ground(Bitmap& frame, const Moment& moment) const override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;
};

} // namespace buckshot::render
