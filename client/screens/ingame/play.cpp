#include "client/screens/choice/choice_cards.hpp"
#include "client/screens/choice/choice_corner.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/crossroads/crossroads.hpp"
#include "client/screens/ingame/ingame_screens.hpp"
#include "client/screens/ingame/overlays.hpp"
#include "client/screens/ingame/plates.hpp"
#include "client/screens/ingame/spectator_bar.hpp"
#include "client/screens/market/market.hpp"
#include "client/screens/market/sofa_market.hpp"
#include "client/screens/roads/road_signs.hpp"

namespace buckshot::app {
namespace {

using namespace ui;
using input::Action;

/// Alone, the chat has only the server's word on saving and resuming a campaign.
bool shows_chat(const GameSession& session) {
    return session.role != NetRole::solo || session.had_extra_players ||
           session.client.view().mode == Mode::campaign;
}

class PlayScreen : public Screen {
public:
    PlayScreen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile,
               const input::Controls& controls, const input::InputFrames& frames, Choices& choices)
        : stack_(stack),
          sessions_(sessions),
          profile_(profile),
          controls_(controls),
          frames_(frames),
          choices_(choices) {}

    void show(Gui& gui) override {
        GameSession& game_session = *sessions_.session();
        crossroads_.update(sessions_, controls_, gui.input().now);
        if (choices_.fills_screen()) {
            show_cards(gui);
        } else if (!game_session.shopping()) {
            close_market();
            draw_overlays(gui);
        } else if (crossroads_.is_open()) {
            show_crossroads(gui);
        } else if (game_session.client.view().local_players.size() > 1) {
            show_sofa_market(gui);
        } else {
            show_market(gui);
        }
        if (game_session.client.spectating()) {
            spectator_bar_.show(stack_, game_session.client, controls_, gui);
        }
        const std::string menu_key =
            controls_.device() == InputDevice::touch ? "" : controls_.prompt(Action::pause);
        draw_pause_plate(gui, game_session.client, menu_key);
        draw_vote_plate(gui, game_session.client, menu_key);
        for (LocalIndex player = 0; player < max_local_players; ++player) {
            for (const Action action : frames_[player].actions) {
                // On the keyboard, the key for going back arrives as the pause action.
                if (action == Action::pause && controls_.device(player) == InputDevice::keyboard &&
                    crossroads_.leave(player)) {
                    gui.play(UiSound::back);
                } else {
                    handle_action(action, player);
                }
            }
            if (frames_[player].interrupted && game_session.role == NetRole::solo &&
                !sessions_.options().autoplay) {
                handle_action(Action::pause, player);
            }
        }
        if (!is_on_top()) {
            // Restart the market's wait for idle input, so that the press that closes the menu buys nothing.
            close_market();
            crossroads_.restart_guards();
            choices_.restart_guards();
        }
    }

private:
    [[nodiscard]] bool is_on_top() const { return &stack_.top() == this; }

    void draw_overlays(Gui& gui) const {
        GameSession& game_session = *sessions_.session();
        const profile::Settings& settings = profile_.settings();
        gui.draw().set_over_fight();
        // On a sofa the other players' corners of the HUD need the room that the faint outlines would take.
        const bool touch_likely =
            controls_.touch().seen || game_session.client.view().local_players.size() == 1;
        if (settings.touch_controls && touch_likely && !game_session.client.spectating()) {
            draw_touch_controls(gui, controls_.touch(), abilities_of(game_session.client.view()),
                                game_session.client.view().primary());
        }
        if (choices_.mode() == ChoiceMode::corner) {
            show_choice_corners(choices_, game_session.client, controls_, frames_, gui);
        }
        if (const std::optional<RoadOffer> offer = road_offer_in(game_session.client.view());
            offer && std::ranges::none_of(game_session.client.view().local_players, is_shopping)) {
            draw_road_vote_plate(gui, game_session.client.view(), *offer);
        }
        if (settings.net_graph) {
            draw_net_graph(gui, game_session.client.history());
        }
        if (shows_chat(game_session)) {
            const std::size_t first = gui.draw().shapes().size();
            draw_chat(gui, game_session.client, chat_line(gui), gui.is_compact() ? 6 : 7,
                      gui.input().now - chat_lifetime);
            gui.draw().group_as_overlay(first, overlay::Kind::chat);
        }
    }

    void show_market(Gui& gui) {
        GameSession& game_session = *sessions_.session();
        sofa_market_.reset();
        if (!market_) {
            market_.emplace(gui.input().now);
        }
        const MarketExit exit = market_->show(game_session, controls_, gui);
        if (exit == MarketExit::pause_menu) {
            handle_action(Action::pause, 0);
        } else if (exit == MarketExit::crossroads) {
            crossroads_.reopen();
        }
        draw_lull_chat(gui);
    }

    void show_cards(Gui& gui) {
        close_market();
        crossroads_.restart_guards();
        if (show_choice_cards(choices_, sessions_.session()->client, controls_, frames_, gui)) {
            handle_action(Action::pause, 0);
        }
        if (choices_.mode() == ChoiceMode::lull) {
            draw_lull_chat(gui);
        }
    }

    void show_crossroads(Gui& gui) {
        close_market();
        if (crossroads_.show(sessions_.session()->client, controls_, frames_, gui)) {
            handle_action(Action::pause, 0);
        }
        draw_lull_chat(gui);
    }

    void draw_lull_chat(Gui& gui) const {
        const GameSession& game_session = *sessions_.session();
        // On a compact screen the market has buttons there, and shows the chat itself.
        if (shows_chat(game_session) && !gui.is_compact()) {
            const Rect below{8, gui.bounds().h - 16, gui.bounds().w / 2, Font::line_height};
            draw_chat(gui, game_session.client, below, 3, gui.input().now - chat_lifetime);
        }
    }

    void show_sofa_market(Gui& gui) {
        market_.reset();
        if (!sofa_market_) {
            sofa_market_.emplace(gui.input().now);
        }
        if (sofa_market_->show(sessions_, controls_, frames_, gui)) {
            handle_action(Action::pause, 0);
        }
    }

    void close_market() {
        market_.reset();
        sofa_market_.reset();
    }

    void handle_action(Action action, LocalIndex player) const {
        GameSession& game_session = *sessions_.session();
        if (action == Action::pause && is_on_top()) {
            stack_.open(route::Pause{.opened_by = player});
        } else if (action == Action::chat && is_on_top() && game_session.role != NetRole::solo) {
            stack_.open(route::Chat{.by_pointer = false});
        } else if (action == Action::map_ping) {
            game_session.client.send_map_ping(frames_[player].target, player);
        } else if (action == Action::net_graph) {
            bool& shown = profile_.settings().net_graph;
            shown = !shown;
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    profile::Profile& profile_;
    const input::Controls& controls_;
    const input::InputFrames& frames_;
    Choices& choices_;
    Crossroads crossroads_;
    std::optional<Market> market_;
    std::optional<SofaMarket> sofa_market_;
    SpectatorBar spectator_bar_;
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
        // The on-screen keyboard is a menu, which covers the fight anyway.
        const bool over_fight = sessions_.session()->phase() == SessionPhase::playing &&
                                !sessions_.session()->shopping() && !state.text_edit->keyboard_shown;
        if (over_fight) {
            gui.draw().set_over_fight();
        } else if (gui.is_compact()) {
            gui.draw().fill(gui.bounds(), theme::black.faded(0.7F));
        }
        const int top = over_fight ? overlay::below_counters(gui.bounds().w) + line.h : 0;
        const std::size_t first = gui.draw().shapes().size();
        draw_chat(gui, client, line, std::min(over_fight ? 7 : 10, (line.bottom() - top) / line.h - 1));
        draw_text_edit(gui, {line.x - 2, line.bottom() + 2, line.w, 16}, *state.text_edit);
        gui.draw().group_as_overlay(first, overlay::Kind::chat_entry);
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

} // namespace

ScreenPtr play_screen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile,
                      const input::Controls& controls, const input::InputFrames& frames, Choices& choices) {
    return std::make_unique<PlayScreen>(stack, sessions, profile, controls, frames, choices);
}

ScreenPtr chat_screen(ScreenStack& stack, SessionManager& sessions, bool by_pointer) {
    return std::make_unique<ChatScreen>(stack, sessions, by_pointer);
}

} // namespace buckshot::app
