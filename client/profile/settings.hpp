#pragma once

#include "client/input/bindings.hpp"
#include "client/view/interface_size.hpp"

#include <string>

namespace buckshot::profile {

using Percent = int;
inline constexpr Percent max_percent = 100;

constexpr float fraction(Percent percent) {
    return static_cast<float>(percent) / max_percent;
}

/// Everything on the Options screen, and a few choices that are made elsewhere.
struct Settings {
    std::string name = "Hunter"; ///< 1 to max_name_length characters.
    Percent master_volume = 80;
    Percent effects_volume = 100;
    Percent music_volume = 90;
    bool full_screen = true;
    Percent shake = 100;
    Percent flash = 100;
    Percent rumble = 100;
    bool high_contrast = false;
    InterfaceSize hud_size = InterfaceSize::normal;
    InterfaceSize text_size = InterfaceSize::normal; ///< Of menus, dialogue and chat.
    bool camera_lead = false;
    bool touch_controls = true; ///< Whether the touch controls are drawn.
    bool net_graph = false;
    bool story_seen = false; ///< While false, the intro plays before a campaign run.
    input::Bindings bindings;
    std::optional<std::uint8_t> hat; ///< The colour to ask each server for, once the player has chosen one.

    bool operator==(const Settings&) const = default;
};

/// `name` sanitised and cut to `max_name_length`, or the default name if nothing is left.
std::string clean_name(std::string_view name);

} // namespace buckshot::profile
