#pragma once

#include <cstdint>

namespace buckshot::ui {

/// Feedback for what the player did in a menu.
enum class UiSound : std::uint8_t { move, confirm, back, error, count };

} // namespace buckshot::ui
