#pragma once

#include "common/bot/bot.hpp"
#include "server/sim/commands.hpp"
#include "server/sim/systems/players.hpp"

#include <map>

namespace buckshot::server {

/// Runs the AI of the bot players in one run.
class Bots {
public:
    /// Returns one tick of input for a bot player, and appends any purchase that it makes to `commands`.
    /// While `humans_want_time`, a bot does not say that it is done shopping, which would start their clock.
    UserCmd next_cmd(const sim::World& world, const sim::Player& player, bool humans_want_time,
                     std::vector<sim::Command>& commands);

private:
    std::map<std::size_t, Bot> by_slot_;
    BotPerception perception_;
};

} // namespace buckshot::server
