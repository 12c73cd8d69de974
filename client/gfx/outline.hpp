#pragma once

#include "client/gfx/bitmap.hpp"

namespace buckshot::gfx {

/// A sprite of the transparent pixels that share a side with one of `sprite`'s opaque pixels.
Bitmap outline_of(const Bitmap& sprite, Color color);

/// `sprite` with its outline.
Bitmap outlined(const Bitmap& sprite, Color color);

/// A sprite of `over` drawn on `under` at `at`, large enough for both.
Bitmap stacked(const Bitmap& under, const Bitmap& over, Point at = {});

} // namespace buckshot::gfx
