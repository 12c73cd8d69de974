#pragma once

#include "client/gfx/font.hpp"

namespace buckshot::gfx {

/// The rows that accents take above a capital letter, in font pixels.
inline constexpr int accent_height = 3;

/// All the pixels that a line of text may cover, with its accents, descenders and shadow. `capitals` is the
/// line's width, and the height of its capital letters.
constexpr Rect text_bounds(Rect capitals, int size = 1) {
    constexpr int depth = 3;
    return {capitals.x, capitals.y - accent_height * size, capitals.w + size,
            capitals.h + (accent_height + depth) * size};
}

} // namespace buckshot::gfx
