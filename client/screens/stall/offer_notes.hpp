// What an offer's card says, besides its name and price.

#pragma once

#include "client/screens/stall/offer_card.hpp"

namespace buckshot::app {

/// Centred, and with no shadow.
inline ui::TextStyle card_ink(ui::Color color) {
    return {.color = color, .align = ui::Align::centre, .shadow = ui::theme::none};
}

/// The description if it fits, the numbers, and a footer with whatever is most worth knowing.
void draw_offer_notes(ui::Gui& gui, ui::Rect area, const Offer& offer, const CardLook& look);
/// A mark that stands in for the footer on a small card, if that would say anything urgent.
void draw_offer_badge(ui::Gui& gui, ui::Rect badge, const Offer& offer, const CardLook& look);

} // namespace buckshot::app
