#pragma once

#include "client/render/core/render_layer.hpp"

namespace buckshot::render {

/// Each draws whatever its mode has that no other does, in the world and on the HUD.
std::unique_ptr<Painter> make_horde_painter();
std::unique_ptr<Painter> make_defend_painter();
std::unique_ptr<Painter> make_monkeys_painter();
std::unique_ptr<Painter> make_snake_painter();

} // namespace buckshot::render
