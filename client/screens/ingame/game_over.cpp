#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/ingame/ingame_screens.hpp"
#include "client/screens/ingame/next_run.hpp"
#include "client/screens/lobby/ready_check.hpp"
#include "client/screens/summary/sofa_results.hpp"
#include "client/screens/summary/summary_tile.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

/// The panel waits this long, so that it does not hide the player's death.
constexpr Duration panel_delay = 600ms;

constexpr Color dawn_shade = Color::hex(0xFFB86B).faded(0.25F);

constexpr EnumArray<DefeatReason, std::string_view> defeat_messages{
    {"The forest is crawling again.", "The last life is spent.", "The last heart tree has fallen.",
     "Too many got through: the score fell below zero."}};

void totals(Gui& gui, Rect figures, const View& view) {
    const Rect labels = cut_top(figures, Font::line_height);
    const auto total = [&](int index, std::string_view label, const std::string& figure) {
        const int width = std::min(130, labels.w / 2);
        const int x = labels.centre().x + (index - 1) * width;
        gui.draw().text({x, labels.y, width, labels.h}, label, {.color = theme::dim, .align = Align::centre});
        gui.draw().text({x, figures.y, width, figures.h}, figure,
                        {.color = theme::bright, .size = 2, .align = Align::centre});
    };
    total(0, "SCORE", std::to_string(view.score));
    total(1, "WAVE", std::to_string(view.wave));
}

void show_player_stats(Gui& gui, Lobby lobby) {
    std::ranges::sort(lobby.players, std::greater{},
                      [](const LobbyPlayer& player) { return std::pair(player.points, player.id); });
    roster(gui, lobby,
           {{{"FREED", [](const LobbyPlayer& player) { return std::to_string(player.revives); }},
             {"KILLS", [](const LobbyPlayer& player) { return std::to_string(player.kills); }},
             {"POINTS", [](const LobbyPlayer& player) { return std::to_string(player.points); }}}});
}

/// The lobby without this machine's players, who have cards of their own.
Lobby players_elsewhere(const GameClient& client) {
    Lobby lobby = client.lobby();
    lobby.max_players -= static_cast<std::uint8_t>(std::erase_if(
        lobby.players, [&](const LobbyPlayer& player) { return client.view().is_local(player.id); }));
    return lobby;
}

std::string outcome_sentence(const View& view) {
    if (view.outcome != Outcome::won) {
        const std::string message(defeat_messages[view.match_state.defeat_reason]);
        return loop_of(view) > 0 ? fmt::format("Loop {}. {}", loop_of(view), message) : message;
    }
    if (const HordeState* const horde = view.match_state.horde()) {
        const int past_dawn = horde->seconds - HordeState::dawn_time / ticks_per_second;
        return past_dawn > 0 ? fmt::format("You saw the dawn, and held out {}:{:02} longer.", past_dawn / 60,
                                           past_dawn % 60)
                             : "The sun is up, and the horde burns away.";
    }
    return fmt::format("The Queen is beaten, on {}{}.", describe_level(view.difficulty, view.stakes),
                       loop_of(view) > 0 ? fmt::format(", in loop {}", loop_of(view)) : "");
}

/// The height that a team's card leaves for the summary. A compact screen's card scrolls instead.
int room_for_summary(const Gui& gui, const GameClient& client, bool has_high_score) {
    const Lobby& lobby = client.lobby();
    constexpr std::size_t most_in_one_column = 6;
    const std::size_t count = lobby.players.size();
    const auto roster_lines = static_cast<int>(1 + (count > most_in_one_column ? (count + 1) / 2 : count));
    const int widget_rows = 2 + (def(lobby.mode).has_difficulty ? 1 : 0) + (has_high_score ? 1 : 0);
    const int frame_and_text = (gui.is_tall() ? 152 : 136) + (has_high_score ? Font::line_height : 0);
    return gui.bounds().h - frame_and_text - roster_lines * (gui.is_tall() ? 13 : 10) -
           widget_rows * gui.row_height() - (NextRunRow::is_shown(client) ? loadout_row_height(gui) : 0);
}

class GameOverScreen : public Screen {
public:
    GameOverScreen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls)
        : stack_(stack), sessions_(sessions), controls_(controls) {
        state.focus.widget = sessions.session()->client.spectating() ? "chat" : "restart";
    }

    void show(Gui& gui) override {
        GameSession& game_session = *sessions_.session();
        const View& view = game_session.client.view();
        if (gui.age() < panel_delay) {
            return;
        }
        if (gui.age() < input_delay) {
            // One press too many must not throw away a run that could go on.
            if (game_session.role == NetRole::solo && may_go_on(game_session.client)) {
                state.focus.widget = "go_on";
            }
            gui.ignore_input();
        }
        const bool solo = game_session.role == NetRole::solo;
        if (view.local_players.size() > 1) {
            begin_sofa_card(gui, game_session.client);
        } else {
            begin_card(gui, game_session.client, !solo || view.players.size() > 1);
        }
        gui.next_column();
        if (const std::optional<std::size_t> rank = sessions_.last_result().rank) {
            paragraph(gui, fmt::format("★ HIGH SCORE: NUMBER {} ★", *rank + 1),
                      gui.blink() ? theme::accent : theme::bright);
            name_row(sessions_, gui, name_);
            sessions_.rename_last_result();
        } else if (view.ranked && sessions_.loadouts().any_locked_in(view) && !sessions_.options().autoplay) {
            paragraph(gui, "No high score: the hunter or gun is still locked.", theme::dim);
        }
        if (!solo) {
            next_mode_row(gui, sessions_);
            chat(gui, game_session.client);
        } else if (const auto& point = game_session.client.lobby().resume) {
            paragraph(gui, fmt::format("Your recovery point: {}.", describe(*point)), theme::dim);
        }
        if (NextRunRow::is_shown(game_session.client)) {
            next_run_.show(stack_, sessions_, gui, controls_.latest_player());
        }
        gui.end_columns();
        gui.begin_footer();
        gap(gui);
        buttons(gui, game_session);
    }

    void on_close() override {
        if (state.text_edit) {
            sessions_.rename(name_);
            sessions_.rename_last_result();
        }
    }

private:
    static void begin_outcome_panel(Gui& gui, const View& view, int width) {
        const bool won = view.outcome == Outcome::won;
        const bool dawn = won && view.match_state.horde() != nullptr;
        const std::string victory = fmt::format("★ {} ★", def(view.mode).victory.title);
        gui.begin_panel(won ? victory : "GAME OVER", width, won ? theme::accent : theme::bad);
        if (dawn) {
            gui.set_shade(dawn_shade);
        }
    }

    /// Starts the panel with the results of one local player, or of none for a spectator.
    void begin_card(Gui& gui, const GameClient& client, bool team) {
        begin_outcome_panel(gui, client.view(), team ? roster_panel_width(gui, client.lobby()) : 380);
        if (team) {
            gui.begin_columns();
        }
        results(gui, client, team);
        if (!crowded(gui, client.lobby())) {
            gap(gui);
        }
        if (team) {
            show_player_stats(gui, client.lobby());
            gap(gui);
        }
    }

    /// Starts the panel with each local player's results, and a table of any other players.
    void begin_sofa_card(Gui& gui, const GameClient& client) {
        const View& view = client.view();
        const Lobby others = players_elsewhere(client);
        begin_outcome_panel(gui, view, std::max(sofa_results_width(view), roster_panel_width(gui, others)));
        totals(gui, gui.row(Font::line_height + 16), view);
        paragraph(gui, outcome_sentence(view));
        if (const std::optional<PlayerId> player = sofa_results_.show(gui, view, client.lobby())) {
            stack_.open(route::Summary{*player});
        }
        gui.row(3);
        if (!others.players.empty()) {
            show_player_stats(gui, others);
            gap(gui);
        }
    }

    /// The score and wave, the sentence under them, and the player's summary in as much detail as fits.
    void results(Gui& gui, const GameClient& client, bool team) {
        const View& view = client.view();
        const std::optional<RunSummary> summary = summarize_run(view, view.primary_id());
        const bool brief = summary && team && !gui.is_compact() &&
                           summary_tile_height(gui, *summary) >
                               room_for_summary(gui, client, sessions_.last_result().rank.has_value());
        Rect top = gui.row(Font::line_height + (gui.is_tall() ? 24 : 16));
        const Rect corner = cut_right(top, brief ? 160 : 0);
        totals(gui, top, view);
        const std::string sentence = outcome_sentence(view);
        if (brief && gui.font().width(sentence) <= top.w) {
            gui.draw().text({top.x, gui.row(Font::line_height).y, top.w, Font::line_height}, sentence,
                            {.align = Align::centre});
        } else {
            paragraph(gui, sentence);
        }
        if (!summary) {
            return;
        }
        gui.row(brief ? 0 : 3);
        if (brief ? ending_tile(gui, corner, summary->ending, portraits_)
                  : summary_tile(gui, *summary, portraits_)) {
            stack_.open(route::Summary{view.primary_id()});
        }
    }

    /// On a small screen the chat gives up a line to the difficulty row, and one to the hunter and gun.
    static void chat(Gui& gui, const GameClient& client) {
        const bool squeezed = !gui.is_tall() && def(client.lobby().mode).has_difficulty;
        const int for_loadout = !gui.is_tall() && NextRunRow::is_shown(client) ? 1 : 0;
        if (const int lines = (crowded(gui, client.lobby()) ? 1 : 2) - (squeezed ? 1 : 0) - for_loadout;
            lines > 0) {
            chat_rows(gui, client, lines);
        }
    }

    /// These take the first three places of `row`.
    void online_buttons(Gui& gui, GameClient& client, std::span<const Rect> row) const {
        if (!client.spectating()) {
            ready_button(stack_, sessions_, gui, row[0],
                         {"restart", client.lobby().go_on == GoOnState::chosen
                                         ? def(client.view().mode).victory.go_on_label
                                         : "RESTART"});
        } else if (client.lobby().has_free_place()) {
            take_place_button(gui, client, row[0]);
        }
        if (button(gui, row[1], {"chat", "CHAT"})) {
            stack_.open(route::Chat{.by_pointer = gui.pointing()});
        }
        team_button(stack_, client, gui, row[2]);
    }

    static void solo_start_buttons(Gui& gui, GameSession& game_session) {
        const bool goes_on = may_go_on(game_session.client);
        const std::vector<Rect> row = columns(gui.row(30), {goes_on ? 1 : 0, 1});
        if (goes_on) {
            go_on_button(game_session, gui, row[0]);
        }
        if (button(gui, row[1], {"restart", start_label(game_session.client.lobby(), "RESTART")},
                   {.primary = !goes_on, .text_size = 2})) {
            game_session.client.set_ready(true);
        }
    }

    void buttons(Gui& gui, GameSession& game_session) const {
        const bool solo = game_session.role == NetRole::solo;
        if (solo) {
            solo_start_buttons(gui, game_session);
        }
        // A won run has no save to give up, so these two share a place.
        const bool goes_on = !solo && may_go_on(game_session.client);
        const bool new_run = goes_on || can_start_new_run(game_session.client);
        const bool spectating = game_session.client.spectating();
        const int first_weight = !spectating ? 81 : (game_session.client.lobby().has_free_place() ? 100 : 0);
        const bool sofa = solo && sessions_.roster().count() > 1;
        const std::array weights = solo ? std::array{0, 0, sofa ? 1 : 0, new_run ? 1 : 0, 1, 1}
                                        : std::array{first_weight, 38, 54, new_run ? 60 : 0, 80, 86};
        const std::vector<Rect> row =
            button_row(gui, {{spectating ? take_place_label.text : "✓ WAITING", weights[0], true},
                             {"CHAT", weights[1]},
                             {sofa ? "SOFA" : "MANAGE", weights[2]},
                             {"NEW RUN", weights[3]},
                             {"HIGH SCORES", weights[4]},
                             {leave_label(game_session.role), weights[5]}});
        if (!solo) {
            online_buttons(gui, game_session.client, row);
        }
        if (sofa && button(gui, row[2], {"sofa", "SOFA"})) {
            stack_.open(route::Sofa{controls_.latest_player()});
        }
        if (goes_on) {
            go_on_button(game_session, gui, row[3]);
        } else if (new_run) {
            new_run_button(stack_, game_session, gui, row[3]);
        }
        if (button(gui, row[4], {"high_scores", "HIGH SCORES"})) {
            const RunResult& result = sessions_.last_result();
            stack_.open(route::HighScores{game_session.client.view().mode, result.board.coop, result.rank,
                                          result.board.peril, result.board.daily});
        }
        leave_button(stack_, sessions_, gui, row[5]);
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const input::Controls& controls_;
    std::string name_;
    NextRunRow next_run_;
    Portraits portraits_;
    SofaResults sofa_results_;
};

} // namespace

ScreenPtr game_over_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls) {
    return std::make_unique<GameOverScreen>(stack, sessions, controls);
}

} // namespace buckshot::app
