#pragma once

#include "common/game/builds/build.hpp"

#include <string>

namespace buckshot {

/// What an upgrade does in numbers, for a player who has the stats `with` it and would have those `without`.
std::string effect_of(Upgrade upgrade, const PlayerStats& without, const PlayerStats& with);

} // namespace buckshot
