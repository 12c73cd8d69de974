#pragma once

#include "tests/support/lan.hpp"

namespace buckshot::test {

/// Breaks or cracks every breakable tile and scorches some of the grass, as of the next tick. That is more
/// changes than one message holds.
void scar_level(sim::World& world);

/// Replaces every powder keg with grass, as of the next tick.
void remove_kegs(sim::World& world);

/// Call after every tick. Puts back the broken walls and kegs every two seconds, so that a crowd never runs
/// out.
void keep_walls_standing(sim::World& world);

/// Whether a guest's screen shows the level and all of the changes that the world has now.
bool shows_terrain_of(const Guest& guest, const sim::World& world);

/// How many tiles the world's last tick broke, set alight or blew up.
int tiles_just_broken(const sim::World& world);

} // namespace buckshot::test
