#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Decides when the companion speaks, and of what. Clients choose the words.
struct Chatter {
    std::optional<Topic> greeting; ///< Comes before anything else.
    Ticks silence = 0;
    ByEnum<Topic, Ticks> stale_for; ///< Until each may come up again.

    /// Call it every tick, with the player whom she follows.
    void advance(Self self, const Player& leader);
    void say(Self self, Topic topic);
    bool operator==(const Chatter&) const = default;
};

} // namespace buckshot::sim
