#include "client/screens/options/option_pages.hpp"

#include "client/screens/core/common_widgets.hpp"
#include "client/ui/monitors/monitors.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

OptionRow percent_option(ui::Label label, std::string help, profile::Limits limits, int step, int& percent) {
    std::vector<int> offered;
    for (int each = limits.min; each <= limits.max; each += step) {
        offered.push_back(each);
    }
    return number_option(
        label, std::move(help), std::move(offered), [](int each) { return fmt::format("{}%", each); },
        percent);
}

OptionRow full_screen_option(profile::Profile& profile) {
    constexpr ui::Label label{"full_screen", "FULL SCREEN"};
    return {label.id, "Fills the screen. Alt+Enter switches it too.", [label, &profile](ui::Gui& gui) {
                if (bool on = profile.full_screen(); ui::toggle(gui, label, on)) {
                    profile.set_full_screen(on);
                }
            }};
}

OptionRow monitor_option(int& monitor) {
    const std::vector<std::string> monitors = ui::monitor_descriptions();
    std::vector<std::string> titles(std::max<std::size_t>(monitors.size(), 1));
    for (std::size_t i = 0; i < titles.size(); ++i) {
        titles[i] = fmt::format("{} OF {}", i + 1, titles.size());
    }
    // The first monitor stands in for one that is not plugged in.
    const auto wanted = static_cast<std::size_t>(monitor - 1);
    const std::size_t chosen = wanted < titles.size() ? wanted : 0;
    return choice_option(
        {"monitor", "MONITOR"},
        "The monitor to play on: " + (monitors.empty() ? "none was found" : monitors[chosen]) + ".",
        std::move(titles), chosen, [&monitor](std::size_t index) { monitor = static_cast<int>(index) + 1; });
}

std::string frame_limit_title(int limit) {
    return limit == profile::no_frame_limit ? "NONE" : fmt::format("{} FPS", limit);
}

} // namespace

std::vector<OptionRow> general_options(profile::Settings& settings, SessionManager& sessions,
                                       std::string& name_draft) {
    return {
        {name_field.label.id, "Shown to teammates and in the high scores.",
         [&sessions, &name_draft](ui::Gui& gui) { name_row(sessions, gui, name_draft); }},
        slider_option({"volume", "VOLUME"}, "The loudness of everything.", settings.master_volume),
        slider_option({"effects", "EFFECTS"}, "The loudness of shots, monsters and menus.",
                      settings.effects_volume),
        slider_option({"music", "MUSIC"}, "The loudness of the music.", settings.music_volume),
        toggle_option({"network_graph", "NETWORK GRAPH"},
                      "Shows the connection's delay, loss and traffic during a run.", settings.net_graph),
        toggle_option({"unlock_all", "OPEN EVERYTHING"},
                      "Every hunter, gun, relic and peril, without earning it.", settings.unlock_all),
    };
}

std::vector<OptionRow> sight_options(profile::Settings& settings) {
    const std::vector<std::string> sizes{"SMALL", "NORMAL", "LARGE"};
    return {
        toggle_option({"high_contrast", "HIGH CONTRAST"}, "Dims the scenery and outlines every threat.",
                      settings.high_contrast),
        enum_option({"hud_size", "HUD SIZE"},
                    "The size of the health bar, the score and the rest of the HUD.", sizes,
                    settings.hud_size),
        enum_option({"text_size", "TEXT SIZE"},
                    "The size of menus, dialogue and chat, where the window has room.", sizes,
                    settings.text_size),
        slider_option({"screen_shake", "SCREEN SHAKE"},
                      "How far shots and blasts shake the picture. At 0% nothing shakes.", settings.shake),
        slider_option({"flash_brightness", "FLASH BRIGHTNESS"},
                      "How bright the flashes of shots and blasts are.", settings.flash),
        toggle_option({"camera_lead", "CAMERA LEAD"},
                      "Moves the camera toward your aim, to show more of what is ahead.",
                      settings.camera_lead),
    };
}

std::vector<OptionRow> hands_options(profile::Settings& settings) {
    return {
        slider_option({"aim_assist", "AIM ASSIST"},
                      "Pulls a stick's or finger's aim to a monster. Never the mouse's.",
                      settings.aim_assist),
        toggle_option({"auto_fire", "AUTO-FIRE"}, "Shoots by itself while you aim at a monster in range.",
                      settings.auto_fire),
        enum_option({"fire_mode", "SHOOTING"},
                    "Hold the button to keep shooting, or toggle: press to start, and again to stop.",
                    {"HOLD", "TOGGLE"}, settings.fire_mode),
        percent_option({"game_speed", "SOLO SPEED"},
                       "Slows the whole game when you play solo. The high scores mark a slowed run.",
                       profile::game_speed_limits, 10, settings.game_speed),
        percent_option({"move_dead_zone", "MOVE DEAD ZONE"},
                       "How far the left stick tilts before you walk. Raise it if you drift.",
                       profile::dead_zone_limits, 5, settings.move_dead_zone),
        percent_option({"aim_dead_zone", "AIM DEAD ZONE"},
                       "How far the right stick tilts before you turn. Raise it if your aim twitches.",
                       profile::dead_zone_limits, 5, settings.aim_dead_zone),
        slider_option({"rumble", "RUMBLE"}, "How hard a gamepad shakes when you shoot or are hurt.",
                      settings.rumble),
        toggle_option({"touch_controls", "TOUCH CONTROLS"},
                      "Draws the stick and the buttons. They work either way.", settings.touch_controls),
    };
}

std::vector<OptionRow> display_options(profile::Profile& profile, const Page* page) {
    profile::Settings& settings = profile.settings();
    std::vector<OptionRow> rows;
    if (page == nullptr || page->can_go_full_screen()) {
        rows.push_back(full_screen_option(profile));
    }
    if (page == nullptr) {
        rows.push_back(monitor_option(settings.monitor));
        rows.push_back(toggle_option({"vsync", "VERTICAL SYNC"},
                                     "Draws in step with the monitor, so that the picture does not tear.",
                                     settings.vsync));
    }
    rows.push_back(number_option(
        {"frame_limit", "FRAME LIMIT"}, "Draws fewer frames, to save power. The game runs just as fast.",
        {profile::no_frame_limit, 30, 60, 90, 120, 144, 240}, frame_limit_title, settings.frame_limit));
    return rows;
}

} // namespace buckshot::app
