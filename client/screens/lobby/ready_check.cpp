#include "client/screens/lobby/ready_check.hpp"

#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

/// On a tall desktop screen every mode takes the same height, so that the mode row's arrows stay under the
/// pointer.
void describe_mode(Gui& gui, const Lobby& lobby) {
    const ModeDef& mode = def(lobby.mode);
    const bool in_lobby = lobby.phase == MatchPhase::waiting;
    if (crowded(gui, lobby)) {
        return;
    }
    if (gui.is_compact()) {
        gui.draw().wrapped_text(gui.row(2 * Font::line_height), mode.description,
                                {.color = theme::dim, .align = Align::centre});
    } else if (!mode.has_difficulty && gui.is_tall()) {
        Rect rect = gui.row();
        rect.h += in_lobby ? gui.row(Font::line_height).h : 0;
        gui.draw().text(rect, mode.description, {.color = theme::dim, .align = Align::centre});
    } else if (in_lobby) {
        gui.draw().text(gui.row(Font::line_height), mode.description,
                        {.color = theme::dim, .align = Align::centre});
    }
}

} // namespace

void next_mode_row(Gui& gui, GameClient& client) {
    const Lobby& lobby = client.lobby();
    Mode mode = lobby.mode;
    Difficulty difficulty = lobby.difficulty;
    const ModeDef& next = def(mode);
    if (lobby.resume) {
        paragraph(gui,
                  fmt::format("{}, {}: goes on from {}{}.", next.title, difficulty_title(difficulty),
                              describe(*lobby.resume), lobby.resume->retry ? ", the recovery point" : ""),
                  theme::bright);
    } else if (!may_choose_mode(lobby, client.self())) {
        const std::string level = next.has_difficulty ? ", " + difficulty_title(difficulty) : "";
        paragraph(gui, fmt::format("{}{}: {}", next.title, level, next.description));
    } else {
        const bool mode_changed = mode_row(gui, mode);
        if ((next.has_difficulty && difficulty_row(gui, difficulty)) || mode_changed) {
            client.choose_mode(mode, difficulty);
        }
        describe_mode(gui, lobby);
    }
}

void ready_button(ScreenStack& stack, SessionManager& sessions, Gui& gui, Rect rect, Label label) {
    GameClient& client = sessions.session()->client;
    const Lobby& lobby = client.lobby();
    const LobbyPlayer* self = lobby.find(client.self());
    const bool ready = self != nullptr && self->ready;
    // The campaign may have been chosen after this player joined, so the opening may still be due.
    const bool opens_intro = !ready && lobby.mode == Mode::campaign && sessions.should_show_intro();
    std::string text(ready ? "✓ WAITING" : start_label(lobby, label.text));
    text = opens_intro ? "STORY" : text;
    if (button(gui, rect, {label.id, text}, {.primary = !ready})) {
        if (opens_intro) {
            stack.open(route::Intro{});
        } else {
            client.set_ready(!ready);
        }
    }
}

std::string_view start_label(const Lobby& lobby, std::string_view fallback) {
    return lobby.resume ? "CONTINUE" : fallback;
}

bool can_start_new_run(const GameClient& client) {
    return client.lobby().resume && may_choose_mode(client.lobby(), client.self());
}

void new_run_button(ScreenStack& stack, GameSession& session, Gui& gui, Rect rect) {
    if (!button(gui, rect, {"new_run", "NEW RUN"})) {
        return;
    }
    const auto give_up_save = [&client = session.client, solo = session.role == NetRole::solo] {
        client.choose_mode(client.lobby().mode, client.lobby().difficulty);
        // In co-op the mode can be chosen first.
        client.set_ready(solo);
    };
    if (const std::vector<std::string> others = session.other_people(); others.empty()) {
        give_up_save();
    } else {
        stack.open(route::Confirm{
            "NEW RUN?",
            fmt::format("{} will start afresh too. The host keeps the saved campaign.", list_names(others)),
            "NEW RUN", give_up_save});
    }
}

} // namespace buckshot::app
