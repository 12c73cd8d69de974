#pragma once

#include "common/bot/perception.hpp"

namespace buckshot {

/// Whether now is a good time for the bot's skill, aimed at `target`, which may be null.
bool wants_to_use_skill(const BotPerception& perception, const BotPerception::Entity* target);

/// The centre of a sanctuary that the bot should stay in, if it is hurt and one is near.
std::optional<Vec2> sanctuary_to_use(const BotPerception& perception);

} // namespace buckshot
