#pragma once

#include "client/gfx/font.hpp"
#include "client/render/core/render_context.hpp"

#include <array>

namespace buckshot::render {

/// HP or lives, score, wave and ammunition, as the top of the screen words them.
std::array<std::string, 4> hud_counters(const View& view, const PlayerView& player);

/// Under the wave, where a mode may add a readout of its own.
Point mode_counter_position(const Canvas& canvas, const Font& font);

/// Under the wave, in a mode that has stages: the act, and the time left or the stage.
std::string phase_line(const View& view);

/// What a cocooned player is told, and for the first seconds their teammates. Empty once nobody is
/// left to free them.
std::string cocoon_line(const View& view, const PlayerView& player);

/// Shows for a moment when a wave or a run begins, unless it would hide the fight round `player`, who
/// stands there on the canvas. Returns the place that it took, if any.
Rect draw_wave_banner(Canvas& canvas, const Font& font, const RenderContext& context, Point player);

/// The one thing that this player most needs to be told now, if any: of a cocoon, that they are out, that
/// the market waits for others, or as they come into a run how it is played.
std::string hint_text(const RenderContext& context, const PlayerView& player);

/// The readouts, the advice, and the banner for a lost life.
void draw_status(Canvas& canvas, const Font& font, const RenderContext& context, const PlayerView& player);

} // namespace buckshot::render
