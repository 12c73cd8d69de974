#include "client/screens/lobby/ready_check.hpp"

#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/run_widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

/// On a tall desktop screen every mode takes the same height, so that the mode row's arrows stay under the
/// pointer.
void describe_mode(Gui& gui, const Lobby& lobby) {
    const ModeDef& mode = def(lobby.mode);
    const bool in_lobby = lobby.phase == MatchPhase::waiting;
    // In a mode with builds, the row for the hunter and gun takes this room.
    if (crowded(gui, lobby) ||
        (mode.has_builds && (mode.has_difficulty || !gui.is_tall() || gui.is_compact()))) {
        return;
    }
    if (gui.is_compact()) {
        gui.draw().wrapped_text(gui.row(2 * Font::line_height), mode.description,
                                {.color = theme::dim, .align = Align::centre});
    } else if (!mode.has_difficulty && gui.is_tall()) {
        Rect rect = gui.row();
        rect.h += in_lobby && !mode.has_builds ? gui.row(loadout_row_height(gui)).h : 0;
        gui.draw().text(rect, mode.description, {.color = theme::dim, .align = Align::centre});
    } else if (in_lobby) {
        gui.draw().text(gui.row(Font::line_height), mode.description,
                        {.color = theme::dim, .align = Align::centre});
    }
}

} // namespace

void next_mode_row(Gui& gui, SessionManager& sessions) {
    GameSession& session = *sessions.session();
    const Lobby& lobby = session.client.lobby();
    RunRules rules = RunRules::of(lobby);
    const ModeDef& next = def(rules.mode);
    if (lobby.go_on == GoOnState::chosen) {
        paragraph(gui, def(session.client.view().mode).victory.go_on_text, theme::bright);
    } else if (lobby.resume) {
        paragraph(gui,
                  fmt::format("{}: goes on from {}{}.", rules_title(rules), describe(*lobby.resume),
                              lobby.resume->retry ? ", the recovery point" : ""),
                  theme::bright);
    } else if (!may_choose_mode(lobby, session.client.self())) {
        paragraph(gui, fmt::format("{}: {}", rules_title(rules), next.description));
    } else {
        const bool mode_changed = mode_row(gui, rules.mode);
        if ((next.has_difficulty && level_row(gui, sessions, rules)) || mode_changed) {
            choose_rules(session, rules);
        }
        describe_mode(gui, lobby);
    }
}

void rules_button(ScreenStack& stack, GameSession& session, Gui& gui, Rect rect) {
    const Lobby& lobby = session.client.lobby();
    if (button(gui, rect, {"rules", lobby.seed && !lobby.is_daily_hunt() ? "SEEDED" : "RULES"})) {
        stack.open(lobby_rules(session));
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
        const Lobby& lobby = client.lobby();
        client.choose_mode(lobby.mode, lobby.difficulty, lobby.stakes.peril, lobby.stakes.daily.has_value());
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
