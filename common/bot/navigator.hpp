#pragma once

#include "common/bot/perception.hpp"
#include "common/game/terrain/flow_field.hpp"

namespace buckshot {

/// Finds a bot's way. It walks straight where it can, and otherwise follows a flow field to its goal, which
/// may lead through a wall that is quicker to shoot down than to walk round.
class Navigator {
public:
    /// Call before each decision.
    void begin_decision();

    /// The unit vector along the way to `goal`.
    Vec2 direction_to(const BotPerception& perception, Vec2 goal);

    /// The breakable tile that is just ahead on the way that was last asked for, in this decision.
    [[nodiscard]] std::optional<TilePos> obstacle() const { return obstacle_; }

private:
    FlowField field_;
    TilePos goal_;
    int field_age_ = 0; ///< In decisions.
    std::optional<TilePos> obstacle_;
};

/// Whether a player can walk straight from `from` to `to`.
bool can_walk_straight(TerrainView terrain, Vec2 from, Vec2 to);

} // namespace buckshot
