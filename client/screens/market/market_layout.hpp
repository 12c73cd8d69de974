#pragma once

#include "client/screens/stall/market_colors.hpp"
#include "client/screens/stall/shopper.hpp"

namespace buckshot::app {

/// The rectangles that make up the market stall.
struct MarketLayout {
    ui::Rect whole;
    ui::Rect awning;
    ui::Rect booth;  ///< Where the merchant stands. It has no width on a small screen.
    ui::Rect cards;  ///< Side by side, or one under another on a narrow screen.
    ui::Rect locks;  ///< Under the cards. It has no height unless the screen is a tall desktop's.
    ui::Rect tools;  ///< The shelf and the reroll.
    ui::Rect middle; ///< The three above together, for whatever takes their place.
    ui::Rect counter;
    ui::Rect wares;
    ui::Rect description;
    ui::Rect
        buttons; ///< On the counter, or on a landscape phone under the stall, either side of the dialogue.
};

/// Fits the stall between the HUD at the top of the screen and the dialogue box at the bottom.
MarketLayout market_layout(const ui::Gui& gui);

/// Where everything is that the cursor can be on, apart from DONE. `customer` must have a stall.
Places market_places(const ui::Gui& gui, const MarketLayout& layout, const LocalPlayerView& customer,
                     const StallState& state);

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
