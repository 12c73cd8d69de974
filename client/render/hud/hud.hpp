#pragma once

#include "client/gfx/font.hpp"
#include "client/render/core/render_context.hpp"

#include <array>

namespace buckshot::render {

/// The text of the counters at the top of the screen: HP or lives, score, wave and ammunition.
std::array<std::string, 4> hud_counters(const View& view, const PlayerView& player);

/// The position under the wave counter where a mode may draw its own counter.
Point mode_counter_position(const Canvas& canvas, const Font& font);

/// The campaign's line under the wave counter: the act, and the time left or the phase. Empty in other modes.
std::string phase_line(const View& view);

/// The message for a cocooned player or, for the first few seconds, their teammates. Empty when playing alone
/// or once the run is over.
std::string cocoon_line(const View& view, const PlayerView& player);

/// Briefly shows a banner when a wave or run begins, unless it would hide the fight around the canvas
/// position `player`. Returns the rectangle that it occupies, which is empty if nothing was drawn.
Rect draw_wave_banner(Canvas& canvas, const Font& font, const RenderContext& context, Point player);

/// The most important hint for `player`, if any: that they are out, that someone is cocooned, that the market
/// is waiting for others or, just after they join a run, how to play.
std::string hint_text(const RenderContext& context, const PlayerView& player);

/// Draws the counters, the hint, and the banner for a lost life.
void draw_status(Canvas& canvas, const Font& font, const RenderContext& context, const PlayerView& player);

} // namespace buckshot::render
