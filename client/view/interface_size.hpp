#pragma once

#include <cstdint>

namespace buckshot {

/// How large the player wants the HUD, or text, relative to the world's pixels.
enum class InterfaceSize : std::uint8_t { small, normal, large, count };

} // namespace buckshot
