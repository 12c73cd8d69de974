#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/screens.hpp"
#include "client/screens/ingame/overlays.hpp"
#include "client/screens/market/market.hpp"

namespace buckshot::app {
namespace {

using namespace ui;
using input::Action;

/// The lowest line of chat: at the left, clear of the touch stick.
Rect chat_line(const Gui& gui) {
    return {8, stick_top(gui.bounds()) - 2 * Font::line_height - 12, std::min(280, gui.bounds().w / 2),
            Font::line_height};
}

class PlayScreen : public Screen {
public:
    void show(ScreenManager& screens, Gui& gui) override {
        GameSession& game_session = *screens.session();
        if (screens.shopping()) {
            show_market(screens, gui);
        } else {
            market_.reset();
            draw_overlays(screens, gui);
        }
        for (const Action action : screens.frame().actions) {
            handle_action(screens, action);
        }
        if (screens.frame().interrupted && game_session.role == NetRole::solo &&
            !screens.options().autoplay) {
            handle_action(screens, Action::pause);
        }
        if (!screens.in_gameplay()) {
            // So that the press that closes a menu buys nothing.
            market_.reset();
        }
    }

private:
    static void draw_overlays(ScreenManager& screens, Gui& gui) {
        const GameSession& game_session = *screens.session();
        const profile::Settings& settings = screens.profile().settings();
        if (settings.touch_controls) {
            draw_touch_controls(gui, screens.controls().touch(), abilities_of(game_session.client.view()));
        }
        if (settings.net_graph) {
            draw_net_graph(gui, game_session.client.history(), screens.controls().touch());
        }
        if (game_session.role != NetRole::solo) {
            draw_chat(gui, game_session.client, chat_line(gui), 5, gui.input().now - chat_lifetime);
        }
    }

    void show_market(ScreenManager& screens, Gui& gui) {
        GameSession& game_session = *screens.session();
        if (!market_) {
            market_.emplace(gui.input().now);
        }
        if (market_->show(game_session, screens.controls(), gui)) {
            handle_action(screens, Action::pause);
        }
        if (game_session.role != NetRole::solo) {
            const Rect below{8, gui.bounds().h - 16, gui.bounds().w / 2, Font::line_height};
            draw_chat(gui, game_session.client, below, 3, gui.input().now - chat_lifetime);
        }
    }

    static void handle_action(ScreenManager& screens, Action action) {
        GameSession& game_session = *screens.session();
        if (action == Action::pause && screens.in_gameplay()) {
            screens.open(pause_screen());
        } else if (action == Action::chat && screens.in_gameplay() && game_session.role != NetRole::solo) {
            screens.open(chat_screen(false));
        } else if (action == Action::map_ping) {
            game_session.client.send_map_ping(screens.frame().target);
        } else if (action == Action::net_graph) {
            bool& shown = screens.profile().settings().net_graph;
            shown = !shown;
        }
    }

    std::optional<Market> market_;
};

class ChatScreen : public Screen {
public:
    explicit ChatScreen(bool by_pointer) : by_pointer_(by_pointer) {}

    void show(ScreenManager& screens, Gui& gui) override {
        GameClient& client = screens.session()->client;
        if (!state.text_edit) {
            begin_text_edit(gui, chat_field, "");
            state.text_edit->keys_shown = by_pointer_;
        }
        if (screens.session()->phase() == SessionPhase::game_over) {
            gui.set_shade(theme::shade);
            gui.draw().text({0, 0, gui.bounds().w, gui.bounds().h / 3}, "GAME OVER",
                            {.color = theme::bad, .size = 2, .align = Align::centre});
        }
        const Rect line = chat_line(gui);
        draw_chat(gui, client, line, 10);
        draw_text_edit(gui, {line.x - 2, line.bottom() + 2, line.w, 16}, *state.text_edit);
        if (state.text_edit->state == TextEditState::accepted) {
            say(client, state.text_edit->editor.text());
        }
        if (state.text_edit->state != TextEditState::editing) {
            screens.close();
        }
    }

private:
    bool by_pointer_;
};

class PauseScreen : public Screen {
public:
    void show(ScreenManager& screens, Gui& gui) override {
        const GameSession& game_session = *screens.session();
        const bool solo = game_session.role == NetRole::solo;
        if (solo && game_session.shopping()) {
            const Rect row = show_paused_market(game_session.client.view(), gui);
            resume_button(screens, gui, column(row, 0, 3));
            other_buttons(screens, gui, column(row, 1, 3), column(row, 2, 3));
            return;
        }
        const bool needs_room = !solo || abilities_of(game_session.client.view()).choke;
        gui.begin_panel(solo ? "PAUSED" : "MENU", needs_room ? 380 : 260);
        if (!solo) {
            paragraph(gui, "The game goes on!", theme::bad);
        }
        if (game_session.role == NetRole::host) {
            show_join_address(gui, game_session.addresses);
        }
        gap(gui);
        resume_button(screens, gui, gui.row(24));
        if (!solo) {
            team_buttons(screens, gui);
        }
        const Rect options = gui.row();
        other_buttons(screens, gui, options, gui.row());
        reminders(screens, gui);
    }

private:
    static void resume_button(ScreenManager& screens, Gui& gui, Rect rect) {
        if (button(gui, rect, "RESUME", {.primary = true}) || gui.back()) {
            screens.close();
        }
    }

    static void other_buttons(ScreenManager& screens, Gui& gui, Rect options, Rect leave) {
        if (button(gui, options, "OPTIONS")) {
            screens.open(options_screen());
        }
        if (button(gui, leave, leave_label(screens.session()->role))) {
            screens.leave();
        }
    }

    /// The controls that the title does not teach.
    static void reminders(ScreenManager& screens, Gui& gui) {
        const input::Controls& controls = screens.controls();
        if (controls.device() == InputDevice::touch) {
            return;
        }
        std::vector<Prompt> items{{controls.prompt(Action::reload), "reload early"}};
        if (screens.session()->role != NetRole::solo) {
            items.push_back({controls.prompt(Action::chat), "chat"});
            items.push_back({controls.prompt(Action::map_ping), "look here"});
        }
        gap(gui);
        prompts(gui, gui.row(), items);
        const Abilities abilities = abilities_of(screens.session()->client.view());
        if (abilities.dodge) {
            const bool haunts = abilities.ghost || abilities.swap;
            prompts(gui, gui.row(),
                    {{{controls.prompt(Action::dodge), "dodge"},
                      {haunts ? controls.prompt(Action::ghost) : "", "ghost"},
                      {haunts ? controls.prompt(Action::swap) : "", "swap"},
                      {abilities.choke ? controls.spread_prompt() : "", "spread"}}});
        }
    }

    /// A touch screen has no keys for these.
    static void team_buttons(ScreenManager& screens, Gui& gui) {
        const Rect row = gui.row();
        if (button(gui, column(row, 0, 2), "CHAT")) {
            screens.close();
            screens.open(chat_screen(gui.pointing()));
        }
        GameClient& client = screens.session()->client;
        const PlayerView* self = client.view().find(client.self());
        if (button(gui, column(row, 1, 2), "LOOK HERE") && self != nullptr) {
            client.send_map_ping(self->position);
            screens.close();
        }
    }
};

} // namespace

ScreenPtr play_screen() {
    return std::make_unique<PlayScreen>();
}

ScreenPtr chat_screen(bool by_pointer) {
    return std::make_unique<ChatScreen>(by_pointer);
}

ScreenPtr pause_screen() {
    return std::make_unique<PauseScreen>();
}

} // namespace buckshot::app
