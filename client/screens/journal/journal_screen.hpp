#pragma once

#include "client/profile/profile.hpp"
#include "client/screens/core/screen_stack.hpp"

namespace buckshot::app {

/// The monsters and bosses that the player has met, the pieces of builds that they have found, and their
/// totals.
ScreenPtr journal_screen(ScreenStack& stack, const profile::Profile& profile);

} // namespace buckshot::app
