#pragma once

#include "client/ui/gui.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

// How the market's wares are named and drawn. A `customer` must have a stall.

/// The id of each ware's widget.
inline constexpr EnumArray<Ware, std::string_view> ware_ids{
    {"offer_1", "offer_2", "offer_3", "beetle", "combo", "ghost", "recovery", "resurrection", "done"}};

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
/// The width of the longest description of any upgrade or fixed ware.
int widest_description(const ui::Font& font);
/// The width of the longest title of any upgrade.
int widest_upgrade_title(const ui::Font& font);

enum class CardShape : std::uint8_t {
    upright, ///< For cards side by side.
    strip,   ///< For cards one under another.
};

/// The card of the `index`th upgrade on offer, with its description.
void draw_card(ui::Gui& gui, const LocalPlayerView& customer, std::size_t index, ui::Rect card, bool focused,
               CardShape shape);
/// The same card without its description. It leaves out the title too if it has no room for it.
void draw_small_card(ui::Gui& gui, const LocalPlayerView& customer, std::size_t index, ui::Rect card,
                     bool focused);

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
/// An upgrade that the player owns, with its level, standing at the bottom left of `rect`.
void draw_owned_upgrade(ui::DrawList& draw, ui::Rect rect, Upgrade upgrade, int level);

} // namespace buckshot::app
