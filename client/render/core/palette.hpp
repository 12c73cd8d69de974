#pragma once

#include "client/gfx/canvas.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

inline constexpr Color danger_color = Color::hex(0xFF5A48);
inline constexpr Color healthy_color = Color::hex(0x8CDC50);
inline constexpr Color gold_color = Color::hex(0xFFD84A);
/// The colour of spiders' eyes. Pixels of this colour blink, and show through trees.
inline constexpr Color eye_color = Color::hex(0xFF2A2A);

} // namespace buckshot::render
