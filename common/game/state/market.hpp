#pragma once

#include "common/game/builds/build.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace buckshot {

enum class Ware : std::uint8_t {
    first_offer,
    second_offer,
    third_offer,
    fourth_offer,
    beetle,
    combo,
    ghost,
    recovery,
    resurrection,
    done, ///< Free: the player is ready for the next wave.
    count,
};

inline constexpr std::size_t offer_count = 4;

constexpr bool is_offer(Ware ware) {
    return static_cast<std::size_t>(ware) < offer_count;
}

enum class OrderKind : std::uint8_t {
    buy,
    lock,   ///< Locks an offer, or unlocks it.
    reroll, ///< Replaces every offer that is not locked.
    sell,   ///< Gives up every level of an upgrade, which frees its slot.
    count,
};

struct Order {
    Ware ware = Ware::done; ///< To buy or lock.
    std::uint32_t serial = 0;
    OrderKind kind = OrderKind::buy;
    Upgrade upgrade = Upgrade::multi_shot; ///< To sell.

    bool operator==(const Order&) const = default;
};

/// What the market shows one player in a lull.
struct Stall {
    static constexpr int max_price = 1023;

    std::array<Upgrade, offer_count> offers{};
    /// Nullopt for a ware that is sold out, useless to this player, or not on offer.
    EnumArray<Ware, std::optional<int>> prices;
    /// How many of this player's orders were filled in this run. The next order must carry this number, so
    /// a duplicate or stale order is ignored.
    std::uint32_t serial = 0;
    /// A locked offer stays through rerolls, and is offered again in the next lull.
    std::array<bool, offer_count> locked{};
    /// The offer cannot be bought until the player sells something.
    std::array<bool, offer_count> needs_slot{};
    int rerolls = 0; ///< In this lull. Each makes the next one dearer.

    [[nodiscard]] bool affords(Ware ware, int coins) const {
        return prices[ware] && *prices[ware] <= coins &&
               (!is_offer(ware) || !needs_slot[static_cast<std::size_t>(ware)]);
    }
    [[nodiscard]] int reroll_price() const { return 3 + 2 * rerolls; }
    /// Whether the server would fill the order, apart from its serial number.
    [[nodiscard]] bool accepts(const Order& order, int coins, const Build& build) const;

    bool operator==(const Stall&) const = default;
};

/// The usual price of the next level. Each level adds half of the first level's price.
int price_of(Upgrade upgrade, int levels_owned);

/// What selling an upgrade pays: half the usual price of its levels, or of an evolution's parts.
int sale_price(Upgrade upgrade, int levels_owned);

} // namespace buckshot
