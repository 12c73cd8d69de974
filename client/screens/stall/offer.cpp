#include "client/screens/stall/offer.hpp"

#include "common/game/builds/upgrade_text.hpp"

namespace buckshot::app {

Offer describe_offer(const LocalPlayerView& customer, std::size_t index) {
    const Stall& stall = *customer.stall;
    const Build& build = customer.status.build;
    const Upgrade upgrade = stall.offers[index];
    Offer offer{.upgrade = upgrade,
                .price = stall.prices[static_cast<Ware>(index)],
                .level_owned = build.has_fused(upgrade) ? def(upgrade).max_level : build.upgrades[upgrade],
                .owned = build.upgrades[upgrade] > 0 || build.has_fused(upgrade)};
    if (!offer.price) {
        return offer;
    }
    offer.has_coins = *offer.price <= customer.coins;
    offer.needs_slot = stall.needs_slot[index];
    offer.locked = stall.locked[index];
    offer.numbers = next_level_text(customer.base_stats, build, upgrade);
    if (const std::optional<Fusion> fusion = fusion_of(upgrade)) {
        offer.fusion = *fusion;
        offer.pairing =
            build.upgrades[fusion->partner] > 0 ? Pairing::partner_owned : Pairing::partner_missing;
        if (Build after = build; std::ranges::count(after.raise(upgrade), fusion->evolution) > 0) {
            offer.pairing = Pairing::fuses;
        }
    }
    return offer;
}

} // namespace buckshot::app
