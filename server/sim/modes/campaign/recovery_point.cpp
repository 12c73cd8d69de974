#include "server/sim/modes/campaign/recovery_point.hpp"

#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/modes/campaign/market.hpp"

namespace buckshot::sim {

RecoveryPoint recovery_point(const World& world) {
    RecoveryPoint point{.seed = world.seed,
                        .difficulty = world.settings.difficulty,
                        .ranked = world.settings.ranked(),
                        .wave = world.wave,
                        .score = world.score,
                        .lives = world.situation.lives,
                        .coins_found = world.coins_found,
                        .companion = companion_of(world),
                        .combo_left = world.situation.combo_left};
    for (const Player& player : world.players) {
        const Gear& gear = world.body(player).gear;
        point.hunters.push_back({.hp = std::max(static_cast<int>(std::ceil(player.hp)), 1),
                                 .coins = player.coins,
                                 .ghosts = gear.ghosts,
                                 .build = gear.build});
    }
    return point;
}

void restore(World& world, Player& player, const RecoveryPoint::Hunter& hunter) {
    Body& body = world.body(player);
    player.hp = static_cast<float>(hunter.hp);
    player.coins = hunter.coins;
    body.gear.ghosts = hunter.ghosts;
    body.gear.build = hunter.build;
    catch_up(world, player, world.settings.resume->coins_found);
    if (player.stall) {
        open_stall(world, player);
    }
}

} // namespace buckshot::sim
