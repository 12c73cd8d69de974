#pragma once

#include "client/render/core/render_layer.hpp"

/// The weather of the campaign's roads. Whatever must stay readable in it belongs in a later layer.
namespace buckshot::render {

/// Darkness beyond the road's `sight_radius`, with lights and eyes in it. It must be attached to an
/// EntityRenderer before it draws.
std::unique_ptr<RenderLayer> make_night_layer();
/// Rain that slants with the wind.
std::unique_ptr<RenderLayer> make_storm_layer();

} // namespace buckshot::render
