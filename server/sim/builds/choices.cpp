#include "server/sim/builds/choices.hpp"

#include "server/sim/builds/offers.hpp"
#include "server/sim/systems/area_effects.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

void open_next_choice(World& world, Player& player) {
    Rewards& rewards = player.rewards;
    std::vector<Reward> options;
    if (rewards.relics_owed > 0) {
        std::ranges::copy(roll_relics(world, player, Choice::max_options), std::back_inserter(options));
        rewards.relics_owed -= options.empty() ? 1 : 0;
    } else if (rewards.upgrades_owed > 0) {
        std::ranges::copy(
            roll_upgrades(world.build_of(player), Choice::max_options, WithoutSlot::never, world.random),
            std::back_inserter(options));
        if (options.empty()) {
            --rewards.upgrades_owed;
            heal(player, hp_for_spare_level);
        }
    }
    if (!options.empty()) {
        rewards.choice = Choice{std::move(options), rewards.choices_made};
    }
}

} // namespace

void owe_everyone_an_upgrade(World& world) {
    for (Player& player : world.players) {
        ++player.rewards.upgrades_owed;
    }
}

void owe_everyone_a_relic(World& world) {
    for (Player& player : world.players) {
        player.rewards.relics_owed = std::min(player.rewards.relics_owed + 1, Choice::max_waiting);
    }
}

void open_choices(World& world) {
    for (Player& player : world.players) {
        Rewards& rewards = player.rewards;
        if (!rewards.choice) {
            open_next_choice(world, player);
        }
        if (rewards.choice) {
            rewards.choice->waiting =
                std::min(rewards.relics_owed + rewards.upgrades_owed - 1, Choice::max_waiting);
        }
    }
}

void apply_pick(World& world, Player& player, const Pick& pick, Events& events) {
    Rewards& rewards = player.rewards;
    if (!rewards.choice || pick.serial != rewards.choice->serial ||
        pick.option.value_or(0) >= rewards.choice->options.size() || world.outcome != Outcome::running ||
        world.match_state.rewind_left > 0) {
        return;
    }
    const Reward reward = rewards.choice->options[pick.option.value_or(0)];
    rewards.choice.reset();
    ++rewards.choices_made;
    --(std::holds_alternative<Relic>(reward) ? rewards.relics_owed : rewards.upgrades_owed);
    if (!pick.option) {
        return;
    }
    if (const auto* const upgrade = std::get_if<Upgrade>(&reward)) {
        emit_for_player(world, EventKind::upgraded, world.predicted(player).position, player.id,
                        static_cast<std::uint32_t>(*upgrade), events);
        gain_upgrade(world, player, *upgrade, events);
    } else {
        gain_relic(world, player, std::get<Relic>(reward), events);
    }
    // A rewind would take the reward back, but not the choice.
    if (world.saved_state) {
        world.saved_state->predicted.at(player.slot).status.build = world.build_of(player);
    }
}

} // namespace buckshot::sim
