#pragma once

#include "common/base/time.hpp"
#include "common/game/state/market.hpp"

#include <deque>

namespace buckshot {

/// Holds what a player has asked of the market, and releases one order at a time. Each order must carry the
/// stall's current serial number, which changes when the server fills the previous one.
///
/// An order is for what the player saw when they gave it, and is dropped if an earlier one has changed that.
/// So a purchase behind a reroll buys no stranger, and two presses before the answer reroll or sell once.
class PurchaseQueue {
public:
    /// The server does not answer an order that it refuses, so the queue moves on after this long.
    static constexpr Duration timeout = 1s;

    /// `stall` and `build` are as the player sees them now.
    void add(const Order& order, const Stall& stall, const Build& build) {
        wanted_.push_back({order, terms_of(order, stall, build)});
    }
    /// Returns the order to place now, if any. Drops those that the server would refuse, and everything once
    /// the stall has closed.
    std::optional<Order> next(Instant now, const std::optional<Stall>& stall, int coins, const Build& build);
    /// Whether an order is waiting to be placed, or the last one is waiting for its answer.
    [[nodiscard]] bool busy() const { return !wanted_.empty() || sent_.has_value(); }

private:
    /// What an order trades, and for how much.
    struct Terms {
        std::optional<Upgrade> upgrade;
        std::optional<int> price;

        bool operator==(const Terms&) const = default;
    };
    struct Wanted {
        Order order;
        Terms terms;
    };
    struct Sent {
        std::uint32_t serial = 0;
        Instant when;
    };

    static Terms terms_of(const Order& order, const Stall& stall, const Build& build);

    std::deque<Wanted> wanted_;
    std::optional<Sent> sent_;
};

} // namespace buckshot
