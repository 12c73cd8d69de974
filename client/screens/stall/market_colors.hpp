#pragma once

#include "client/ui/theme.hpp"

namespace buckshot::app::market_colors {

inline constexpr ui::Color dark = ui::Color::hex(0x1E120C);
inline constexpr ui::Color wall = ui::Color::hex(0x342016);
inline constexpr ui::Color plank = ui::Color::hex(0x5E3A1E);
inline constexpr ui::Color lit = ui::Color::hex(0x9A6430);
inline constexpr ui::Color edge = ui::Color::hex(0xC89050);
inline constexpr ui::Color paper = ui::Color::hex(0xF4E4BC);
inline constexpr ui::Color paper_shade = ui::Color::hex(0xD4B880);
inline constexpr ui::Color cloth = ui::Color::hex(0xB82C30);
inline constexpr ui::Color coin = ui::Color::hex(0xFFD83A);
/// Marks whatever is locked.
inline constexpr ui::Color steel = ui::Color::hex(0x9CD4F0);

} // namespace buckshot::app::market_colors
