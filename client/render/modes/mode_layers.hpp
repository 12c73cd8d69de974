#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Each layer draws what is unique to its mode, in the world and on the HUD.
std::unique_ptr<RenderLayer> make_horde_layer();
std::unique_ptr<RenderLayer> make_dawn_layer();
std::unique_ptr<RenderLayer> make_swarm_warning_layer();
std::unique_ptr<RenderLayer> make_defend_layer();
std::unique_ptr<RenderLayer> make_monkeys_layer();
std::unique_ptr<RenderLayer> make_snake_layer();

} // namespace buckshot::render
