#pragma once

#include "common/game/defs/entity_defs.hpp"

namespace buckshot {

/// Whether `type` is a monster or a boss, as opposed to a part, a shot or anything else.
inline bool is_foe(EntityType type) {
    return def(type).entity_class == EntityClass::monster || def(type).entity_class == EntityClass::boss;
}

/// The foe that a part or a shot belongs to. A foe belongs to itself. Several foes fire venom and bolts, so
/// each of those remembers its shooter, and this gives only the usual one.
constexpr EntityType owner_of(EntityType type) {
    using enum EntityType;
    switch (type) {
    case cannon:
    case ball: return cannoneer;
    case rocket:
    case pulsar:
    case gravity_device: return gravitron;
    case neck: return hydra;
    case bolt: return queen;
    case venom: return spitter;
    case banana: return monkey;
    case buckshot: return rival;
    case web: return weaver;
    default: return type;
    }
}

} // namespace buckshot
