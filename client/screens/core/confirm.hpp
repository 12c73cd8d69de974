#pragma once

#include "client/screens/core/screen_stack.hpp"

namespace buckshot::app {

/// Opens with the focus on CANCEL, so that one press too many does no harm.
ScreenPtr confirm_screen(ScreenStack& stack, const route::Confirm& question);

} // namespace buckshot::app
