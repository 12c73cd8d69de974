#pragma once

#include "common/base/time.hpp"
#include "common/game/state/market.hpp"

#include <deque>

namespace buckshot {

/// Holds the wares that a player has picked, and releases one order at a time. Each order must carry the
/// stall's current serial number, which changes when the server fills the previous one.
class PurchaseQueue {
public:
    /// The server does not answer an order that it refuses, so the queue moves on after this long.
    static constexpr Duration timeout = 1s;

    void add(Ware ware) { wanted_.push_back(ware); }
    /// Returns the ware to order now, if any. Drops wares that the player can no longer afford, and
    /// everything once the stall has closed.
    std::optional<Ware> next(Instant now, const std::optional<Stall>& stall, int coins);
    /// Whether a ware is waiting to be ordered, or the last order is waiting for its answer.
    [[nodiscard]] bool busy() const { return !wanted_.empty() || sent_.has_value(); }

private:
    struct Sent {
        std::uint32_t serial = 0;
        Instant when;
    };

    std::deque<Ware> wanted_;
    std::optional<Sent> sent_;
};

} // namespace buckshot
