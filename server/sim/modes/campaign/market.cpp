#include "server/sim/modes/campaign/market.hpp"

#include "server/sim/builds/offers.hpp"
#include "server/sim/modes/campaign/campaign_state.hpp"
#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/systems/area_effects.hpp"
#include "server/sim/systems/player_damage.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

constexpr int beetle_price = 12;
constexpr int combo_price = 15;
constexpr int ghost_price = 8;
constexpr int recovery_price = 10;
constexpr int resurrection_price = 30;
/// A late joiner gets this percentage of the coins found so far, so that rejoining never beats staying.
constexpr int late_join_percent = 80;

int market_price(const World& world, const Build& build, Upgrade upgrade) {
    return price_of(upgrade, build.upgrades[upgrade]) * world.match_state.road_rules().price_percent / 100 *
           world.twists.price_percent / 100;
}

/// Puts new upgrades in the places that are not locked, and tries not to repeat them.
void restock(World& world, const Player& player, Stall& stall) {
    const Build& build = world.build_of(player);
    std::vector<Upgrade> shown;
    for (std::size_t i = 0; i < offer_count; ++i) {
        // An upgrade that the player has begun may come again, or a full build could not reroll for it.
        if (stall.locked[i] || (stall.prices[static_cast<Ware>(i)] && build.upgrades[stall.offers[i]] == 0)) {
            shown.push_back(stall.offers[i]);
        }
    }
    const std::vector<Upgrade> drawn =
        roll_upgrades(build, offer_count, WithoutSlot::seldom, world.random, shown);
    for (std::size_t i = 0, next = 0; i < offer_count; ++i) {
        const bool filled = stall.locked[i] || next < drawn.size();
        stall.offers[i] = filled && !stall.locked[i] ? drawn[next++] : stall.offers[i];
        stall.prices[static_cast<Ware>(i)] =
            filled ? std::optional(market_price(world, build, stall.offers[i])) : std::nullopt;
    }
}

/// Offers or withdraws the wares that are only sometimes useful, and updates the stall's serial number.
void refresh_prices(const World& world, const Player& player, Stall& stall) {
    const auto offer = [&](Ware ware, bool useful, int price) {
        stall.prices[ware] = useful ? std::optional(price) : std::nullopt;
    };
    offer(Ware::beetle, is_hurt(world, player), beetle_price);
    offer(Ware::combo, campaign_of(world).combo_left == 0, combo_price);
    offer(Ware::ghost, world.predicted(player).status.ghosts < PlayerStatus::max_ghosts, ghost_price);
    offer(Ware::resurrection, companion_of(world) == CompanionState::dead, resurrection_price);
    const Build& build = world.build_of(player);
    for (std::size_t i = 0; i < offer_count; ++i) {
        std::optional<int>& price = stall.prices[static_cast<Ware>(i)];
        price = build.can_raise(stall.offers[i]) ? price : std::nullopt;
        stall.locked[i] = stall.locked[i] && price;
        stall.needs_slot[i] = price && !build.has_slot_for(stall.offers[i]);
    }
    stall.serial = player.orders;
}

void deliver(World& world, Player& player, Stall& stall, Ware ware, Events& events) {
    PlayerStatus& status = world.predicted(player).status;
    switch (ware) {
    case Ware::first_offer:
    case Ware::second_offer:
    case Ware::third_offer:
    case Ware::fourth_offer:
        gain_upgrade(world, player, stall.offers[static_cast<std::size_t>(ware)], events);
        break;
    case Ware::beetle: heal(player, beetle_hp); break;
    case Ware::combo: campaign_of(world).combo_left = combo_time; break;
    case Ware::ghost: ++status.ghosts; break;
    case Ware::resurrection: spawn_companion(world, events); break;
    case Ware::recovery: // The match sees the `bought` event and saves the run.
    case Ware::done:
    case Ware::count: break;
    }
}

void buy(World& world, Player& player, Stall& stall, Ware ware, Events& events) {
    player.coins -= std::exchange(stall.prices[ware], std::nullopt).value_or(0);
    deliver(world, player, stall, ware, events);
    emit_for_player(world, EventKind::bought, world.predicted(player).position, player.id,
                    static_cast<std::uint32_t>(ware), events);
}

void sell(World& world, Player& player, Stall& stall, Upgrade upgrade) {
    Build& build = world.build_of(player);
    player.coins = std::min(player.coins + sale_price(upgrade, build.upgrades[upgrade]), tuning::max_coins);
    build.upgrades[upgrade] = 0;
    for (std::size_t i = 0; i < offer_count; ++i) {
        if (std::optional<int>& price = stall.prices[static_cast<Ware>(i)];
            price && stall.offers[i] == upgrade) {
            price = market_price(world, build, upgrade);
        }
    }
}

void fill_order(World& world, Player& player, Stall& stall, const Order& order, Events& events) {
    refresh_prices(world, player, stall);
    if (order.serial != player.orders || !stall.accepts(order, player.coins, world.build_of(player))) {
        return;
    }
    ++player.orders;
    if (order.kind == OrderKind::buy) {
        buy(world, player, stall, order.ware, events);
        return;
    }
    if (order.kind == OrderKind::lock) {
        bool& locked = stall.locked.at(static_cast<std::size_t>(order.ware));
        locked = !locked;
    } else if (order.kind == OrderKind::reroll) {
        player.coins -= stall.reroll_price();
        ++stall.rerolls;
        restock(world, player, stall);
    } else {
        sell(world, player, stall, order.upgrade);
    }
    emit_for_player(world, EventKind::traded, world.predicted(player).position, player.id,
                    static_cast<std::uint32_t>(order.kind), events);
}

} // namespace

void open_stall(World& world, Player& player) {
    Stall& stall = player.stall.emplace();
    std::size_t kept = 0;
    for (const Upgrade upgrade : std::exchange(player.rewards.locked_offers, {})) {
        if (world.build_of(player).can_raise(upgrade) && kept < offer_count) {
            stall.offers[kept] = upgrade;
            stall.locked[kept++] = true;
        }
    }
    restock(world, player, stall);
    stall.prices[Ware::recovery] = recovery_price;
    stall.prices[Ware::done] = 0;
    refresh_prices(world, player, stall);
    player.order.reset();
}

void process_purchases(World& world, Events& events) {
    for (Player& player : world.players) {
        if (const auto order = std::exchange(player.order, std::nullopt); order && player.stall) {
            fill_order(world, player, *player.stall, *order, events);
        }
    }
    for (Player& player : world.players) {
        if (player.stall) {
            refresh_prices(world, player, *player.stall);
        }
    }
}

bool all_have_shopped(const World& world) {
    return std::ranges::any_of(world.players, &Player::done_shopping) &&
           std::ranges::all_of(world.players,
                               [](const Player& player) { return player.away || player.done_shopping(); });
}

void close_market(World& world) {
    for (Player& player : world.players) {
        for (std::size_t i = 0; i < offer_count; ++i) {
            if (player.stall && player.stall->locked[i]) {
                player.rewards.locked_offers.push_back(player.stall->offers[i]);
            }
        }
        player.stall.reset();
    }
}

void grant_late_join_upgrades(World& world, Player& player, int coins_already_counted) {
    Build& build = world.build_of(player);
    int budget = (world.coins_found - coins_already_counted) * late_join_percent / 100;
    for (auto next = roll_fitting_upgrade(build, world.random);
         next && price_of(*next, build.upgrades[*next]) <= budget;
         next = roll_fitting_upgrade(build, world.random)) {
        budget -= price_of(*next, build.upgrades[*next]);
        build.raise(*next);
    }
    player.coins = std::min(player.coins + budget, tuning::max_coins);
    refill(world.predicted(player).weapon, world.stats_of(player));
}

} // namespace buckshot::sim
