#pragma once

#include "client/gfx/sprite_sheet.hpp"

namespace buckshot::gfx {

/// The most room that a hat's picture takes, about its origin.
inline constexpr Rect hat_area{-6, -3, 12, 6};

/// The hat that goes with `player_color(color_index)`, in that colour and with no outline. Each hat has a
/// silhouette of its own.
const Bitmap& hat_picture(int color_index);

/// `sheet` in a player's colour, with the cap that is drawn in `team_color_keys` replaced by their hat.
SpriteSheet with_hat(const SpriteSheet& sheet, int color_index);

} // namespace buckshot::gfx
