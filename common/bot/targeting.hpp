#pragma once

#include "common/bot/perception.hpp"

namespace buckshot {

/// Keeps a bot from overfilling a boss's gauge.
class DamageLimiter {
public:
    /// Learns how far a gauge can leap between two looks.
    void update(const MatchState& match_state);
    /// Whether one more shot at this monster could overfill its gauge.
    [[nodiscard]] bool should_hold_fire(const MatchState& match_state,
                                        const BotPerception::Entity& entity) const;

private:
    int last_gauge_ = 0;
    float max_gauge_step_ = 0;
};

/// The nearest monster that can be hurt from here, counting those that matter more as nearer.
const BotPerception::Entity* choose_target(const BotPerception& perception,
                                           const DamageLimiter& damage_limiter);

/// The nearest pickup that is of use and worth the walk.
const BotPerception::Entity* choose_pickup(const BotPerception& perception);

} // namespace buckshot
