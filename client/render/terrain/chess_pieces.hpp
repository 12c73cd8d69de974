#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Draws a chess piece while it makes a move, and a warning of its path and of where it will land.
std::unique_ptr<RenderLayer> make_chess_piece_layer();

} // namespace buckshot::render
