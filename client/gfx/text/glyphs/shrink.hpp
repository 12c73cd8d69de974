#pragma once

#include "client/gfx/text/glyphs/ink.hpp"

namespace buckshot::gfx {

/// Makes a bitmap glyph lower, and keeps its strokes sharp and one pixel thick, which resampling would not.
/// The rows are divided into as many bands as must go. In each band, the row that loses the least by it is
/// merged with the next. `height` must be from half of the present height to all of it.
Ink shrink_to_height(const Ink& ink, int height);
/// The same for columns.
Ink shrink_to_width(const Ink& ink, int width);

} // namespace buckshot::gfx
