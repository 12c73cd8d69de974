#pragma once

#include "common/bot/perception.hpp"
#include "common/game/modes/snake_tail.hpp"

namespace buckshot {

/// Bots fail to notice some projectiles, as people do.
bool is_overlooked(const BotPerception::Entity& projectile);

/// Context steering: scores 16 directions by their alignment with `desired` minus their danger, and returns
/// the best. The length of `desired` is its weight against danger. A bot that `takes_cover` counts on walls
/// to stop shots and to hold monsters up.
Vec2 best_direction(const BotPerception& perception, const SnakeTail& tail, Vec2 desired, bool takes_cover);

/// Whether something is about to hit a bot that walks along `dir`.
bool is_about_to_be_hit(const BotPerception& perception, Vec2 dir);

} // namespace buckshot
