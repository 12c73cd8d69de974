#pragma once

#include "common/bot/perception.hpp"
#include "common/math/random.hpp"

namespace buckshot {

/// Decides a bot's build. It finishes what it has begun and goes for evolutions. Among the rest it follows a
/// taste that comes from its seed, so that two bots build differently.
class BotShopper {
public:
    explicit BotShopper(Seed seed) : seed_(seed) {}

    /// What to do next at the stall, which must be open.
    [[nodiscard]] Order next_order(const BotPerception& perception) const;
    [[nodiscard]] Pick pick(const Choice& choice, const Build& build) const;

private:
    /// About 1 for an ordinary upgrade.
    [[nodiscard]] float worth(Upgrade upgrade, const Build& build) const;
    [[nodiscard]] float worth(Relic relic, const Build& build) const;
    [[nodiscard]] std::optional<Order> order_upgrade(const Stall& stall, const Build& build, int coins) const;
    /// What to sell for a slot, if the build has a first level that leads nowhere.
    [[nodiscard]] std::optional<Upgrade> least_missed(const Build& build, Upgrade wanted) const;

    Seed seed_;
};

} // namespace buckshot
