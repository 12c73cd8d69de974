#pragma once

#include "client/screens/stall/offer.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

enum class CardShape : std::uint8_t {
    upright, ///< For cards side by side.
    strip,   ///< For cards one under another.
    small,   ///< Leaves the numbers and the hint to the stall's caption.
};

struct CardLook {
    CardShape shape = CardShape::upright;
    bool focused = false;
    bool locking = false;    ///< A press would lock or unlock it.
    bool awaits_tap = false; ///< A finger has picked it, and another tap buys it.
};

/// It leaves out the upgrade's description if there is no room for it.
void draw_offer_card(ui::Gui& gui, const Offer& offer, ui::Rect card, const CardLook& look);

} // namespace buckshot::app
