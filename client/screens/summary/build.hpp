#pragma once

#include "common/game/builds/build.hpp"

#include <string>
#include <vector>

namespace buckshot::app {

/// One thing that makes a player stronger than they are in Classic.
struct BuildItem {
    Upgrade icon = Upgrade::multi_shot;
    std::string_view title;
    int level = 0; ///< 0 for what the mode gives, which has no levels.
    std::string effect;
};

/// What the mode has done to the shotgun, as Horde does with each wave, and then each upgrade that is owned.
/// An upgrade's figures compare the build with and without it, so they include how upgrades combine.
std::vector<BuildItem> describe_build(const PlayerStats& base, const Build& build);

} // namespace buckshot::app
