#pragma once

#include "common/game/monster_kinds.hpp"
#include "common/game/rules.hpp"
#include "common/math/angle.hpp"

#include <optional>

namespace buckshot::sim {

/// What a monster knows when it decides where to go.
struct Senses {
    MonsterId id = 0;
    Tick tick = 0;
    Vec2 position;
    float radius = 0;
    std::optional<Vec2> prey; ///< The nearest standing player.
};

/// Returns the way that a monster wants to go, as a share of its full speed.
using Behaviour = Vec2 (*)(const Senses&);

Vec2 steer_spider(const Senses& senses);
Vec2 steer_spiderling(const Senses& senses);

constexpr Behaviour behaviour_of(MonsterKind kind) {
    constexpr auto behaviours = std::to_array<Behaviour>({steer_spider, steer_spider, steer_spiderling});
    static_assert(behaviours.size() == monster_kinds.size());
    return behaviours[static_cast<std::size_t>(kind)];
}

} // namespace buckshot::sim
