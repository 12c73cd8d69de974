#pragma once

#include "client/render/font.hpp"
#include "client/render/moment.hpp"

#include <array>

namespace buckshot::render {

/// HP, score, wave and ammunition, as the top of the screen words them.
std::array<std::string, 4> readouts(const View& view, const PlayerView& player);

/// What a cocooned player is told, and for the first seconds their teammates. Empty once nobody is
/// left to free them.
std::string cocoon_line(const View& view, const PlayerView& player);

/// Shows for a moment when a wave or a run begins, unless it would hide the fight round `player`, who
/// stands there on the canvas. Returns the place that it took, if any.
Rect draw_wave_banner(Canvas& canvas, const Font& font, const Moment& moment, Point player);

/// The readouts, and the line about a cocoon.
void draw_status(Canvas& canvas, const Font& font, const Moment& moment, const PlayerView& player);

} // namespace buckshot::render
