#pragma once

#include "common/game/state/market.hpp"

namespace buckshot {

/// What a bot buys next: mending if it must, then the dearest upgrade that it can pay for.
inline Ware choose_ware(const Stall& stall, int coins, int hp) {
    constexpr int desperate_hp = 45;
    constexpr int bruised_hp = 65;
    if (hp < desperate_hp && stall.affords(Ware::beetle, coins)) {
        return Ware::beetle;
    }
    Ware best = Ware::done;
    for (const Ware ware : {Ware::first_offer, Ware::second_offer, Ware::third_offer, Ware::resurrection}) {
        best = stall.affords(ware, coins) && stall.prices[ware] > stall.prices[best] ? ware : best;
    }
    return best == Ware::done && hp < bruised_hp && stall.affords(Ware::beetle, coins) ? Ware::beetle : best;
}

} // namespace buckshot
