#pragma once

#include "client/net/game_client.hpp"
#include "client/screens/core/screen_stack.hpp"

namespace buckshot::app {

/// A local player's build, where the pause menu has no room for it.
ScreenPtr build_screen(ScreenStack& stack, const GameClient& client, PlayerId player);
/// A local player's summary in full. It is empty until the run has ended.
ScreenPtr summary_screen(ScreenStack& stack, const GameClient& client, PlayerId player);

} // namespace buckshot::app
