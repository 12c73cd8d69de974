#include "client/screens/core/confirm.hpp"
#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/lobby/lobby_screens.hpp"
#include "common/base/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr int panel_width = 320;
constexpr int reply_panel_width = 440;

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

std::string minutes_and_seconds(Duration time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string describe_search(const JoinTarget& target, SearchStep step, bool in_page) {
    if (std::holds_alternative<Endpoint>(target)) {
        return (step == SearchStep::looking_up ? "Looking up " : "") + label_of(target);
    }
    if (step == SearchStep::finished) {
        return "Found the host.";
    }
    if (in_page) {
        return std::holds_alternative<WebRtcInvite>(target) ? "Making your reply…" : "Calling the host…";
    }
    return step == SearchStep::asking_stun ? "No answer yet. Asking for this machine's public address…"
                                           : "Trying the addresses in the invite…";
}

void explain_reply(Gui& gui, const SearchStatus& search, bool by_webrtc) {
    const bool unlikely = !search.obstacle.empty();
    gui.begin_panel(unlikely ? "PROBABLY NO WAY IN" : "SEND THIS REPLY", reply_panel_width,
                    unlikely ? theme::bad : theme::accent);
    if (unlikely) {
        paragraph(gui, search.obstacle);
        gap(gui);
        paragraph(gui, search.remedies, theme::bright);
    } else if (by_webrtc) {
        paragraph(gui, "Copy this reply and send it to the host, then come back to this page. You join as "
                       "soon as they paste it into their game.");
    } else {
        paragraph(gui,
                  "The host has not answered. If their game is running, a router or firewall is in the way. "
                  "Copy this reply and send it to them. You join as soon as they paste it into their game.");
    }
    gap(gui);
    if (!search.reply.empty()) {
        if (unlikely) {
            paragraph(gui, "You can still send the host this reply. Their game then tells them the same.",
                      theme::dim);
        }
        code_box(gui, search.reply);
        gap(gui);
    }
    paragraph(gui, "Still trying: " + minutes_and_seconds(search.time_left), theme::dim);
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
    paragraph(gui, "Reconnecting. Time left: " + minutes_and_seconds(client.redial_time_left()), theme::dim);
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
        const SearchStatus search = game_session.client.search_status();
        if (!lost && search.step == SearchStep::awaiting_host) {
            explain_reply(gui, search, std::holds_alternative<WebRtcInvite>(*game_session.target));
        } else if (lost) {
            explain_redial(gui, game_session.client);
            if (!search.reply.empty()) {
                paragraph(gui, "If you have moved to another network, send the host a new reply.",
                          theme::dim);
            }
        } else {
            gui.begin_panel("JOINING", panel_width);
            paragraph(gui, describe_search(*game_session.target, search.step, sessions_.in_page()));
        }
        busy_row(gui);
        gui.begin_footer();
        gap(gui);
        const Rect row = gui.row();
        if (!lost || gui.age() >= input_delay) {
            buttons(gui, row, search.reply, lost);
        }
    }

private:
    void buttons(Gui& gui, Rect row, const std::string& reply, bool lost) {
        Page* const page = sessions_.options().page;
        const bool shares = !reply.empty() && page != nullptr && page->can_share();
        const std::vector<Rect> parts = columns(row, {1, shares ? 1 : 0, 1});
        if (!reply.empty()) {
            if (!std::exchange(reply_shown_, true)) {
                state.focus.widget = "copy_reply";
            }
            copy_.show(gui, parts[0], {"copy_reply", "COPY REPLY"}, reply, !lost);
        }
        if (shares && button(gui, parts[1], {"share_reply", "SHARE"})) {
            page->share(reply);
        }
        if (back_button(gui, reply.empty() ? middle(row, lone_button_width) : parts[2],
                        lost ? "GIVE UP" : "CANCEL")) {
            sessions_.leave();
        }
    }

    SessionManager& sessions_;
    CopyButton copy_;
    bool reply_shown_ = false;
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

class FullServerScreen : public Screen {
public:
    FullServerScreen(ScreenStack& stack, SessionManager& sessions)
        : stack_(stack),
          sessions_(sessions),
          target_(sessions.session()->target.value()),
          password_(sessions.session()->password),
          message_(sessions.session()->end_message()),
          admitted_(sessions.session()->admitted) {}

    void show(Gui& gui) override {
        if (admitted_ && gui.age() < input_delay) {
            gui.ignore_input();
        }
        gui.begin_panel("NO FREE PLACE", panel_width);
        gap(gui);
        paragraph(gui, message_, theme::bright);
        paragraph(gui, "You can watch, and take a place when one comes free.");
        if (link_is_spent()) {
            paragraph(gui, "Ask the host for a new link first, as each works only once.", theme::dim);
        }
        gap(gui);
        gui.begin_footer();
        gap(gui);
        const Rect row = gui.row();
        if (button(gui, column(row, 0, 2), {"watch", "WATCH"}, {.primary = true})) {
            stack_.close();
            watch();
        } else if (back_button(gui, column(row, 1, 2), "CANCEL")) {
            stack_.close();
            if (sessions_.join_error()) {
                stack_.quit();
            }
        }
    }

private:
    [[nodiscard]] bool link_is_spent() const { return std::holds_alternative<WebRtcInvite>(target_); }

    void watch() const {
        if (link_is_spent()) {
            stack_.open(route::Join{.spectate = true});
            return;
        }
        try {
            sessions_.join(target_, password_, true);
        } catch (const RuntimeError& error) {
            stack_.push(disconnected_screen(stack_, false, error.what()));
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    JoinTarget target_;
    std::string password_;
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

ScreenPtr full_server_screen(ScreenStack& stack, SessionManager& sessions) {
    return std::make_unique<FullServerScreen>(stack, sessions);
}

ScreenPtr changed_key_screen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile) {
    const GameSession& session = *sessions.session();
    const Endpoint server = std::get<Endpoint>(session.target.value());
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
