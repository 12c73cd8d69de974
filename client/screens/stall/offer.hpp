#pragma once

#include "client/view/view.hpp"

namespace buckshot::app {

/// How near a purchase is to an evolution.
enum class Pairing : std::uint8_t { none, partner_missing, partner_owned, fuses };

/// All that the market tells a player about one of their offers.
struct Offer {
    Upgrade upgrade = Upgrade::multi_shot;
    std::optional<int> price; ///< Empty once it is no longer for sale.
    int level_owned = 0;
    bool owned = false; ///< Also as a part of an evolution.
    bool has_coins = false;
    bool needs_slot = false;
    bool locked = false;
    Pairing pairing = Pairing::none;
    Fusion fusion;       ///< Unless `pairing` is none.
    std::string numbers; ///< Before and after. Empty without a price.

    [[nodiscard]] bool can_buy() const { return has_coins && !needs_slot; }
};

/// `customer` must have a stall.
Offer describe_offer(const LocalPlayerView& customer, std::size_t index);

} // namespace buckshot::app
