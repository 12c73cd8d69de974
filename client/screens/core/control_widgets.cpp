#include "client/screens/core/control_widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

struct ControlLabel {
    std::string_view id; ///< Opposite controls share one, so that the focus stays as their button changes.
    std::string_view direct;
    std::string_view by_vote;

    bool operator==(const ControlLabel&) const = default;
};

constexpr EnumArray<ControlKind, ControlLabel> control_labels{{{
    {"kick", "KICK", "VOTE TO KICK"},
    {"ban", "BAN"},
    {"give_lead", "GIVE THE LEAD"},
    {"add_bot", "ADD A BOT"},
    {"remove_bot", "REMOVE BOT"},
    {"hold", "HOLD THE START"},
    {"hold", "RELEASE THE START"},
    {"force_start", "START NOW"},
    {"pause_all", "PAUSE FOR EVERYONE", "VOTE TO PAUSE"},
    {"pause_all", "RESUME FOR EVERYONE", "VOTE TO RESUME"},
    {"restart_run", "RESTART THE RUN", "VOTE TO RESTART"},
}}};

std::string name_of(const Lobby& lobby, PlayerId id) {
    const LobbyPlayer* const player = lobby.find_anyone(id);
    return player != nullptr ? player->name : "them";
}

Ballot own_ballot(const GameClient& client) {
    const LobbyPlayer* const self = client.lobby().find(client.self());
    return self != nullptr && client.lobby().vote ? self->ballot : Ballot::none;
}

std::string restart_consequence(const Lobby& lobby) {
    const std::string next = lobby.resume
                                 ? "The team goes back to its recovery point: " + describe(*lobby.resume)
                                 : fmt::format("A new run of {} begins", def(lobby.mode).title);
    return fmt::format("That ends this run for everyone.\n{}.", next);
}

/// The question to ask before `control`, without its action, if it needs one.
std::optional<route::Confirm> question_before(const Lobby& lobby, const Control& control, bool by_vote) {
    const std::string name = name_of(lobby, control.target);
    const LobbyPlayer* const target = lobby.find(control.target);
    const bool shares_machine = target != nullptr && target->extra;
    const auto ask = [by_vote](std::string title, const std::string& consequence, const char* yes) {
        return route::Confirm{std::move(title), consequence + (by_vote ? " The team votes on it." : ""),
                              by_vote ? "CALL THE VOTE" : yes};
    };
    switch (control.kind) {
    case ControlKind::kick:
        return ask("KICK " + name + "?", "They have to leave, but can join again.", "KICK");
    case ControlKind::ban:
        return ask("BAN " + name + "?",
                   shares_machine
                       ? "Everyone at their machine has to leave, and cannot join until you lift the ban."
                       : "They have to leave, and cannot join until you lift the ban.",
                   "BAN");
    case ControlKind::restart: return ask("RESTART?", restart_consequence(lobby), "RESTART");
    default: return std::nullopt;
    }
}

} // namespace

bool may_ask_for(const GameClient& client, ControlKind kind) {
    return authority(client.lobby(), client.self(), kind) != Authority::none;
}

bool control_button(ScreenStack& stack, GameClient& client, Gui& gui, Rect rect, const Control& control) {
    const Lobby& lobby = client.lobby();
    const bool by_vote = authority(lobby, client.self(), control.kind) == Authority::vote;
    const ControlLabel& label = control_labels[control.kind];
    if (!button(gui, rect, {label.id, by_vote ? label.by_vote : label.direct},
                {.primary = control.kind == ControlKind::resume,
                 .enabled = applies(lobby, client.self(), control) && !(by_vote && lobby.vote)})) {
        return false;
    }
    if (std::optional<route::Confirm> question = question_before(lobby, control, by_vote)) {
        question->action = [&client, control] { client.control(control); };
        stack.open(*question);
        return false;
    }
    client.control(control);
    return true;
}

Control pause_control(const Lobby& lobby) {
    return {lobby.paused && lobby.starts_in == 0 ? ControlKind::resume : ControlKind::pause};
}

void team_button(ScreenStack& stack, const GameClient& client, Gui& gui, Rect rect) {
    const std::string_view label = may_ask_for(client, ControlKind::ban) ? "MANAGE" : "TEAM";
    if (button(gui, rect, {"team", ballot_due(client) ? "VOTE!" : label}, {.primary = ballot_due(client)})) {
        stack.open(route::Team{});
    }
}

bool ballot_due(const GameClient& client) {
    return own_ballot(client) == Ballot::undecided;
}

std::string vote_question(const Lobby& lobby) {
    const Control& control = lobby.vote.value().control;
    switch (control.kind) {
    case ControlKind::kick: return fmt::format("Kick {}?", name_of(lobby, control.target));
    case ControlKind::pause: return "Pause the game?";
    case ControlKind::resume: return "Resume the game?";
    default: return "Restart the run?";
    }
}

std::string vote_tally(const Lobby& lobby) {
    const VoteStatus& vote = lobby.vote.value();
    return fmt::format("{} of {} needed, {} s left",
                       std::ranges::count(lobby.players, Ballot::yes, &LobbyPlayer::ballot), vote.needed,
                       vote.seconds_left);
}

void vote_rows(Gui& gui, GameClient& client) {
    const Lobby& lobby = client.lobby();
    if (!lobby.vote) {
        return;
    }
    constexpr int text_height = 2 * Font::line_height;
    const Ballot ballot = own_ballot(client);
    const int buttons_height = ballot == Ballot::none ? 0 : gui.at_least_target(text_height);
    Rect box =
        gui.row((gui.is_narrow() ? text_height + buttons_height : std::max(text_height, buttons_height)) + 8);
    gui.draw().rounded_rect(box, theme::accent);
    gui.draw().fill(box.expanded(-1), theme::black);
    box = box.expanded(-4);
    if (ballot != Ballot::none) {
        const Rect buttons = gui.is_narrow() ? cut_bottom(box, buttons_height) : cut_right(box, 116);
        if (button(gui, column(buttons, 0, 2), {"vote_yes", ballot == Ballot::yes ? "✓ YES" : "YES"})) {
            client.cast_ballot(true);
        }
        if (button(gui, column(buttons, 1, 2), {"vote_no", ballot == Ballot::no ? "✓ NO" : "NO"})) {
            client.cast_ballot(false);
        }
    }
    box = {box.x + 3, box.centre().y - Font::line_height, box.w - 3, text_height};
    gui.draw().text(cut_top(box, Font::line_height), "VOTE: " + vote_question(lobby),
                    {.color = theme::accent});
    gui.draw().text(box, vote_tally(lobby), {.color = theme::dim});
    gap(gui);
}

bool take_place_button(Gui& gui, GameClient& client, Rect rect) {
    const bool pressed = button(gui, rect, take_place_label, {.primary = true});
    if (pressed) {
        client.take_place();
    }
    return pressed;
}

} // namespace buckshot::app
