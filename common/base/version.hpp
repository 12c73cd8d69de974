#pragma once

#include <string_view>

namespace buckshot {

/// The release version, such as "0.1.0". The network protocol is versioned separately.
std::string_view game_version();

} // namespace buckshot
