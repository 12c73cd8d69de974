#pragma once

#include "client/view/view.hpp"
#include "server/sim/core/world.hpp"

#include <deque>

namespace buckshot::test {

/// Compares what a client draws with where the server had each entity at the tick being drawn.
class Accuracy {
public:
    static constexpr float near_radius = 300;

    /// Call after every tick.
    void record(const sim::World& world);
    /// Call after every frame. The client must not shoot, because hit prediction hides entities early.
    void compare(const View& view);

    /// The 99th percentile of position error: within `near_radius` of the player, beyond it, and overall.
    [[nodiscard]] float near_p99() const { return p99(1, 0); }
    [[nodiscard]] float far_p99() const { return p99(0, 1); }
    [[nodiscard]] float p99() const { return p99(1, 1); }
    /// The fraction of entities in view, and out of the ground, that were not drawn.
    [[nodiscard]] double missing() const {
        return static_cast<double>(missing_) / static_cast<double>(in_view_);
    }
    [[nodiscard]] double mean_in_view() const {
        return static_cast<double>(in_view_) / static_cast<double>(frames_);
    }
    [[nodiscard]] double mean_speed() const { return speed_sum_ / static_cast<double>(in_view_); }

private:
    static constexpr float bucket_size = 0.05F;
    using Histogram = std::array<std::uint64_t, 2000>;

    [[nodiscard]] float p99(std::uint64_t near_weight, std::uint64_t far_weight) const;

    std::deque<Entities> history_;
    Tick newest_ = 0;
    Histogram near_{};
    Histogram far_{};
    std::uint64_t frames_ = 0;
    std::uint64_t in_view_ = 0;
    std::uint64_t missing_ = 0;
    double speed_sum_ = 0;
};

} // namespace buckshot::test
