#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/ingame/ingame_screens.hpp"
#include "client/screens/market/market.hpp"

namespace buckshot::app {
namespace {

using namespace ui;
using input::Action;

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

ScreenPtr pause_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls) {
    return std::make_unique<PauseScreen>(stack, sessions, controls);
}

} // namespace buckshot::app
