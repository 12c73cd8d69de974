#include "server/match/bots.hpp"

namespace buckshot::server {
namespace {

void perceive(const sim::World& world, const sim::Player& player, BotPerception& perception) {
    perception.self = world.predicted(player);
    perception.stats = world.stats_of(player);
    perception.hp = static_cast<int>(player.hp);
    perception.coins = player.coins;
    perception.stall = player.stall;
    perception.choice = player.rewards.choice;
    perception.life_state = player.life_state();
    perception.match_state = world.match_state;
    perception.terrain = &world.terrain;
    perception.entities.clear();
    perception.teammates.clear();
    const Aabb view = view_around(perception.self.position, tuning::standard_view);
    const Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (entities.hp[i] > 0 && view.contains(entities.position[i]) &&
            perception.is_lit(entities.position[i])) {
            perception.entities.push_back({entities.id[i], entities.position[i], entities.velocity[i],
                                           &def(entities.type[i]), entities.appearance[i]});
        }
    }
    for (const sim::Player& other : world.players) {
        if (other.id != player.id) {
            perception.teammates.push_back({world.predicted(other).position, other.life_state()});
        }
    }
}

} // namespace

UserCmd Bots::next_cmd(const sim::World& world, const sim::Player& player, Humans humans,
                       std::vector<sim::Command>& commands) {
    Bot& bot = by_slot_.try_emplace(player.slot, mix(world.seed, player.slot), skills_).first->second;
    // Bots think on different ticks, to spread the work.
    if ((world.tick + static_cast<Tick>(player.slot)) % Bot::reaction_time == 0) {
        perceive(world, player, perception_);
        bot.think(perception_);
        if (const std::optional<Order> order = bot.take_order();
            order && (order->kind != OrderKind::buy || order->ware != Ware::done || !humans.want_time)) {
            commands.emplace_back(sim::Purchase{player.id, *order});
        }
        if (const std::optional<Pick> pick = bot.take_pick()) {
            commands.emplace_back(sim::MakePick{player.id, *pick});
        }
        if (const std::optional<Road> road = bot.take_vote(); road && !humans.present) {
            commands.emplace_back(sim::CastRoadVote{player.id, *road});
        }
    }
    return UserCmd::from(bot.take_intent(), world.tick + 1);
}

} // namespace buckshot::server
