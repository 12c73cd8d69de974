#pragma once

#include "client/overlay/overlay.hpp"

namespace buckshot::overlay {

/// The height of one row of the HUD's counters. A narrow canvas has two.
inline constexpr int counter_row_height = 28;

/// The first row of pixels under the counters.
constexpr int below_counters(int canvas_width) {
    return counter_row_height * (gfx::is_narrow(canvas_width) ? 2 : 1);
}

/// The width of a player's panel, and its distance from the screen's edges.
inline constexpr int player_panel_width = 122;
inline constexpr int player_panel_margin = 3;

/// Whether the panel of the local player with this index is at the top. Even indices are at the left.
constexpr bool is_top_corner(int index) {
    return index < 2;
}

/// A request for the spots that belong to `kind` on a canvas of size `canvas`. Most kinds use only the size
/// of `rect`. Those that are positioned by their owners, such as counters and name tags, start from its
/// corner.
Request request_for(Kind kind, gfx::Rect rect, gfx::Point canvas, int index = 0);

} // namespace buckshot::overlay
