#include "common/game/state/market.hpp"

#include <algorithm>

namespace buckshot {
namespace {

int price_of_levels(Upgrade upgrade, int levels) {
    int total = 0;
    for (int level = 0; level < levels; ++level) {
        total += price_of(upgrade, level);
    }
    return total;
}

} // namespace

bool Stall::accepts(const Order& order, int coins, const Build& build) const {
    switch (order.kind) {
    case OrderKind::buy: return affords(order.ware, coins);
    case OrderKind::lock: return is_offer(order.ware) && prices[order.ware];
    case OrderKind::reroll:
        return reroll_price() <= std::min(coins, max_price) && std::ranges::count(locked, false) > 0;
    case OrderKind::sell: return build.upgrades[order.upgrade] > 0;
    case OrderKind::count: break;
    }
    return false;
}

int price_of(Upgrade upgrade, int levels_owned) {
    return def(upgrade).price * (2 + levels_owned) / 2;
}

int sale_price(Upgrade upgrade, int levels_owned) {
    int paid = price_of_levels(upgrade, levels_owned);
    if (const auto& parts = def(upgrade).parts; parts && levels_owned > 0) {
        for (const Upgrade part : *parts) {
            paid += price_of_levels(part, def(part).max_level);
        }
    }
    return paid / 2;
}

} // namespace buckshot
