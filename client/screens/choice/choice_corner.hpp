#pragma once

#include "client/screens/choice/choices.hpp"

namespace buckshot::app {

/// Adds an overlay for each local player's Choice, and answers it if they press a card action.
void show_choice_corners(Choices& choices, GameClient& client, const input::Controls& controls,
                         const input::InputFrames& frames, ui::Gui& gui);

/// Where the first player's answers can be clicked, if the overlays' layout has put their corner at `panel`
/// on the menus' canvas. `art_pixel` is the size of that canvas's pixels in window coordinates.
input::CardAreas corner_card_areas(const ui::Gui& gui, std::optional<ui::Rect> panel, const View* view,
                                   float art_pixel);

} // namespace buckshot::app
