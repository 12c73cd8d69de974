#pragma once

#include "common/bot/perception.hpp"
#include "common/game/modes/snake_tail.hpp"

namespace buckshot {

/// The direction that best serves `wish`, whose length is its urgency, while keeping out of danger.
Vec2 safest_way(const Sight& sight, const Tail& tail, Vec2 wish);

/// Whether something is about to strike a bot that walks along `way`.
bool is_cornered(const Sight& sight, Vec2 way);

} // namespace buckshot
