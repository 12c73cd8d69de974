#pragma once

#include "common/bot/bot.hpp"
#include "server/sim/players.hpp"

#include <map>

namespace buckshot::host {

/// The minds of a run's computer teammates.
class Bots {
public:
    /// One tick of input for a player in `world`.
    Input play(const sim::World& world, const sim::Player& player);

private:
    std::map<std::size_t, Bot> by_slot_;
    Sight sight_;
};

} // namespace buckshot::host
