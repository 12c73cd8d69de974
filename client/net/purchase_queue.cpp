#include "client/net/purchase_queue.hpp"

namespace buckshot {

std::optional<Ware> PurchaseQueue::next(Instant now, const std::optional<Stall>& stall, int coins) {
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
    const Ware ware = wanted_.front();
    wanted_.pop_front();
    if (!stall->affords(ware, coins)) {
        return std::nullopt;
    }
    sent_ = Sent{stall->serial, now};
    return ware;
}

} // namespace buckshot
