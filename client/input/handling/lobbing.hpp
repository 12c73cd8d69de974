#pragma once

#include "client/view/view.hpp"

namespace buckshot::input {

// Help with whatever a local `player` lobs over walls: a mortar's shell, snares, a keg or a hex.

/// Whether the player has anything to lob, now or in a moment.
bool can_lob(const LocalPlayerView& player);

/// How far to lob for a device that gives only a direction: to where the best monster along `aim` will be, or
/// else `preferred`. The best is nearest both to the line of the aim and to `preferred`.
float reach_to_target(const View& view, Angle aim, float preferred, LocalIndex player = 0);

/// Whether a mortar's shell would burst near a monster.
bool lob_would_hit(const View& view, Angle aim, float reach, LocalIndex player = 0);

} // namespace buckshot::input
