#include "client/screens/lobby/ready_check.hpp"

#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/screens.hpp"

#include <fmt/core.h>

namespace buckshot::app {

using namespace ui;

namespace {

/// Where there is room, every mode takes the same height, so that the arrows stay under the pointer.
void describe_mode(Gui& gui, const Lobby& lobby) {
    const ModeTraits& mode = traits(lobby.mode);
    const bool in_lobby = lobby.phase == Phase::waiting;
    if (crowded(gui, lobby)) {
        return;
    }
    if (!mode.has_difficulty && gui.roomy()) {
        Rect room = gui.row();
        room.h += in_lobby ? gui.row(Font::line_height).h : 0;
        gui.draw().text(room, mode.blurb, {.color = theme::dim, .align = Align::centre});
    } else if (in_lobby) {
        gui.draw().text(gui.row(Font::line_height), mode.blurb,
                        {.color = theme::dim, .align = Align::centre});
    }
}

} // namespace

void next_mode_row(Gui& gui, Session& session) {
    const Lobby& lobby = session.lobby();
    Mode mode = lobby.mode;
    Difficulty difficulty = lobby.difficulty;
    const ModeTraits& next = traits(mode);
    if (lobby.resumes_after > 0) {
        paragraph(gui,
                  fmt::format("{}, {}: goes on from {}.", next.title, difficulty_title(difficulty),
                              resume_place(lobby.resumes_after)),
                  theme::bright);
    } else if (lobby.leader != session.self()) {
        const std::string level = next.has_difficulty ? ", " + difficulty_title(difficulty) : "";
        paragraph(gui, fmt::format("{}{}: {}", next.title, level, next.blurb));
    } else {
        const bool other_mode = mode_row(gui, mode);
        if ((next.has_difficulty && difficulty_row(gui, difficulty)) || other_mode) {
            session.choose_mode(mode, difficulty);
        }
        describe_mode(gui, lobby);
    }
}

void ready_button(Shell& shell, Gui& gui, Rect rect, std::string_view label) {
    Session& session = shell.stay()->session;
    const Lobby& lobby = session.lobby();
    const LobbyPlayer* self = lobby.find(session.self());
    const bool ready = self != nullptr && self->ready;
    // The campaign may have been chosen only after this player came in.
    const bool reads_first = !ready && lobby.mode == Mode::campaign && owes_opening(shell);
    std::string text(ready ? "✓ WAITING" : start_label(lobby, label));
    text = reads_first ? "STORY" : text;
    if (lobby.starts_in > 0) {
        text += fmt::format(" {}", lobby.starts_in);
    }
    if (button(gui, rect, text, {.primary = !ready, .id = label})) {
        if (reads_first) {
            shell.open(opening_screen(shell));
        } else {
            session.set_ready(!ready);
        }
    }
}

std::string_view start_label(const Lobby& lobby, std::string_view usual) {
    return lobby.resumes_after > 0 ? "CONTINUE" : usual;
}

bool may_start_afresh(const Session& session) {
    return session.lobby().resumes_after > 0 && session.lobby().leader == session.self();
}

void new_run_button(Gui& gui, Rect rect, Session& session) {
    if (button(gui, rect, "NEW RUN")) {
        session.choose_mode(session.lobby().mode, session.lobby().difficulty);
        session.set_ready(true);
    }
}

} // namespace buckshot::app
