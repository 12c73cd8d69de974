#include "server/sim/modes/campaign/checkpoint.hpp"

#include "server/sim/modes/campaign/campaign_state.hpp"
#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/modes/campaign/market.hpp"

namespace buckshot::sim {

Checkpoint make_checkpoint(const World& world) {
    Checkpoint point{.seed = world.seed,
                     .difficulty = world.settings.difficulty,
                     .ranked = world.settings.ranked(),
                     .wave = world.wave,
                     .score = world.score,
                     .lives = campaign_of(world).lives,
                     .coins_found = world.coins_found,
                     .companion = companion_of(world),
                     .combo_left = campaign_of(world).combo_left};
    for (const Player& player : world.players) {
        const PlayerStatus& status = world.predicted(player).status;
        point.players.push_back({.hp = std::max(static_cast<int>(std::ceil(player.hp)), 1),
                                 .coins = player.coins,
                                 .ghosts = status.ghosts,
                                 .upgrades = status.upgrades});
    }
    return point;
}

void restore_player(World& world, Player& player, const Checkpoint::SavedPlayer& saved) {
    PredictedPlayer& predicted = world.predicted(player);
    player.hp = static_cast<float>(saved.hp);
    player.coins = saved.coins;
    predicted.status.ghosts = saved.ghosts;
    predicted.status.upgrades = saved.upgrades;
    grant_late_join_upgrades(world, player, world.settings.resume->coins_found);
    if (player.stall) {
        open_stall(world, player);
    }
}

} // namespace buckshot::sim
