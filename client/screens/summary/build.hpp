#pragma once

#include "client/gfx/icons.hpp"
#include "client/ui/theme.hpp"
#include "client/view/view.hpp"

#include <string>
#include <vector>

namespace buckshot::app {

/// One thing that sets a player apart from Classic's hunter.
struct BuildItem {
    gfx::Icon icon;
    std::string_view title;
    std::string effect;
    std::string_view kind; ///< Such as "RELIC". It is shown if there is no level.
    ui::Color color = ui::theme::bright;
    int level = 0;
    int max_level = 0;
    bool is_chosen = true; ///< False for what comes with the hunter, the mode or the run.
};

/// The hunter with their skill, the gun, what the mode has done to it, and then each upgrade, evolution and
/// relic. An upgrade's figures compare the build with and without it, so they include how upgrades combine.
std::vector<BuildItem> describe_build(const PlayerStats& base, const Build& build);

/// A local player's build, with the upgrades that a stun has turned off, and then the run's twists. Empty if
/// `player` is not local, or the mode has no builds.
std::vector<BuildItem> build_of(const View& view, PlayerId player);

/// Such as "SEED 77 • PERIL 3 • LOOP 1". Empty if the mode has no builds.
std::string describe_run(const View& view);

} // namespace buckshot::app
