#pragma once

#include "client/ui/gui.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

// How the market's fixed wares and its prices are drawn. A `customer` must have a stall.

/// A ware that is in every lull's market, unlike an upgrade.
struct FixedWare {
    Ware ware;
    gfx::Icon icon;
    std::string_view title;
    std::string_view summary; ///< Shown on the tile, since a finger cannot hover to read `description`.
    std::string_view description;
    std::string_view unavailable_text; ///< Shown instead of the price when the ware is not for sale.
};

/// The fixed wares that `stall` shows. The resurrection is among them only while it is for sale.
std::span<const FixedWare> fixed_wares_of(const Stall& stall);
/// The width of the longest description of any ware.
int widest_description(const ui::Font& font);

/// The blank tile of a fixed ware or a tool.
void draw_ware_tile(ui::DrawList& draw, ui::Rect tile, bool focused);
/// A fixed ware's picture, title, price and summary.
void draw_fixed_ware(ui::Gui& gui, const LocalPlayerView& customer, const FixedWare& ware, ui::Rect tile,
                     bool focused);
/// Only its picture and price.
void draw_small_fixed_ware(ui::Gui& gui, const LocalPlayerView& customer, const FixedWare& ware,
                           ui::Rect tile, bool focused);

/// A coin's picture and a number, at the left of `rect`.
void draw_price(ui::Gui& gui, ui::Rect rect, int price, bool affordable, int size);
/// The same with a coin as small as a letter. Returns the width that it took.
int draw_small_price(ui::Gui& gui, ui::Rect rect, int price, bool affordable);
int small_price_width(const ui::Font& font, int price);

} // namespace buckshot::app
