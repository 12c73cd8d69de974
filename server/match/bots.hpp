#pragma once

#include "common/bot/bot.hpp"
#include "server/sim/commands.hpp"
#include "server/sim/systems/players.hpp"

#include <map>

namespace buckshot::server {

/// Runs the AI of the bot players in one run.
class Bots {
public:
    /// What the bots must leave to the people in the run.
    struct Humans {
        bool present = false;   ///< If so, bots do not vote on the road.
        bool want_time = false; ///< If so, bots do not finish shopping, which would start the people's clock.
    };

    explicit Bots(BotSkills skills = {}) : skills_(skills) {}

    /// Returns one tick of input for a bot player, and appends any purchase, pick or vote that it makes to
    /// `commands`.
    UserCmd next_cmd(const sim::World& world, const sim::Player& player, Humans humans,
                     std::vector<sim::Command>& commands);

private:
    BotSkills skills_;
    std::map<std::size_t, Bot> by_slot_;
    BotPerception perception_;
};

} // namespace buckshot::server
