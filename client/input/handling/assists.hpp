#pragma once

#include "client/view/view.hpp"

namespace buckshot::input {

// Help with shooting. Each changes only the input that is sent, and uses only what the player is shown.
// A target is a monster that the local `player`'s pellets can reach and hurt, with no wall in between unless
// the gun lobs.

/// `aim`, turned toward a target that it nearly points at. `strength`, from 0 to 1, sets how nearly.
Angle assisted_aim(const View& view, Angle aim, float strength, LocalIndex player = 0);

/// Whether a shot along `aim` has a target in its spread. A charged gun's spread is as tight as it is now, so
/// this turns false just before more charge would miss.
bool aims_at_target(const View& view, Angle aim, int choke, LocalIndex player = 0);

/// Whether the player carries the keg of an objective or is about to, so that firing might throw it.
bool might_throw_keg(const View& view, LocalIndex player = 0);

} // namespace buckshot::input
