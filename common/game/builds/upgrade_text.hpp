#pragma once

#include "common/game/builds/build.hpp"

#include <string>

namespace buckshot {

/// What an upgrade does in numbers, for a player who has the stats `with` it and would have those `without`.
std::string effect_of(Upgrade upgrade, const PlayerStats& without, const PlayerStats& with);

/// The numbers before and after one more level, such as "2 → 4 damage", for this build's hunter and gun. An
/// upgrade that cannot be raised has only its description.
std::string next_level_text(const PlayerStats& base, const Build& build, Upgrade upgrade);

} // namespace buckshot
