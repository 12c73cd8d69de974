#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

inline constexpr Color danger_color = Color::hex(0xFF5A48);
inline constexpr Color healthy_color = Color::hex(0x8CDC50);
inline constexpr Color gold_color = Color::hex(0xFFD84A);
/// The progress in cutting a player out of a cocoon.
inline constexpr Color rescue_color = Color::hex(0x8CE8FF);
/// The colour of spiders' eyes. Pixels of this colour blink, and show through trees.
inline constexpr Color eye_color = Color::hex(0xFF2A2A);

/// The near-black of sprites' outlines, for dark edges that are drawn in code.
inline constexpr Color outline_color = Color::hex(0x0C0612);
/// The outline of a local player, and the ring at their feet.
inline constexpr Color own_mark_color = white;
/// In high contrast, the outline of everything that can hurt a player by touch.
inline constexpr Color threat_outline = Color::hex(0xF0A030);
/// In high contrast, this is blended over the scenery.
inline constexpr Color scenery_dimming{2, 4, 10, 140};

/// `color` with its brightness multiplied by `fraction`.
constexpr Color dimmed(Color color, float fraction) {
    const auto channel = [fraction](float level) { return static_cast<std::uint8_t>(level * fraction); };
    return {channel(color.r), channel(color.g), channel(color.b)};
}

} // namespace buckshot::render
