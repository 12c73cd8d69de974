#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// The banana peels that this machine's players can slip on. A peel lies still, so its place on the screen is
/// its place on the server, and a slip can be predicted. That is wrong only if a player elsewhere has just
/// used the peel up.
class PredictedPeels {
public:
    /// Takes the peels from the entities that are on the screen.
    void see(std::span<const EntityView> entities);
    /// Uses up any peel that `player` runs over. Returns the way that they slip, if they do.
    std::optional<Angle> touch(const PredictedPlayer& player, Vec2 recent_velocity);

private:
    struct Peel {
        EntityId id = 0;
        Vec2 position;
        bool used = false; ///< It stays on the screen until the server has removed it.
    };

    std::vector<Peel> peels_;
};

} // namespace buckshot
