#include "server/sim/modes/campaign/checkpoint.hpp"

#include "server/sim/builds/offers.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/modes/campaign/campaign_state.hpp"
#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/modes/campaign/market.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {

Checkpoint make_checkpoint(const World& world) {
    const bool in_lull = campaign_of(world).phase == CampaignPhase::lull;
    // A wave that starts again sets up its objective again.
    std::vector<ObjectiveResult> objectives = world.objectives;
    if (!in_lull && campaign_of(world).objective) {
        objectives.pop_back();
    }
    Terrain terrain = world.terrain;
    place_moving_chess_pieces(world, terrain);
    return {.seed = world.seed,
            .difficulty = world.settings.difficulty,
            .ranked = world.settings.ranked(),
            .wave = world.wave,
            .score = world.score,
            .lives = std::max(campaign_of(world).lives, 1),
            .coins_found = world.coins_found,
            .companion = companion_of(world),
            .combo_left = campaign_of(world).combo_left,
            .in_lull = in_lull,
            .road = campaign_of(world).road,
            .objectives = std::move(objectives),
            .terrain = settled_changes(terrain),
            .stakes = world.settings.stakes,
            .loop = campaign_of(world).loop};
}

Checkpoint::SavedPlayer save_player(const World& world, const Player& player) {
    const PlayerStatus& status = world.predicted(player).status;
    Checkpoint::SavedPlayer saved{.hp = std::max(static_cast<int>(std::ceil(player.hp)), 1),
                                  .coins = player.coins,
                                  .ghosts = status.ghosts,
                                  .build = status.build,
                                  .coins_found = world.coins_found,
                                  .stall = player.stall,
                                  .stats = player.recorder.record.stats,
                                  .relics_owed = player.rewards.relics_owed,
                                  .locked_offers = player.rewards.locked_offers};
    if (player.rewards.choice) {
        for (const Reward& option : player.rewards.choice->options) {
            if (const auto* const relic = std::get_if<Relic>(&option)) {
                saved.relic_offer.push_back(*relic);
            }
        }
    }
    if (saved.stall) {
        // Whoever comes back to a lull gets to look at their offers again.
        saved.stall->prices[Ware::done] = 0;
        saved.stall->serial = 0;
    }
    return saved;
}

void restore_player(World& world, Player& player, const Checkpoint::SavedPlayer& saved) {
    PredictedPlayer& predicted = world.predicted(player);
    player.hp = static_cast<float>(saved.hp);
    player.coins = saved.coins;
    player.recorder.record.stats = saved.stats;
    predicted.status.ghosts = saved.ghosts;
    predicted.status.build = saved.build;
    Rewards& rewards = player.rewards;
    rewards.relics_owed = saved.relics_owed;
    rewards.locked_offers = saved.locked_offers;
    rewards.choice.reset();
    if (!saved.relic_offer.empty()) {
        rewards.choice = Choice{{saved.relic_offer.begin(), saved.relic_offer.end()}, rewards.choices_made};
    }
    if (saved.coins_found < world.coins_found) { // The run has gone on without them.
        grant_missed_relics(world, player,
                            static_cast<int>(saved.build.relic_list().size()) + saved.relics_owed);
    }
    grant_late_join_upgrades(world, player, std::min(saved.coins_found, world.coins_found));
    if (player.stall && saved.stall && predicted.status.build == saved.build) {
        player.stall = saved.stall;
        player.stall->serial = player.orders;
    } else if (player.stall) {
        open_stall(world, player);
    }
}

} // namespace buckshot::sim
