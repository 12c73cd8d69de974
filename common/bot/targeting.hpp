#pragma once

#include "common/bot/perception.hpp"

namespace buckshot {

/// Keeps a bot from overfilling a boss's gauge.
class Restraint {
public:
    /// Learns how far a gauge can leap between two looks.
    void watch(const Situation& situation);
    /// Whether one more shot at this monster could overfill its gauge.
    [[nodiscard]] bool spares(const Situation& situation, const Sight::Monster& monster) const;

private:
    int last_gauge_ = 0;
    float leap_ = 0;
};

/// The nearest monster that can be hurt from here, counting those that matter more as nearer.
const Sight::Monster* choose_target(const Sight& sight, const Restraint& restraint);

/// The nearest pickup that is of use and worth the walk.
const Sight::Monster* choose_pickup(const Sight& sight);

} // namespace buckshot
