#include "client/screens/market/market_visit.hpp"

namespace buckshot::app {

bool PressGuard::blocks(Instant now, bool pressed) {
    if (last_press_ && now - *last_press_ >= idle_time) {
        last_press_.reset();
    }
    if (last_press_ && pressed) {
        last_press_ = now;
    }
    return last_press_.has_value();
}

int MarketVisit::drop_left(Instant now, int height) const {
    const float fraction = std::max(0.0F, 1 - Seconds(now - opened_) / 220ms);
    return static_cast<int>(fraction * fraction * static_cast<float>(height));
}

gfx::MerchantPose MarketVisit::merchant_pose(Instant now) const {
    using gfx::MerchantPose;
    if (last_purchase_ && now - *last_purchase_ < 700ms) {
        return MerchantPose::paid;
    }
    const Duration age = now - opened_;
    if (age % 2700ms > 2550ms) {
        return MerchantPose::blinking;
    }
    return age % 1100ms < 550ms ? MerchantPose::idle : MerchantPose::breathing;
}

} // namespace buckshot::app
