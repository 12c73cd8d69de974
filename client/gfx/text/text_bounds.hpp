#pragma once

#include "client/gfx/text/font.hpp"

namespace buckshot::gfx {

/// All the pixels that a line of text may cover, with its accents, descenders and shadow. `capitals` is the
/// line's width, and the height of its capital letters.
constexpr Rect text_bounds(Rect capitals, int size = 1) {
    constexpr int depth = 3;
    return {capitals.x, capitals.y - Font::accent_height * size, capitals.w + size,
            capitals.h + (Font::accent_height + depth) * size};
}

} // namespace buckshot::gfx
