#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// What a countdown reads: 1 until it has quite run out.
constexpr int whole_seconds(Ticks left) {
    return (left + to_ticks(1s) - 1) / to_ticks(1s);
}

/// Fills `fraction` of `rect`, inside a dark frame that lies round it.
void draw_bar(Canvas& canvas, Rect rect, float fraction, Color color);
void draw_hp_bar(Canvas& canvas, Rect rect, int hp);

/// A pip for each of a player's shells, in rows no wider than `width` that start at `at`, or are centred
/// on it. They fill up in gold during a reload.
void draw_shells(Canvas& canvas, const PlayerView& player, Point at, int width, bool centred);

/// For small sprites: it costs a rectangle for each run of one colour.
void draw_sprite(Canvas& canvas, const Bitmap& sprite, Point at);

} // namespace buckshot::render
