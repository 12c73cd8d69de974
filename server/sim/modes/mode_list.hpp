#pragma once

#include "server/sim/core/game_mode.hpp"

namespace buckshot::sim {

extern const GameMode classic_mode;
extern const GameMode campaign_mode;
extern const GameMode horde_mode;
extern const GameMode defend_mode;
extern const GameMode monkeys_mode;
extern const GameMode snake_mode;
extern const GameMode range_mode;

} // namespace buckshot::sim
