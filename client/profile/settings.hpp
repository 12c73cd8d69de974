#pragma once

#include "client/input/bindings.hpp"

#include <string>

namespace buckshot::profile {

/// From 0 to 100.
using Percent = int;

constexpr float share(Percent percent) {
    return static_cast<float>(percent) / 100;
}

/// Everything under Options.
struct Settings {
    std::string name = "Hunter"; ///< 1 to max_name_length characters.
    Percent master_volume = 80;
    Percent effects_volume = 100;
    Percent music_volume = 70;
    bool full_screen = true;
    Percent shake = 100;
    Percent flash = 100;
    Percent rumble = 100;
    bool camera_lead = false;
    bool touch_controls = true; ///< Whether they are drawn.
    bool net_graph = false;
    input::Bindings bindings;

    bool operator==(const Settings&) const = default;
};

} // namespace buckshot::profile
