#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The colours of the market.
namespace market_colors {

inline constexpr ui::Color dark = ui::Color::hex(0x1E120C);
inline constexpr ui::Color wall = ui::Color::hex(0x342016);
inline constexpr ui::Color plank = ui::Color::hex(0x5E3A1E);
inline constexpr ui::Color lit = ui::Color::hex(0x9A6430);
inline constexpr ui::Color edge = ui::Color::hex(0xC89050);
inline constexpr ui::Color paper = ui::Color::hex(0xF4E4BC);
inline constexpr ui::Color paper_shade = ui::Color::hex(0xD4B880);
inline constexpr ui::Color cloth = ui::Color::hex(0xB82C30);
inline constexpr ui::Color coin = ui::Color::hex(0xFFD83A);

} // namespace market_colors

/// The rectangles that make up the market stall.
struct MarketLayout {
    ui::Rect whole;
    ui::Rect awning;
    ui::Rect booth; ///< Where the merchant stands.
    ui::Rect cards; ///< Side by side, or one under another on a narrow screen.
    ui::Rect shelf; ///< Shows the upgrades that the player owns. It has no height on a small screen.
    ui::Rect counter;
    ui::Rect wares;
    ui::Rect description;
    ui::Rect
        buttons; ///< On the counter, or on a landscape phone under the stall, either side of the dialogue.
};

/// Fits the stall between the HUD at the top of the screen and the dialogue box at the bottom.
MarketLayout market_layout(const ui::Gui& gui);

/// Upright boards, each `pitch` wide.
void draw_planks(ui::DrawList& draw, ui::Rect rect, int pitch, ui::Color face, ui::Color seam);
void draw_post(ui::DrawList& draw, ui::Rect post);
/// Striped cloth with a scalloped hem.
void draw_awning(ui::DrawList& draw, ui::Rect rect, int stripes, ui::Color first, ui::Color second);
/// `lip` is the thickness of its top.
void draw_counter(ui::DrawList& draw, ui::Rect counter, int lip);
/// Draws the empty stall: its wall, counter, posts and awning.
void draw_stall(ui::Gui& gui, const MarketLayout& layout);
/// Draws a sign on the awning. Returns the rectangle inside its border.
ui::Rect draw_signboard(ui::DrawList& draw, ui::Rect board);

} // namespace buckshot::app
