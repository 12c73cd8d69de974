// Where an objective or a shrine wants a bot to be.

#pragma once

#include "common/bot/perception.hpp"

namespace buckshot {

/// A place to get to, and how close is close enough.
struct Destination {
    Vec2 position;
    float radius = 0;
    float urgency = 1; ///< Its weight against danger.
};

std::optional<Destination> objective_destination(const BotPerception& perception);

/// A shrine in sight whose bargain the bot is healthy enough for.
std::optional<Destination> shrine_destination(const BotPerception& perception);

/// The middle of the wall that stands in the cart's way, if one does.
std::optional<Vec2> cart_obstacle(const BotPerception& perception);

} // namespace buckshot
