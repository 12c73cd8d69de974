// The layers that draw fixtures: the things that objectives are about, and shrines.

#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

std::unique_ptr<RenderLayer> make_villager_layer();
std::unique_ptr<RenderLayer> make_cart_layer();
std::unique_ptr<RenderLayer> make_beacon_layer();
std::unique_ptr<RenderLayer> make_powder_keg_layer();
std::unique_ptr<RenderLayer> make_web_gate_layer();
std::unique_ptr<RenderLayer> make_shrine_layer();

} // namespace buckshot::render
