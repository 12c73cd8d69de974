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

class Play : public Screen {
public:
    void show(Shell& shell, Gui& gui) override {
        Stay& stay = *shell.stay();
        if (shell.shopping()) {
            show_market(shell, gui);
        } else {
            market_.reset();
            draw_overlays(shell, gui);
        }
        for (const Action action : shell.frame().actions) {
            obey(shell, action);
        }
        if (shell.frame().interrupted && stay.role == Role::solo && !shell.launch().autoplay) {
            obey(shell, Action::pause);
        }
        if (!shell.in_the_open()) {
            // So that the press that closes a menu buys nothing.
            market_.reset();
        }
    }

private:
    static void draw_overlays(Shell& shell, Gui& gui) {
        const Stay& stay = *shell.stay();
        const profile::Settings& settings = shell.profile().settings();
        if (settings.touch_controls) {
            draw_touch_controls(gui, shell.controls().touch(), abilities_of(stay.session.view()));
        }
        if (settings.net_graph) {
            draw_net_graph(gui, stay.session.history(), shell.controls().touch());
        }
        if (stay.role != Role::solo) {
            draw_chat(gui, stay.session, chat_line(gui), 5, gui.input().now - chat_lifetime);
        }
    }

    void show_market(Shell& shell, Gui& gui) {
        Stay& stay = *shell.stay();
        if (!market_) {
            market_.emplace(gui.input().now);
        }
        if (market_->show(stay, shell.controls(), gui)) {
            obey(shell, Action::pause);
        }
        if (stay.role != Role::solo) {
            const Rect below{8, gui.bounds().h - 16, gui.bounds().w / 2, Font::line_height};
            draw_chat(gui, stay.session, below, 3, gui.input().now - chat_lifetime);
        }
    }

    static void obey(Shell& shell, Action action) {
        Stay& stay = *shell.stay();
        if (action == Action::pause && shell.in_the_open()) {
            shell.open(pause_screen());
        } else if (action == Action::chat && shell.in_the_open() && stay.role != Role::solo) {
            shell.open(chat_screen(false));
        } else if (action == Action::marker) {
            stay.session.mark(shell.frame().target);
        } else if (action == Action::net_graph) {
            bool& shown = shell.profile().settings().net_graph;
            shown = !shown;
        }
    }

    std::optional<Market> market_;
};

class Chat : public Screen {
public:
    explicit Chat(bool by_pointer) : by_pointer_(by_pointer) {}

    void show(Shell& shell, Gui& gui) override {
        Session& session = shell.stay()->session;
        if (!page.entry) {
            begin_entry(gui, chat_field, "");
            page.entry->keys_shown = by_pointer_;
        }
        if (shell.stay()->stage() == Stage::game_over) {
            gui.set_shade(theme::shade);
            gui.draw().text({0, 0, gui.bounds().w, gui.bounds().h / 3}, "GAME OVER",
                            {.color = theme::bad, .size = 2, .align = Align::centre});
        }
        const Rect line = chat_line(gui);
        draw_chat(gui, session, line, 10);
        draw_entry(gui, {line.x - 2, line.bottom() + 2, line.w, 16}, *page.entry);
        if (page.entry->state == EntryState::accepted) {
            say(session, page.entry->editor.text());
        }
        if (page.entry->state != EntryState::editing) {
            shell.close();
        }
    }

private:
    bool by_pointer_;
};

class Pause : public Screen {
public:
    void show(Shell& shell, Gui& gui) override {
        const Stay& stay = *shell.stay();
        const bool solo = stay.role == Role::solo;
        if (solo && stay.shopping()) {
            const Rect row = show_paused_market(stay.session.view(), gui);
            resume_button(shell, gui, column(row, 0, 3));
            other_buttons(shell, gui, column(row, 1, 3), column(row, 2, 3));
            return;
        }
        const bool needs_room = !solo || abilities_of(stay.session.view()).choke;
        gui.card(solo ? "PAUSED" : "MENU", needs_room ? 380 : 260);
        if (!solo) {
            paragraph(gui, "The game goes on!", theme::bad);
        }
        if (stay.role == Role::host) {
            invitation(gui, stay.addresses);
        }
        gap(gui);
        resume_button(shell, gui, gui.row(24));
        if (!solo) {
            team_buttons(shell, gui);
        }
        const Rect options = gui.row();
        other_buttons(shell, gui, options, gui.row());
        reminders(shell, gui);
    }

private:
    static void resume_button(Shell& shell, Gui& gui, Rect rect) {
        if (button(gui, rect, "RESUME", {.primary = true}) || gui.back()) {
            shell.close();
        }
    }

    static void other_buttons(Shell& shell, Gui& gui, Rect options, Rect leave) {
        if (button(gui, options, "OPTIONS")) {
            shell.open(options_screen());
        }
        if (button(gui, leave, leave_label(shell.stay()->role))) {
            shell.leave();
        }
    }

    /// The controls that the title does not teach.
    static void reminders(Shell& shell, Gui& gui) {
        const input::Controls& controls = shell.controls();
        if (controls.device() == Device::touch) {
            return;
        }
        std::vector<Prompt> items{{controls.prompt(Action::reload), "reload early"}};
        if (shell.stay()->role != Role::solo) {
            items.push_back({controls.prompt(Action::chat), "chat"});
            items.push_back({controls.prompt(Action::marker), "look here"});
        }
        gap(gui);
        prompts(gui, gui.row(), items);
        const Abilities abilities = abilities_of(shell.stay()->session.view());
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
    static void team_buttons(Shell& shell, Gui& gui) {
        const Rect row = gui.row();
        if (button(gui, column(row, 0, 2), "CHAT")) {
            shell.close();
            shell.open(chat_screen(gui.pointing()));
        }
        Session& session = shell.stay()->session;
        const PlayerView* self = session.view().find(session.self());
        if (button(gui, column(row, 1, 2), "LOOK HERE") && self != nullptr) {
            session.mark(self->position);
            shell.close();
        }
    }
};

} // namespace

ScreenPtr play_screen() {
    return std::make_unique<Play>();
}

ScreenPtr chat_screen(bool by_pointer) {
    return std::make_unique<Chat>(by_pointer);
}

ScreenPtr pause_screen() {
    return std::make_unique<Pause>();
}

} // namespace buckshot::app
