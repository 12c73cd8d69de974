#include "server/match/bots.hpp"

namespace buckshot::host {
namespace {

void look(const sim::World& world, const sim::Player& player, Sight& sight) {
    sight.self = world.body(player);
    sight.loadout = world.loadout_of(player);
    sight.hp = static_cast<int>(player.hp);
    sight.coins = player.coins;
    sight.stall = player.stall;
    sight.mode = world.settings.mode;
    sight.situation = world.situation;
    sight.monsters.clear();
    sight.teammates.clear();
    const Box view = view_around(sight.self.position, rules::standard_view);
    const Monsters& monsters = world.scene.monsters;
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        if (monsters.hp[i] > 0 && view.contains(monsters.position[i])) {
            sight.monsters.push_back({monsters.id[i], monsters.position[i], monsters.velocity[i],
                                      &traits(monsters.kind[i]), monsters.guise[i]});
        }
    }
    for (const sim::Player& other : world.players) {
        if (other.id != player.id) {
            sight.teammates.push_back({world.body(other).position, other.stance()});
        }
    }
}

} // namespace

Input Bots::play(const sim::World& world, sim::Player& player) {
    Bot& bot = by_slot_.try_emplace(player.slot, mix(world.seed, player.slot)).first->second;
    // Each thinks on its own tick, which spreads the work.
    if ((world.tick + static_cast<Tick>(player.slot)) % Bot::reaction_time == 0) {
        look(world, player, sight_);
        bot.think(sight_);
        player.order = bot.take_order();
    }
    return Input::from(bot.take_intent(), world.tick + 1);
}

} // namespace buckshot::host
