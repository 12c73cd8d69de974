#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Whether the players are still inside the carriage, and so should not be drawn.
bool players_aboard(const View& view);

/// The royal carriage, which drops the players off at the start of a campaign and then fades out.
std::unique_ptr<RenderLayer> make_carriage_layer();

} // namespace buckshot::render
