#pragma once

#include "common/game/state/market.hpp"

namespace buckshot {

/// What a bot buys next: healing if its HP is critical, otherwise the most expensive upgrade or resurrection
/// that it can afford, otherwise healing if its HP is low.
inline Ware choose_ware(const Stall& stall, int coins, int hp) {
    constexpr int critical_hp = 45;
    constexpr int wounded_hp = 65;
    if (hp < critical_hp && stall.affords(Ware::beetle, coins)) {
        return Ware::beetle;
    }
    Ware best = Ware::done;
    for (const Ware ware : {Ware::first_offer, Ware::second_offer, Ware::third_offer, Ware::resurrection}) {
        best = stall.affords(ware, coins) && stall.prices[ware] > stall.prices[best] ? ware : best;
    }
    return best == Ware::done && hp < wounded_hp && stall.affords(Ware::beetle, coins) ? Ware::beetle : best;
}

} // namespace buckshot
