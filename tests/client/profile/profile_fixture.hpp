#pragma once

#include "client/input/control_names.hpp"
#include "client/profile/profile.hpp"
#include "tests/support/temp_directory.hpp"

#include <gtest/gtest.h>

namespace buckshot::profile {

using input::Action;
using input::BindingSlot;
using input::key;
using Texts = std::vector<std::string>;

inline const LeaderboardId solo{"classic", false};
inline const LeaderboardId coop{"classic", true};

inline std::string sample(const std::string& name, int version = 1) {
    return contents_of(BUCKSHOT_SOURCE_DIR "/tests/client/profile/version-" + std::to_string(version) + "/" +
                       name);
}

/// Version 4 of scores.toml writes the rows of earlier versions as they did.
inline std::string as_version_4(std::string text) {
    return text.replace(text.find_last_of("123"), 1, "4");
}

inline HighScore points(std::uint32_t score, const std::string& name = "Ann") {
    return {name, score, 3, "2026-12-25"};
}

inline Settings sample_settings() {
    Settings settings{"Zoë \"Пётр\"", 90, 60, 30, false, 0, 50, 20};
    settings.camera_lead = true;
    settings.touch_controls = false;
    settings.net_graph = true;
    settings.bindings.bind(Action::up, BindingSlot::first, key(SDL_SCANCODE_I));
    settings.bindings.bind(Action::fire, BindingSlot::first, {});
    settings.bindings.bind(Action::fire, BindingSlot::pad,
                           input::button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    settings.bindings.bind(Action::reload, BindingSlot::second, input::mouse(SDL_BUTTON_X1));
    settings.bindings.bind(Action::reload, BindingSlot::pad, input::trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
    // The sample file predates these actions, and binds some of their default controls to other actions.
    settings.bindings.bind(Action::map_ping, BindingSlot::first, key(SDL_SCANCODE_Q));
    settings.bindings.bind(Action::map_ping, BindingSlot::second, input::mouse(SDL_BUTTON_RIGHT));
    settings.bindings.bind(Action::dodge, BindingSlot::second, {});
    settings.bindings.bind(Action::dodge, BindingSlot::pad, input::trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
    settings.bindings.bind(Action::ghost, BindingSlot::first, key(SDL_SCANCODE_F));
    settings.bindings.bind(Action::ghost, BindingSlot::pad, input::button(SDL_CONTROLLER_BUTTON_X));
    return settings;
}

/// Every setting that version 2 added differs from its default.
inline Settings version_2_settings() {
    Settings settings = sample_settings();
    settings.high_contrast = true;
    settings.hud_size = InterfaceSize::small;
    settings.text_size = InterfaceSize::large;
    settings.aim_assist = 60;
    settings.auto_fire = true;
    settings.fire_mode = input::FireMode::toggle;
    settings.move_dead_zone = 30;
    settings.aim_dead_zone = 10;
    settings.game_speed = 70;
    settings.monitor = 2;
    settings.window = {-8, 40, 1000, 600, true};
    settings.vsync = false;
    settings.frame_limit = 144;
    settings.bindings.bind(Action::pause, BindingSlot::first, key(SDL_SCANCODE_P));
    return settings;
}

inline Settings version_3_settings() {
    Settings settings = version_2_settings();
    settings.extra_players[0] = {"Bea", 8};
    settings.extra_players[2].name = "Дима";
    return settings;
}

inline Settings version_4_settings() {
    Settings settings = version_3_settings();
    settings.unlock_all = true;
    settings.loadout = {Hunter::witch, std::nullopt};
    settings.extra_players[0].loadout.gun = Gun::pump;
    return settings;
}

struct Profiles : testing::Test {
    TempDirectory scratch;

    [[nodiscard]] Profile start() const { return Profile(scratch.path); }
    void write_settings(const std::string& lines) const {
        scratch.write("settings.toml", lines + "\nversion = 1\n");
    }
};

} // namespace buckshot::profile
