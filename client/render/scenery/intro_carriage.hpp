#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Whether the players have yet to step out of the carriage, and so are not to be drawn.
bool players_aboard(const View& view);

/// The royal carriage, which sets the players down as a campaign begins and then fades.
std::unique_ptr<RenderLayer> make_carriage_layer();

} // namespace buckshot::render
