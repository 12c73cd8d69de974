#include "common/bot/shopping.hpp"

#include <algorithm>

namespace buckshot {
namespace {

constexpr int critical_hp = 45;
constexpr int hp_for_beetle = 65;
/// The bot buys nothing that is worth less, unless it has more coins than it can use.
constexpr float min_worth = 0.85F;
constexpr int spare_coins = 110;
/// It locks an offer that is worth this much, and sells something to make room for one.
constexpr float keen_worth = 1.9F;
/// It rerolls only if it would still have this much to buy with.
constexpr int coins_after_reroll = 28;
constexpr int max_rerolls = 4;

/// Those that kill nothing, or only for a player who is cleverer than a bot.
constexpr std::array sidelines{Upgrade::duration, Upgrade::magnet, Upgrade::tumbler, Upgrade::horn,
                               Upgrade::caltrops, Upgrade::thorns, Upgrade::speed};

bool has_partner(const Build& build, Upgrade upgrade) {
    const std::optional<Fusion> fusion = fusion_of(upgrade);
    return fusion && build.upgrades[fusion->partner] > 0;
}

/// Whether the free slots had better be kept for the partners of what the build has.
bool is_keeping_slots(const Build& build) {
    constexpr std::ptrdiff_t max_kept = 1;
    const auto unpaired = std::ranges::count_if(build.upgrade_list(), [&build](Upgrade upgrade) {
        return fusion_of(upgrade) && !has_partner(build, upgrade);
    });
    return Build::slots - build.slots_used() <= std::min(unpaired, max_kept);
}

} // namespace

float BotShopper::worth(Upgrade upgrade, const Build& build) const {
    const bool owned = build.upgrades[upgrade] > 0;
    // Each bot has a taste for some evolutions only, or all would end with the same few.
    const bool paired =
        has_partner(build, upgrade) &&
        (owned || Random{mix(seed_, static_cast<Seed>(fusion_of(upgrade)->evolution))}.chance(0.5F));
    const bool suits_witch =
        build.loadout.hunter == Hunter::witch && (upgrade == Upgrade::fire || upgrade == Upgrade::frost);
    const float taste = Random{mix(seed_, static_cast<Seed>(upgrade))}.range(0.7F, 1.3F);
    const float alone =
        taste * (std::ranges::count(sidelines, upgrade) > 0 ? 0.75F : 1) + (suits_witch ? 0.4F : 0);
    if (!owned && !paired && is_keeping_slots(build)) {
        return alone / 2;
    }
    return alone + (owned ? 0.5F : 0) + (paired ? 1.2F : 0);
}

float BotShopper::worth(Relic relic, const Build& build) const {
    Build with = build;
    with.relics[relic] = true;
    // The blood pact costs HP for each reload, which is too much with a gun that holds two shots or fewer, or
    // that the imp fires all the time.
    if (const PlayerStats stats = apply_build({}, with);
        stats.perks.reloads_with_blood &&
        (stats.perks.fires_by_itself || stats.capacity <= 2 * stats.barrels) &&
        (relic == Relic::blood_pact || relic == Relic::imp)) {
        return -1;
    }
    return Random{mix(~seed_, static_cast<Seed>(relic))}.next_float() -
           (def(relic).kind == RelicKind::cursed ? 0.05F : 0);
}

std::optional<Upgrade> BotShopper::least_missed(const Build& build, Upgrade wanted) const {
    std::optional<Upgrade> least;
    for (const Upgrade upgrade : build.upgrade_list()) {
        const bool leads_nowhere = !def(upgrade).parts && !has_partner(build, upgrade) &&
                                   (!fusion_of(upgrade) || fusion_of(upgrade)->partner != wanted);
        if (leads_nowhere && build.upgrades[upgrade] == 1 &&
            (!least || worth(upgrade, build) < worth(*least, build))) {
            least = upgrade;
        }
    }
    return least;
}

std::optional<Order> BotShopper::order_upgrade(const Stall& stall, const Build& build, int coins) const {
    std::array<std::size_t, offer_count> by_worth{0, 1, 2, 3};
    std::ranges::stable_sort(by_worth, std::greater{},
                             [&](std::size_t i) { return worth(stall.offers[i], build); });
    for (const std::size_t i : by_worth) {
        const auto ware = static_cast<Ware>(i);
        const float value = worth(stall.offers[i], build);
        if (!stall.prices[ware]) {
            continue;
        }
        if (stall.affords(ware, coins) && (value >= min_worth || coins >= spare_coins)) {
            return Order{ware};
        }
        const bool keen = value >= keen_worth;
        if (const auto sold =
                keen && stall.needs_slot[i] ? least_missed(build, stall.offers[i]) : std::nullopt) {
            return Order{.kind = OrderKind::sell, .upgrade = *sold};
        }
        if (stall.locked[i] != (keen && !stall.needs_slot[i])) {
            return Order{.ware = ware, .kind = OrderKind::lock};
        }
    }
    return std::nullopt;
}

Order BotShopper::next_order(const BotPerception& perception) const {
    const Stall& stall = *perception.stall;
    const Build& build = perception.self.status.build;
    const int coins = perception.coins;
    const bool can_resurrect = stall.affords(Ware::resurrection, coins);
    const std::optional<Order> for_upgrade = order_upgrade(stall, build, coins);
    const Order reroll{.kind = OrderKind::reroll};
    Order order;
    if (stall.affords(Ware::beetle, coins) &&
        perception.hp < (can_resurrect || for_upgrade ? critical_hp : hp_for_beetle)) {
        order = {Ware::beetle};
    } else if (can_resurrect) {
        order = {Ware::resurrection};
    } else if (for_upgrade) {
        order = *for_upgrade;
    } else if (stall.rerolls < max_rerolls && std::ranges::count(stall.locked, true) == 0 &&
               stall.accepts(reroll, coins - coins_after_reroll, build)) {
        order = reroll;
    }
    order.serial = stall.serial;
    return order;
}

Pick BotShopper::pick(const Choice& choice, const Build& build) const {
    const auto best = std::ranges::max_element(choice.options, {}, [&](const Reward& reward) {
        return std::visit([&](auto option) { return this->worth(option, build); }, reward);
    });
    return {choice.serial, static_cast<std::uint8_t>(best - choice.options.begin())};
}

} // namespace buckshot
