#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/ingame/ingame_screens.hpp"
#include "client/screens/ingame/overlays.hpp"
#include "client/screens/ingame/plates.hpp"
#include "client/screens/market/market.hpp"

namespace buckshot::app {
namespace {

using namespace ui;
using input::Action;

/// Alone, the chat has only the server's word on saving and resuming a campaign.
bool shows_chat(const GameSession& session) {
    return session.role != NetRole::solo || session.client.view().mode == Mode::campaign;
}

class PlayScreen : public Screen {
public:
    PlayScreen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile,
               const input::Controls& controls, const input::InputFrame& frame)
        : stack_(stack), sessions_(sessions), profile_(profile), controls_(controls), frame_(frame) {}

    void show(Gui& gui) override {
        GameSession& game_session = *sessions_.session();
        if (game_session.shopping()) {
            show_market(gui);
        } else {
            market_.reset();
            draw_overlays(gui);
        }
        const std::string menu_key =
            controls_.device() == InputDevice::touch ? "" : controls_.prompt(Action::pause);
        draw_pause_plate(gui, game_session.client, menu_key);
        draw_vote_plate(gui, game_session.client, menu_key, game_session.shopping());
        for (const Action action : frame_.actions) {
            handle_action(action);
        }
        if (frame_.interrupted && game_session.role == NetRole::solo && !sessions_.options().autoplay) {
            handle_action(Action::pause);
        }
        if (!is_on_top()) {
            // Restart the market's wait for idle input, so that the press that closes the menu buys nothing.
            market_.reset();
        }
    }

private:
    [[nodiscard]] bool is_on_top() const { return &stack_.top() == this; }

    void draw_overlays(Gui& gui) const {
        const GameSession& game_session = *sessions_.session();
        const profile::Settings& settings = profile_.settings();
        if (settings.touch_controls) {
            draw_touch_controls(gui, controls_.touch(), abilities_of(game_session.client.view()));
        }
        if (settings.net_graph) {
            draw_net_graph(gui, game_session.client.history(), controls_.touch());
        }
        if (shows_chat(game_session)) {
            draw_chat(gui, game_session.client, chat_line(gui), gui.is_compact() ? 3 : 5,
                      gui.input().now - chat_lifetime);
        }
    }

    void show_market(Gui& gui) {
        GameSession& game_session = *sessions_.session();
        if (!market_) {
            market_.emplace(gui.input().now);
        }
        if (market_->show(game_session, controls_, gui)) {
            handle_action(Action::pause);
        }
        // On a compact screen the market has buttons there, and shows the chat itself.
        if (shows_chat(game_session) && !gui.is_compact()) {
            const Rect below{8, gui.bounds().h - 16, gui.bounds().w / 2, Font::line_height};
            draw_chat(gui, game_session.client, below, 3, gui.input().now - chat_lifetime);
        }
    }

    void handle_action(Action action) const {
        GameSession& game_session = *sessions_.session();
        if (action == Action::pause && is_on_top()) {
            stack_.open(route::Pause{});
        } else if (action == Action::chat && is_on_top() && game_session.role != NetRole::solo) {
            stack_.open(route::Chat{.by_pointer = false});
        } else if (action == Action::map_ping) {
            game_session.client.send_map_ping(frame_.target);
        } else if (action == Action::net_graph) {
            bool& shown = profile_.settings().net_graph;
            shown = !shown;
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    profile::Profile& profile_;
    const input::Controls& controls_;
    const input::InputFrame& frame_;
    std::optional<Market> market_;
};

class ChatScreen : public Screen {
public:
    ChatScreen(ScreenStack& stack, SessionManager& sessions, bool by_pointer)
        : stack_(stack), sessions_(sessions), by_pointer_(by_pointer) {}

    void show(Gui& gui) override {
        GameClient& client = sessions_.session()->client;
        if (!state.text_edit) {
            begin_text_edit(gui, chat_field, "");
            state.text_edit->keyboard_shown = by_pointer_;
        }
        if (sessions_.session()->phase() == SessionPhase::game_over && !gui.is_compact()) {
            gui.set_shade(theme::shade);
            gui.draw().text({0, 0, gui.bounds().w, gui.bounds().h / 3}, "GAME OVER",
                            {.color = theme::bad, .size = 2, .align = Align::centre});
        }
        // On a phone, a keyboard covers the lower part of the screen.
        const Rect line = gui.is_compact()
                              ? Rect{8, gui.bounds().h / 3, gui.bounds().w - 12, Font::line_height}
                              : chat_line(gui);
        if (gui.is_compact()) {
            gui.draw().fill(gui.bounds(), theme::black.faded(0.7F));
        }
        draw_chat(gui, client, line, std::min(10, line.y / line.h));
        draw_text_edit(gui, {line.x - 2, line.bottom() + 2, line.w, 16}, *state.text_edit);
        if (state.text_edit->state == TextEditState::accepted) {
            say(client, state.text_edit->editor.text());
        }
        if (state.text_edit->state != TextEditState::editing) {
            stack_.close();
        }
    }

private:
    ScreenStack& stack_;
    SessionManager& sessions_;
    bool by_pointer_;
};

class PauseScreen : public Screen {
public:
    PauseScreen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls)
        : stack_(stack), sessions_(sessions), controls_(controls) {
        state.focus.widget = "resume";
    }

    void show(Gui& gui) override {
        GameSession& game_session = *sessions_.session();
        const bool solo = game_session.role == NetRole::solo;
        if (solo && game_session.shopping()) {
            const Rect row = market_.show_paused(game_session, gui);
            resume_button(gui, column(row, 0, 3));
            other_buttons(gui, column(row, 1, 3), column(row, 2, 3));
            return;
        }
        const bool hosts = game_session.role == NetRole::host;
        const int width = !solo || abilities_of(game_session.client.view()).choke ? 380 : 260;
        gui.begin_panel(solo ? "PAUSED" : "MENU", hosts ? gui.columns_width(width) : width);
        const bool paused = game_session.client.lobby().paused;
        if (!solo) {
            paragraph(gui, paused ? "The game is paused for everyone." : "The game goes on!",
                      paused ? theme::accent : theme::bad);
        }
        gap(gui);
        vote_rows(gui, game_session.client);
        resume_button(gui, gui.row(24), paused);
        if (solo) {
            const Rect options = gui.row();
            other_buttons(gui, options, gui.row());
        } else {
            if (hosts) {
                gui.begin_columns();
            }
            control_buttons(gui, game_session.client);
            team_buttons(gui);
            gui.next_column();
            const Rect row = gui.row();
            other_buttons(gui, column(row, 0, 2), column(row, 1, 2));
        }
        if (hosts) {
            gap(gui);
            invite_rows_.show(stack_, game_session, gui, true);
        }
        gui.end_columns();
        control_hints(gui);
    }

private:
    void resume_button(Gui& gui, Rect rect, bool stays_paused = false) const {
        if (button(gui, rect, {"resume", stays_paused ? "CLOSE THE MENU" : "RESUME"},
                   {.primary = !stays_paused}) ||
            gui.back()) {
            stack_.close();
        }
    }

    void control_buttons(Gui& gui, GameClient& client) const {
        const Control control = pause_control(client.lobby());
        const bool may_pause = may_ask_for(client, control.kind);
        const std::vector<Rect> row = columns(gui.row(), {may_pause ? 1 : 0, 1});
        // The countdown that ends a pause is for getting one's hands back on the game.
        if (may_pause && control_button(stack_, client, gui, row[0], control) &&
            control.kind == ControlKind::resume) {
            stack_.close();
        }
        if (button(gui, row[1],
                   {"team", may_ask_for(client, ControlKind::ban) ? "MANAGE THE GAME" : "THE TEAM"})) {
            stack_.open(route::Team{});
        }
    }

    void other_buttons(Gui& gui, Rect options, Rect leave) const {
        if (button(gui, options, {"options", "OPTIONS"})) {
            stack_.open(route::Options{});
        }
        if (button(gui, leave, {"leave", leave_label(sessions_.session()->role)})) {
            ask_to_leave(stack_, sessions_);
        }
    }

    /// Shows the controls that the title screen does not list.
    void control_hints(Gui& gui) const {
        if (controls_.device() == InputDevice::touch) {
            return;
        }
        std::vector<Prompt> items{{controls_.prompt(Action::reload), "reload early"}};
        if (sessions_.session()->role != NetRole::solo) {
            items.push_back({controls_.prompt(Action::chat), "chat"});
            items.push_back({controls_.prompt(Action::map_ping), "look here"});
        }
        gap(gui);
        prompt_rows(gui, items);
        const Abilities abilities = abilities_of(sessions_.session()->client.view());
        if (abilities.dodge) {
            const bool has_ghost = abilities.ghost || abilities.swap;
            prompt_rows(gui, {{{controls_.prompt(Action::dodge), "dodge"},
                               {has_ghost ? controls_.prompt(Action::ghost) : "", "ghost"},
                               {has_ghost ? controls_.prompt(Action::swap) : "", "swap"},
                               {abilities.choke ? controls_.spread_prompt() : "", "spread"}}});
        }
    }

    /// Buttons for chat and the map ping, which have no touch controls during play.
    void team_buttons(Gui& gui) const {
        const Rect row = gui.row();
        if (button(gui, column(row, 0, 2), {"chat", "CHAT"})) {
            stack_.close();
            stack_.open(route::Chat{.by_pointer = gui.pointing()});
        }
        GameClient& client = sessions_.session()->client;
        const PlayerView* self = client.view().find(client.self());
        if (button(gui, column(row, 1, 2), {"look_here", "LOOK HERE"}) && self != nullptr) {
            client.send_map_ping(self->position);
            stack_.close();
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const input::Controls& controls_;
    Market market_{Instant{}};
    InviteRows invite_rows_;
};

} // namespace

ScreenPtr play_screen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile,
                      const input::Controls& controls, const input::InputFrame& frame) {
    return std::make_unique<PlayScreen>(stack, sessions, profile, controls, frame);
}

ScreenPtr chat_screen(ScreenStack& stack, SessionManager& sessions, bool by_pointer) {
    return std::make_unique<ChatScreen>(stack, sessions, by_pointer);
}

ScreenPtr pause_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls) {
    return std::make_unique<PauseScreen>(stack, sessions, controls);
}

} // namespace buckshot::app
