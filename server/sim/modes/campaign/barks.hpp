#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Decides when the companion speaks, and of what. Clients choose the words.
struct BarkSelector {
    std::optional<BarkTopic> greeting; ///< Comes before anything else.
    Ticks silence = 0;
    EnumArray<BarkTopic, Ticks> cooldown; ///< Until each may come up again.

    /// Call it every tick, with the player whom she follows.
    void update(EntityRef self, const Player& leader);
    void say(EntityRef self, BarkTopic topic);
    bool operator==(const BarkSelector&) const = default;
};

} // namespace buckshot::sim
