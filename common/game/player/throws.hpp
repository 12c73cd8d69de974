// Where thrown things go, which the server applies and clients draw before it answers.

#pragma once

#include "common/game/builds/skills.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/events.hpp"
#include "common/game/terrain/collision.hpp"

namespace buckshot {

/// How far away the player pointed for a `skill` event, or for the `shot` of a gun that lobs.
inline float reach_of(const Event& event) {
    return static_cast<float>(event.power) * reach_step;
}

/// The point that a `skill` event is aimed at.
inline Vec2 skill_target(const Event& skill) {
    return skills::target_of(skill.position, skill.angle, reach_of(skill));
}

/// Where a keg, a snare or the like comes to rest, if it is thrown at `target`.
inline Vec2 landing_place(TerrainView terrain, Vec2 target) {
    return nearest_clear(terrain, player_bounds.clamp(target));
}

} // namespace buckshot
