#pragma once

#include "common/game/defs/upgrades.hpp"

namespace buckshot {

enum class Ware : std::uint8_t {
    first_offer,
    second_offer,
    third_offer,
    beetle,
    combo,
    ghost,
    recovery,
    resurrection,
    done, ///< Free: the player is ready for the next wave.
    count,
};

inline constexpr std::size_t offer_count = 3;

/// What the market shows one player in a lull.
struct Stall {
    static constexpr int max_price = 1023;

    std::array<Upgrade, offer_count> offers{};
    /// Nullopt for a ware that is sold out, useless to this player, or not on offer.
    EnumArray<Ware, std::optional<int>> prices;
    /// How many of this player's orders were filled in this run. The next order must carry this number, so
    /// a duplicate or stale order is ignored.
    std::uint32_t serial = 0;

    [[nodiscard]] bool affords(Ware ware, int coins) const { return prices[ware] && *prices[ware] <= coins; }
    bool operator==(const Stall&) const = default;
};

struct Order {
    Ware ware = Ware::done;
    std::uint32_t serial = 0;

    bool operator==(const Order&) const = default;
};

} // namespace buckshot
