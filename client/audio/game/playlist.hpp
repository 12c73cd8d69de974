#pragma once

#include "client/view/view.hpp"

namespace buckshot::audio {

/// The name of the tune for the run's current state, or nothing if no music should play.
std::optional<std::string_view> tune_for(const View& view);

} // namespace buckshot::audio
