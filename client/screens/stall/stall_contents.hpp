#pragma once

#include "client/screens/stall/offer_card.hpp"
#include "client/screens/stall/shopper.hpp"

namespace buckshot::app {

struct StallLook {
    CardShape cards = CardShape::upright;
    bool full_tiles = true; ///< The fixed wares have their titles.
    bool shows_cursor = true;
    bool awaits_tap = false;  ///< See `CardLook`. It is for the offer under the cursor.
    ui::Rect evolution_plate; ///< Where a new evolution is shown.
};

/// Draws whatever is at each of `places`. `customer` must have a stall.
void draw_stall_contents(ui::Gui& gui, const LocalPlayerView& customer, const Places& places,
                         const StallState& state, const StallLook& look);

} // namespace buckshot::app
