#pragma once

#include "client/screens/stall/shopper.hpp"

namespace buckshot::app {

/// The rectangles that make up one player's stall, in a market for several players.
struct SofaStallLayout {
    ui::Rect whole;
    ui::Rect awning;
    ui::Rect cards;
    ui::Rect tools; ///< The shelf, the lock and the reroll. It has no height on a small screen.
    ui::Rect counter;
    ui::Rect wares;          ///< The fixed wares and DONE.
    ui::Rect caption;        ///< The name and description of the ware under the cursor, and the prompts.
    bool full_cards = false; ///< The cards are one under another, with their numbers.
    int ware_rows = 1;
    int ware_gap = 1;
    int min_target = 0;
};

/// The market for two to four players at one machine. A part that has no room has no width.
struct SofaMarketLayout {
    std::vector<SofaStallLayout> stalls; ///< One for each of `View::local_players`.
    ui::Rect backdrop;                   ///< Hides the HUD's counters, if the stalls need their room.
    ui::Rect booth;                      ///< The corner that three players leave to the merchant.
    ui::Rect merchant;                   ///< His place otherwise.
    ui::Rect sign;
    ui::Rect notice; ///< How the vote between roads stands, or else that the objective failed.
    ui::Rect clock;
    ui::Rect lives;
    ui::Rect ready; ///< Who has finished shopping.
    ui::Rect menu_button;
    ui::Rect chat;
    bool chat_covers_dialogue = false;
};

/// Two stalls stand side by side, and more take their players' corners of the HUD. On a narrow screen they go
/// one under another. The dialogue box keeps its place at the bottom. Only the first player's stall is made
/// large enough for a finger.
SofaMarketLayout sofa_market_layout(const ui::Gui& gui, const View& view, bool with_menu_button);

/// Where everything is that the cursor can be on, from the top. `customer` must have a stall.
Places sofa_places(const SofaStallLayout& layout, const LocalPlayerView& customer, const StallState& state);

} // namespace buckshot::app
