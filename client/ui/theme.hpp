#pragma once

#include "client/gfx/text/font.hpp"

namespace buckshot::ui {

using gfx::Align;
using gfx::Color;
using gfx::Font;
using gfx::Point;
using gfx::Rect;
using gfx::TextStyle;

/// The colours of every menu.
namespace theme {

inline constexpr Color text = gfx::text_color;
inline constexpr Color bright = Color::hex(0xFFFBE0);
inline constexpr Color dim = Color::hex(0x86A56E);
inline constexpr Color accent = Color::hex(0xFFB13B);
inline constexpr Color good = Color::hex(0x7FDC5A);
inline constexpr Color bad = Color::hex(0xFF5E72);
inline constexpr Color black = gfx::text_shadow;
inline constexpr Color panel = Color::hex(0x0C1912);
inline constexpr Color stripe = Color::hex(0x13251A);
inline constexpr Color highlight = Color::hex(0x24452A);
inline constexpr Color border = Color::hex(0x47743A);
/// Darkens the world behind a panel.
inline constexpr Color shade = black.faded(0.45F);
inline constexpr Color none{0, 0, 0, 0};

} // namespace theme

} // namespace buckshot::ui
