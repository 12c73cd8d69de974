#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

#include <array>

namespace buckshot::render {

/// Of Horde's level and experience.
inline constexpr Color experience_color = Color::hex(0x6CE0F0);

/// The text of the counters at the top of the screen: HP or lives, score, wave and ammunition.
std::array<std::string, 4> hud_counters(const View& view, const PlayerView& player);

/// The campaign's line under the wave counter: the act, and the time left or the phase. Empty in other modes.
std::string phase_line(const View& view);

/// Adds the counters. `player` gives the HP and ammunition, which are left out on a shared screen. A
/// spectator gets no ammunition.
void add_counters(overlay::Layout& overlays, OverlayCanvas hud, const RenderContext& context,
                  const PlayerView& player);

/// Adds the place under the wave counter where a mode draws its own counter. `area` is relative to the
/// position that `paint` takes.
void add_mode_counter(overlay::Layout& overlays, OverlayCanvas hud, const RenderContext& context, Rect area,
                      const overlay::Layout::Painter& paint);

} // namespace buckshot::render
