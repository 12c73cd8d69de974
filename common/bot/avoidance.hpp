#pragma once

#include "common/bot/perception.hpp"
#include "common/game/modes/snake_tail.hpp"

namespace buckshot {

/// The direction that best serves `desired`, whose length is its urgency, while keeping out of danger.
Vec2 best_direction(const BotPerception& perception, const SnakeTail& tail, Vec2 desired);

/// Whether something is about to strike a bot that walks along `dir`.
bool is_cornered(const BotPerception& perception, Vec2 dir);

} // namespace buckshot
