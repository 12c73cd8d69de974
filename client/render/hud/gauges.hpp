#pragma once

#include "client/render/core/bars.hpp"

namespace buckshot::render {

/// Draws a player's health bar. If their build lowers their most HP, the rest of the bar is hatched.
void draw_health(Canvas& canvas, Rect rect, const PlayerView& player);

/// Draws one pip per shotgun shell, in rows no wider than `width` that start at `at` or are centred on it.
/// The pips fill up in gold during a reload. A gun that runs hot gets a bar of its heat instead, and so does
/// one with too many shells for two rows.
void draw_ammo(Canvas& canvas, const PlayerView& player, Point at, int width, bool centred);

/// The same from `at`. A charged gun's shells share the width with a bar of its charge.
void draw_ammo_and_charge(Canvas& canvas, const PlayerView& player, Point at, int width);
/// Whether that takes two rows of shells, which are 7 pixels tall. Anything else is 5.
bool has_two_rows(const PlayerView& player, int width);

/// Blue, and white at full charge.
Color charge_color(float charge);
/// From gold to red as the heat rises.
Color heat_color(float heat);

} // namespace buckshot::render
