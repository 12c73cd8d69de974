#pragma once

#include "server/sim/bosses/bullet_patterns.hpp"

namespace buckshot::sim {

/// One of the Queen's playing-card guards. It holds the position that she assigns until she orders a charge.
struct CardGuard {
    static constexpr int deck_size = 52;

    std::uint8_t card = 0;
    std::optional<Vec2> post; ///< The assigned position.
    AttackCycle cycle;
    std::optional<Ticks> ticks_since_charge_order; ///< Empty until the charge is ordered.

    void on_spawn(EntityRef self);
    void think(EntityRef self);
    [[nodiscard]] std::uint8_t variant() const { return card; }
    bool operator==(const CardGuard&) const = default;

private:
    void stand_guard(EntityRef self);
    void charge(EntityRef self);
};

} // namespace buckshot::sim
