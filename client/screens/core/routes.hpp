#pragma once

#include "common/game/state/match_settings.hpp"

#include <functional>
#include <string>
#include <variant>

/// The screens that one screen can open over itself, each with its arguments. Screens name these and never
/// each other. `ScreenManager::make_screen` builds the screen for each.
namespace buckshot::app::route {

/// Asks for the difficulty, then starts `match` solo.
struct ChooseDifficulty {
    MatchSettings match;
};
struct Coop {};
struct Host {};
/// Asks for a server's address and password. Given an `address`, it starts in the password field.
struct Join {
    std::string address;
};
struct LanSearch {};
struct Achievements {};
struct Credits {};
struct Options {};
struct Bindings {};
struct HighScores {
    Mode mode = Mode::classic;
    bool coop = false;
    std::optional<std::size_t> highlighted_rank;
};
/// The campaign's opening slides and its controls.
struct Intro {};
struct Pause {};
struct Chat {
    bool by_pointer = false; ///< The player clicked or tapped to open it, and gets the on-screen keyboard.
};
/// Asks before doing something that cannot be undone.
struct Confirm {
    std::string title; ///< A question.
    std::string consequence;
    std::string yes_label;
    std::function<void()> action;
};

using Route = std::variant<ChooseDifficulty, Coop, Host, Join, LanSearch, Achievements, Credits, Options,
                           Bindings, HighScores, Intro, Pause, Chat, Confirm>;

} // namespace buckshot::app::route
