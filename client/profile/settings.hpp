#pragma once

#include "client/input/bindings.hpp"
#include "client/input/handling/handling.hpp"
#include "client/view/interface_size.hpp"
#include "common/game/builds/unlocks.hpp"
#include "common/game/defs/local_players.hpp"

#include <string>

namespace buckshot::profile {

using Percent = int;
inline constexpr Percent max_percent = 100;

constexpr float fraction(Percent percent) {
    return static_cast<float>(percent) / max_percent;
}

/// The values that a number may have, with both ends.
struct Limits {
    int min = 0;
    int max = max_percent;
};

inline constexpr Limits dead_zone_limits{5, 60};
inline constexpr Limits game_speed_limits{50, max_percent};
inline constexpr Limits frame_limits{20, 1000};
inline constexpr int no_frame_limit = 0;

/// The window as it is when it does not fill the screen, in the desktop's units.
struct WindowPlace {
    /// From the top left corner of its monitor.
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool maximized = false; ///< The rest is then what it goes back to.

    bool operator==(const WindowPlace&) const = default;
};

/// What is remembered of the second, third or fourth player at this machine.
struct ExtraPlayerSettings {
    std::string name;
    std::optional<std::uint8_t> hat;
    LoadoutChoice loadout = LoadoutChoice::of({});

    bool operator==(const ExtraPlayerSettings&) const = default;
};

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
    std::array<ExtraPlayerSettings, max_local_players - 1> extra_players{
        {{"Player 2"}, {"Player 3"}, {"Player 4"}}};

    Percent aim_assist = 0;
    bool auto_fire = false;
    input::FireMode fire_mode = input::FireMode::hold;
    Percent move_dead_zone = 20;
    Percent aim_dead_zone = 35;
    Percent game_speed = max_percent; ///< Of a solo game.

    int monitor = 1;                   ///< Counted from 1. It may be one that is not plugged in.
    std::optional<WindowPlace> window; ///< Empty until the player has moved or resized the window.
    bool vsync = true;
    int frame_limit = no_frame_limit; ///< In frames a second.

    LoadoutChoice loadout = LoadoutChoice::of({}); ///< An empty field is rolled for each run.
    bool unlock_all = false;                       ///< Opens every hunter, gun, relic and peril.

    bool operator==(const Settings&) const = default;
};

input::Handling handling_of(const Settings& settings);

/// `name` sanitised and cut to `max_name_length`, or the default name if nothing is left.
std::string clean_name(std::string_view name);

} // namespace buckshot::profile
