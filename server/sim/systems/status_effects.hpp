#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// A weaker or shorter effect never replaces a stronger one. Only ordinary monsters can be chilled or dazed.
void burn(EntityRef target, int damage, Ticks time, PlayerId source);
void chill(EntityRef target, Ticks time);
/// Gives either or both, for the usual time. If `source` is a witch, they last longer and spread.
void burn_and_chill(EntityRef target, int burn_damage, Ticks chill_time, PlayerId source);
void daze(EntityRef target, Ticks time);
[[nodiscard]] bool is_chilled(EntityRef target);

/// Applies a pellet's fire, frost, daze and knockback to an entity that survived it.
void apply_status(EntityRef target, const Pellet& pellet);
/// Passes the fire and frost of a witch's pellet from an entity that it has killed to the neighbours.
void spread_status_from_corpse(EntityRef corpse, const Pellet& pellet);
/// Deals burn damage, spreads a witch's burns and chills, counts down burns, chills and dazes, and updates
/// their flags. Slow ground puts out a burn.
void tick_status_effects(World& world, Events& events);

} // namespace buckshot::sim
