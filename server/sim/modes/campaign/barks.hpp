#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Decides when the companion says a short line (a bark), and on what topic. Clients choose the words.
struct BarkSelector {
    std::optional<BarkTopic> greeting;    ///< If set, is said before any other topic.
    Ticks silence = 0;                    ///< Ticks since the last bark.
    EnumArray<BarkTopic, Ticks> cooldown; ///< Ticks until each topic can be used again.

    /// Call every tick, with the player whom the companion follows.
    void update(EntityRef self, const Player& leader);
    void say(EntityRef self, BarkTopic topic);
    bool operator==(const BarkSelector&) const = default;
};

} // namespace buckshot::sim
