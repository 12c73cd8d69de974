#pragma once

#include "client/screens/choice/choices.hpp"

namespace buckshot::app {

/// Fills the screen with the local players' Choices, and answers them. One player gets three cards, and
/// several get a list each, with a cursor of their own. The mouse and the touch screen are the first
/// player's. Returns true if the MENU button is pressed.
bool show_choice_cards(Choices& choices, GameClient& client, const input::Controls& controls,
                       const input::InputFrames& frames, ui::Gui& gui);

} // namespace buckshot::app
