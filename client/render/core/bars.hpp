#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// Seconds for a countdown display, rounded up so that it shows 1 until the time has run out.
constexpr int whole_seconds(Ticks left) {
    return (left + to_ticks(1s) - 1) / to_ticks(1s);
}

/// Fills `fraction` of `rect`, and draws a dark border around it.
void draw_bar(Canvas& canvas, Rect rect, float fraction, Color color);
void draw_hp_bar(Canvas& canvas, Rect rect, int hp);

/// Draws a sprite straight on the canvas. Only for small sprites: each run of one colour costs a rectangle.
void draw_sprite(Canvas& canvas, const Bitmap& sprite, Point at);

} // namespace buckshot::render
