#pragma once

#include "client/gfx/canvas.hpp"
#include "client/gfx/text/glyphs/ink.hpp"

#include <vector>

namespace buckshot::gfx {

/// The pixels of `ink` whose opacity is from `faintest` to `strongest`, as rectangles that do not overlap.
/// Filling rectangles costs the software renderer far less than copying a tinted texture.
inline std::vector<Rect> strokes_of(const Ink& ink, int faintest = 1, int strongest = Ink::solid) {
    std::vector<Rect> strokes;
    // For each column, the stroke that last began there. A run of pixels extends it if it lies right under
    // it.
    std::vector<std::size_t> latest(static_cast<std::size_t>(ink.width()));
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            const int start = x;
            while (ink.at(x, y) >= faintest && ink.at(x, y) <= strongest) {
                ++x;
            }
            if (x == start) {
                continue;
            }
            std::size_t& above = latest[static_cast<std::size_t>(start)];
            if (above < strokes.size() && strokes[above].x == start && strokes[above].right() == x &&
                strokes[above].bottom() == y) {
                ++strokes[above].h;
            } else {
                above = strokes.size();
                strokes.push_back({start, y, x - start, 1});
            }
        }
    }
    return strokes;
}

} // namespace buckshot::gfx
