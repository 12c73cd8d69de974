#include "server/sim/modes/campaign/market.hpp"

#include "server/sim/modes/campaign/campaign_state.hpp"
#include "server/sim/modes/campaign/companion.hpp"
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

/// Each level adds half of the first level's price.
int price_of(Upgrade upgrade, const UpgradeLevels& levels) {
    return def(upgrade).price * (2 + levels[upgrade]) / 2;
}

/// The upgrades that are below their maximum level, in random order.
std::vector<Upgrade> upgrades_left(const UpgradeLevels& levels, Random& random) {
    std::vector<Upgrade> left;
    for (const UpgradeDef& upgrade_def : upgrades) {
        if (levels[upgrade_def.upgrade] < upgrade_def.max_level) {
            left.push_back(upgrade_def.upgrade);
            std::swap(left.back(), left[random.next_int(left.size())]);
        }
    }
    return left;
}

/// Offers or withdraws the wares that are only sometimes useful, and updates the stall's serial number.
void refresh_prices(const World& world, const Player& player, Stall& stall) {
    const auto offer = [&](Ware ware, bool useful, int price) {
        stall.prices[ware] = useful ? std::optional(price) : std::nullopt;
    };
    offer(Ware::beetle, player.hp < tuning::player_hp, beetle_price);
    offer(Ware::combo, campaign_of(world).combo_left == 0, combo_price);
    offer(Ware::ghost, world.predicted(player).status.ghosts < PlayerStatus::max_ghosts, ghost_price);
    offer(Ware::resurrection, companion_of(world) == CompanionState::dead, resurrection_price);
    stall.serial = player.orders;
}

void deliver(World& world, Player& player, Stall& stall, Ware ware, Events& events) {
    PlayerStatus& status = world.predicted(player).status;
    switch (ware) {
    case Ware::first_offer:
    case Ware::second_offer:
    case Ware::third_offer: ++status.upgrades[stall.offers[static_cast<std::size_t>(ware)]]; break;
    case Ware::beetle: heal(player, beetle_hp); break;
    case Ware::combo: campaign_of(world).combo_left = combo_time; break;
    case Ware::ghost: ++status.ghosts; break;
    case Ware::resurrection: spawn_companion(world, events); break;
    case Ware::recovery: // The match sees the `bought` event and saves the run.
    case Ware::done:
    case Ware::count: break;
    }
}

void fill_order(World& world, Player& player, Stall& stall, const Order& order, Events& events) {
    refresh_prices(world, player, stall);
    if (order.serial != player.orders || !stall.affords(order.ware, player.coins)) {
        return;
    }
    player.coins -= std::exchange(stall.prices[order.ware], std::nullopt).value_or(0);
    ++player.orders;
    deliver(world, player, stall, order.ware, events);
    events.push_back({.kind = EventKind::bought,
                      .tick = world.tick,
                      .position = world.predicted(player).position,
                      .player = player.id,
                      .number = static_cast<std::uint32_t>(order.ware)});
}

} // namespace

void open_stall(World& world, Player& player) {
    const UpgradeLevels& levels = world.predicted(player).status.upgrades;
    const std::vector<Upgrade> left = upgrades_left(levels, world.random);
    Stall& stall = player.stall.emplace();
    for (std::size_t i = 0; i < std::min(offer_count, left.size()); ++i) {
        stall.offers[i] = left[i];
        stall.prices[static_cast<Ware>(i)] =
            price_of(left[i], levels) * world.match_state.road_rules().price_percent / 100;
    }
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
        player.stall.reset();
    }
}

void grant_random_upgrade(World& world, const Player& player) {
    UpgradeLevels& levels = world.predicted(player).status.upgrades;
    if (const std::vector<Upgrade> left = upgrades_left(levels, world.random); !left.empty()) {
        ++levels[left.front()];
    }
}

void grant_late_join_upgrades(World& world, Player& player, int coins_already_counted) {
    UpgradeLevels& levels = world.predicted(player).status.upgrades;
    int budget = (world.coins_found - coins_already_counted) * late_join_percent / 100;
    for (auto left = upgrades_left(levels, world.random);
         !left.empty() && price_of(left.front(), levels) <= budget;
         left = upgrades_left(levels, world.random)) {
        budget -= price_of(left.front(), levels);
        ++levels[left.front()];
    }
    player.coins = std::min(player.coins + budget, tuning::max_coins);
    world.predicted(player).weapon.shells = world.stats_of(player).capacity;
}

} // namespace buckshot::sim
