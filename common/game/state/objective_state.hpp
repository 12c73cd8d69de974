#pragma once

#include "common/math/vec2.hpp"

#include <cstdint>
#include <vector>

namespace buckshot {

enum class Objective : std::uint8_t { nests, rescue, escort, beacon, hunt, keg, count };

enum class ObjectiveStatus : std::uint8_t { active, done, failed, count };

/// A place that an objective sends the players to.
struct ObjectiveMarker {
    static constexpr int max_seconds = 63;

    std::int32_t x = 0;
    std::int32_t y = 0;
    /// If above 0, the time until the villager who is here is lost.
    int seconds_left = 0;
    /// Where the cart or the keg has to go, while the players are needed at the cart or the keg itself.
    bool destination = false;

    [[nodiscard]] Vec2 position() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    bool operator==(const ObjectiveMarker&) const = default;
};

/// The replicated state of a wave's objective.
struct ObjectiveState {
    static constexpr std::size_t max_markers = 4;
    /// The `goal` of an objective whose progress is a percentage.
    static constexpr int percent = 100;

    Objective objective = Objective::nests;
    ObjectiveStatus status = ObjectiveStatus::active;
    int progress = 0;
    int goal = 1;         ///< A number of things, or `percent`.
    bool blocked = false; ///< Something is in the cart's way.
    std::vector<ObjectiveMarker> markers;

    bool operator==(const ObjectiveState&) const = default;
};

struct ObjectiveResult {
    Objective objective = Objective::nests;
    bool done = false;

    bool operator==(const ObjectiveResult&) const = default;
};

} // namespace buckshot
