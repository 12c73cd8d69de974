#pragma once

#include "client/view/view.hpp"

namespace buckshot::audio {

/// The name of the tune that suits a run as it stands, or nothing where silence does.
std::optional<std::string_view> tune_for(const View& view);

} // namespace buckshot::audio
