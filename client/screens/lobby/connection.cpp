#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/confirm.hpp"
#include "client/screens/lobby/lobby_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr int panel_width = 320;

/// A busy indicator: a row of dots with a bright one running along it.
void busy_row(Gui& gui) {
    constexpr int count = 9;
    constexpr int pitch = 8;
    const Point centre = gui.row(14).centre();
    const auto lit = static_cast<int>(gui.input().now.time_since_epoch() / 90ms % count);
    for (int i = 0; i < count; ++i) {
        gui.draw().fill({centre.x + (i - count / 2) * pitch - 2, centre.y - 2, 4, 4},
                        i == lit ? theme::accent : theme::highlight);
    }
}

void explain_redial(Gui& gui, const GameClient& client) {
    if (client.server_restarting()) {
        gui.begin_panel("SERVER STOPPED", panel_width);
        paragraph(gui, client.redial_message());
    } else {
        gui.begin_panel("CONNECTION LOST", panel_width, theme::bad);
        paragraph(gui, "Your place is kept for two minutes.");
        if (client.in_run() && client.view().mode == Mode::campaign) {
            paragraph(
                gui,
                "If the server has crashed, the campaign goes on from this wave once it is started again.");
        }
    }
    gap(gui);
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(client.redial_time_left()).count();
    paragraph(gui, fmt::format("Trying to get back in: {}:{:02}", seconds / 60, seconds % 60), theme::dim);
}

class WaitingScreen : public Screen {
public:
    explicit WaitingScreen(SessionManager& sessions) : sessions_(sessions) {}

    void show(Gui& gui) override {
        const GameSession& game_session = *sessions_.session();
        const bool lost = game_session.phase() == SessionPhase::rejoining;
        // The embedded server answers within a few frames, so a panel would only flicker.
        if (game_session.role != NetRole::guest && !lost) {
            return;
        }
        if (lost) {
            explain_redial(gui, game_session.client);
        } else {
            gui.begin_panel("JOINING", panel_width);
            paragraph(gui, to_string(game_session.addresses.front()));
        }
        busy_row(gui);
        gap(gui);
        if (lost && gui.age() < input_delay) {
            gui.row();
        } else if (back_button(gui, middle(gui.row(), lone_button_width), lost ? "GIVE UP" : "CANCEL")) {
            sessions_.leave();
        }
    }

private:
    SessionManager& sessions_;
};

class DisconnectedScreen : public Screen {
public:
    DisconnectedScreen(ScreenStack& stack, bool admitted, std::string message)
        : stack_(stack), message_(std::move(message)), admitted_(admitted) {}

    void show(Gui& gui) override {
        gui.begin_panel(admitted_ ? "DISCONNECTED" : "COULD NOT JOIN", panel_width, theme::bad);
        gap(gui);
        paragraph(gui, message_);
        gap(gui);
        gap(gui);
        if (admitted_ && gui.age() < input_delay) {
            gui.row();
        } else if (back_button(gui, middle(gui.row(), lone_button_width), "OK")) {
            stack_.close();
        }
    }

private:
    ScreenStack& stack_;
    std::string message_;
    bool admitted_;
};

} // namespace

ScreenPtr waiting_screen(SessionManager& sessions) {
    return std::make_unique<WaitingScreen>(sessions);
}

ScreenPtr disconnected_screen(ScreenStack& stack, bool admitted, const std::string& message) {
    return std::make_unique<DisconnectedScreen>(stack, admitted, message);
}

ScreenPtr changed_key_screen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile) {
    const GameSession& session = *sessions.session();
    const Endpoint server = session.addresses.front();
    const IdentityKey key = session.client.server_key().value();
    const std::optional<IdentityKey> old_key = profile.server_key(to_string(server));
    const std::string explanation = fmt::format(
        "The server at {} had {}. Its host may have lost its files, or someone else may be after the "
        "password, which has not been sent.\nAsk the host if this is their new key:",
        to_string(server), old_key ? "the key " + fingerprint(*old_key) : "another key");
    return confirm_screen(
        stack, {.title = "THE KEY HAS CHANGED",
                .consequence = explanation,
                .yes_label = "TRUST IT AND JOIN",
                .action = [&sessions, server, key,
                           password = session.password] { sessions.trust_and_join(server, key, password); },
                .on_cancel =
                    [&stack, &sessions] {
                        if (sessions.join_error()) {
                            stack.quit();
                        }
                    },
                .to_check = fingerprint(key),
                .interrupts = session.admitted});
}

} // namespace buckshot::app
