#pragma once

#include "client/render/core/render_layer.hpp"

/// The layers that show what happens to the terrain, and its dangers.
namespace buckshot::render {

/// Debris from tiles that are hit or change, and splashes under feet.
std::unique_ptr<RenderLayer> make_tile_effects_layer();
/// Kegs and gas going off.
std::unique_ptr<RenderLayer> make_explosion_layer();
/// The rings that spread from a bell, a landing chess piece and a boss that clears its arena.
std::unique_ptr<RenderLayer> make_shockwave_layer();
std::unique_ptr<RenderLayer> make_lightning_layer();
/// Progress and loss in an objective, bargains and chests.
std::unique_ptr<RenderLayer> make_reward_layer();
/// The runaway cart, and the warning on its road.
std::unique_ptr<RenderLayer> make_runaway_cart_layer();

} // namespace buckshot::render
