#pragma once

#include "client/screens/core/run_rules.hpp"
#include "common/game/defs/local_players.hpp"
#include "common/game/state/saved_run.hpp"

#include <functional>
#include <string>
#include <variant>

/// The screens that one screen can open over itself, each with its arguments. Screens name these and never
/// each other. `ScreenManager::make_screen` builds the screen for each.
namespace buckshot::app::route {

/// Asks for the hunters, the guns and any difficulty, then starts `match` solo.
struct Prepare {
    MatchSettings match;
};
/// The hunters and guns of the people at this machine, starting with `player`'s.
struct ChooseLoadout {
    LocalIndex player = 0;
};
/// The next run's mode, level, twists and seed.
struct Rules {
    std::function<RunRules()> get;
    std::function<void(const RunRules&)> set; ///< Empty if this player may only read them.
    /// For a solo campaign, whose mode is settled. The screen then has a button that calls this.
    std::function<void()> begin;
};
struct Coop {};
/// Lists the saved campaigns. It closes before it calls `on_pick`.
struct Saves {
    std::function<void(const SavedRun&)> on_pick;
};
/// Asks how to host a game, or how to go on with `saved_run`.
struct Host {
    std::optional<SavedRun> saved_run;
};
/// Asks for an invite, or a server's address and password. Given an `address`, it starts in the password
/// field.
struct Join {
    std::string address;
    bool spectate = false; ///< In a web page: the link that is pasted is for watching.
};
struct LanSearch {};
struct Achievements {};
struct Journal {};
struct Credits {};
struct Options {};
struct Bindings {};
/// Export and import, in a web page.
struct Files {};
struct HighScores {
    Mode mode = Mode::classic;
    bool coop = false;
    std::optional<std::size_t> highlighted_rank;
    int peril = 0;
    bool daily = false;
};
/// The campaign's opening slides and its controls.
struct Intro {};
struct Pause {
    LocalIndex opened_by = 0;
};
/// A local player's upgrades.
struct Build {
    PlayerId player = PlayerId::none;
};
/// How the run that has ended went for a local player.
struct Summary {
    PlayerId player = PlayerId::none;
};
struct Chat {
    bool by_pointer = false; ///< The player clicked or tapped to open it, and gets the on-screen keyboard.
};
/// The people at this machine, starting with `player`.
struct Sofa {
    LocalIndex player = 0;
};
struct Team {};
struct Teammate {
    PlayerId player = PlayerId::none;
};
struct Hat {};
struct Bans {};
/// The host's invite, the ways in, and what has come of replies. In a web page it is the same as `Link`.
struct Invite {};
struct Addresses {};
/// The host's link for browsers, and its QR code.
struct Link {};
/// Asks before doing something that cannot be undone.
struct Confirm {
    std::string title;       ///< A question.
    std::string consequence; ///< One paragraph to a line.
    std::string yes_label;
    std::function<void()> action;
    std::function<void()> on_cancel = [] {};
    std::string to_check;    ///< Shown in large letters under the consequence.
    bool interrupts = false; ///< The player did not open it, so it ignores input for a moment.
};

using Route = std::variant<Prepare, ChooseLoadout, Rules, Coop, Saves, Host, Join, LanSearch, Achievements,
                           Journal, Credits, Options, Bindings, Files, HighScores, Intro, Pause, Build,
                           Summary, Chat, Sofa, Team, Teammate, Hat, Bans, Invite, Addresses, Link, Confirm>;

} // namespace buckshot::app::route
