#pragma once

#include "client/screens/market/sofa_layout.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {

/// What one player's device is doing at their stall.
struct StallControls {
    StallState state;
    bool on_road = false; ///< The cursor is up on the player's vote between roads, and not on a ware.
    std::string confirm;  ///< The labels of their controls. Empty for one that they do not have.
    std::string back;
    bool by_touch = false;
    bool unplugged = false;
};

/// Draws one local player's stall in their colour. Its shutter is down once they have finished.
void draw_sofa_stall(ui::Gui& gui, const View& view, const LocalPlayerView& customer,
                     const SofaStallLayout& layout, const StallControls& controls);
/// The merchant's own stall, in the corner that no player has.
void draw_merchants_booth(ui::Gui& gui, ui::Rect booth, gfx::MerchantPose pose);

} // namespace buckshot::app
