#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Draws a bone thicket that is growing back: tips that stir inside a warning, and then the stab.
std::unique_ptr<RenderLayer> make_bone_spikes_layer();

} // namespace buckshot::render
