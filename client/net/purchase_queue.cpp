#include "client/net/purchase_queue.hpp"

namespace buckshot {

PurchaseQueue::Terms PurchaseQueue::terms_of(const Order& order, const Stall& stall, const Build& build) {
    if (order.kind == OrderKind::reroll) {
        return {.price = stall.reroll_price()}; // It rises with each reroll.
    }
    if (order.kind == OrderKind::sell) {
        return {order.upgrade, sale_price(order.upgrade, build.upgrades[order.upgrade])};
    }
    if (is_offer(order.ware)) {
        return {stall.offers[static_cast<std::size_t>(order.ware)], stall.prices[order.ware]};
    }
    return {};
}

std::optional<Order> PurchaseQueue::next(Instant now, const std::optional<Stall>& stall, int coins,
                                         const Build& build) {
    if (!stall) {
        *this = {};
        return std::nullopt;
    }
    if (sent_ && (sent_->serial != stall->serial || now - sent_->when >= timeout)) {
        sent_.reset();
    }
    if (wanted_.empty() || sent_) {
        return std::nullopt;
    }
    const auto [order, terms] = wanted_.front();
    wanted_.pop_front();
    if (terms != terms_of(order, *stall, build) || !stall->accepts(order, coins, build)) {
        return std::nullopt;
    }
    sent_ = Sent{stall->serial, now};
    return order;
}

} // namespace buckshot
