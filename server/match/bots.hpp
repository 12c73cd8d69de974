#pragma once

#include "common/bot/bot.hpp"
#include "server/sim/systems/players.hpp"

#include <map>

namespace buckshot::server {

/// The minds of a run's computer teammates.
class Bots {
public:
    /// One tick of input for a player in `world`, with whom it leaves any order for the market.
    UserCmd next_cmd(const sim::World& world, sim::Player& player);

private:
    std::map<std::size_t, Bot> by_slot_;
    BotPerception perception_;
};

} // namespace buckshot::server
