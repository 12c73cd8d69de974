#pragma once

#include <string_view>

namespace buckshot {

/// The release, such as "0.1.0". The protocol has a number of its own.
std::string_view game_version();

} // namespace buckshot
