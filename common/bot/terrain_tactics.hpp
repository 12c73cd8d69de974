// How a bot puts cover, kegs, gas and bells to use. This file calls the last three traps.

#pragma once

#include "common/bot/perception.hpp"

namespace buckshot {

/// The middle of a trap that is in range, if enough monsters are close to it.
std::optional<Vec2> trap_to_shoot(const BotPerception& perception);

/// The nearest place that a wall hides from whatever is shooting at the bot, if one is close.
std::optional<Vec2> cover_position(const BotPerception& perception);

/// Where to stand so that the monsters that are coming must pass a trap, if there are enough of them.
std::optional<Vec2> luring_position(const BotPerception& perception);

} // namespace buckshot
