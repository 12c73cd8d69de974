#pragma once

#include "client/input/controls.hpp"
#include "client/render/core/render_options.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

/// The options that come from the settings, each player's device and the session, which there must be.
render::RenderOptions render_options(const profile::Settings& settings, const input::Controls& controls,
                                     const input::InputFrames& frames, const SessionManager& sessions);

} // namespace buckshot::app
