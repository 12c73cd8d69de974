#pragma once

#include "server/sim/core/entity_ref.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// The nearest living player; null if there is none or the run is over.
Player* nearest_player(EntityRef self);
/// Where the nearest living player will be when their screen shows this tick.
std::optional<Vec2> nearest_player_position(EntityRef self);

/// Where the nearest player will be after `lead` more ticks, if they keep going as they are.
std::optional<Vec2> lead_target(EntityRef self, Ticks lead);
/// The unit vector toward `lead_target`, or toward the centre of the world if there is no target.
Vec2 direction_to_target(EntityRef self, Ticks lead = 0);

/// Whether `position` is set and no wall stands between it and the entity.
inline bool has_line_of_sight(EntityRef self, std::optional<Vec2> position) {
    return position && !cast_ray(self.world.terrain, self.position(), *position);
}

/// Whether `position` is set and the entity is within `radius` of it.
inline bool is_within(EntityRef self, std::optional<Vec2> position, float radius) {
    return position && distance(*position, self.position()) < radius;
}

} // namespace buckshot::sim
