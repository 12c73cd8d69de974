#pragma once

#include "client/gfx/bitmap.hpp"

namespace buckshot::render {

// Every renderer draws with bitmaps, colours and rectangles, so their names need no prefix here.
using namespace gfx;

} // namespace buckshot::render
