#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/core/sofa_widgets.hpp"
#include "client/screens/ingame/ingame_screens.hpp"
#include "client/screens/market/market.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/roads/road_signs.hpp"
#include "client/screens/summary/build_widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;
using input::Action;

/// Where the buttons go that every form of the menu has.
struct PauseButtons {
    Rect options;
    std::optional<Rect> build; ///< Empty if there is no build, or the menu lists it.
    Rect journal;
    Rect leave;
};

class PauseScreen : public Screen {
public:
    PauseScreen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls,
                LocalIndex opened_by)
        : stack_(stack), sessions_(sessions), controls_(controls), player_(opened_by) {
        state.focus.widget = "resume";
    }

    void show(Gui& gui) override {
        GameSession& game_session = *sessions_.session();
        const bool solo = game_session.role == NetRole::solo;
        player_ = sessions_.roster().has(player_) ? player_ : 0;
        const std::vector<BuildItem> build =
            build_of(game_session.client.view(), game_session.client.self(player_));
        const View& view = game_session.client.view();
        const bool is_voting = road_offer_in(view) && !road_vote_of(view, view.primary_id());
        if (solo && game_session.shopping() && !has_extra_players() && !is_voting) {
            market_buttons(gui, market_.show_paused(game_session, gui), !build.empty());
            return;
        }
        const bool lists_build = !build.empty() && build_rows_height(gui, build) <= spare_height(gui);
        const bool build_button = !build.empty() && !lists_build;
        int width = has_extra_players() ? sofa_panel_width : (!solo || abilities().choke ? 380 : 260);
        width = game_session.role == NetRole::host ? gui.columns_width(width) : width;
        gui.begin_panel(solo ? "PAUSED" : "MENU",
                        lists_build ? std::max(width, build_panel_width(gui, build)) : width);
        if (has_extra_players()) {
            sofa_rows(gui);
        }
        if (solo) {
            solo_rows(gui, lists_build, build_button);
        } else {
            team_rows(gui, build_button);
        }
        if (lists_build) {
            build_heading(gui);
            build_rows(gui, build);
            run_facts_rows(gui, view);
        }
        control_hints(gui);
    }

private:
    [[nodiscard]] bool has_extra_players() const {
        return sessions_.roster().count() > 1 && !sessions_.session()->client.spectating();
    }

    [[nodiscard]] Abilities abilities() const {
        const LocalPlayerView* const local = sessions_.session()->client.view().local_at(player_);
        return local != nullptr ? abilities_of(*local) : Abilities{};
    }

    /// An extra player leaves alone, and the first player's leaving ends the session.
    [[nodiscard]] std::string_view leave_text() const {
        return player_ > 0 ? "DROP OUT" : leave_label(sessions_.session()->role);
    }

    /// Shows who is at this machine, with the menu's own player marked, and who has lost their gamepad.
    void sofa_rows(Gui& gui) const {
        if (const std::optional<LocalIndex> player = player_tile_rows(gui, sessions_, controls_, player_)) {
            stack_.open(route::Sofa{*player});
        }
        std::vector<std::string> names;
        for (const LocalIndex player : sessions_.roster().players()) {
            if (lacks_pad(sessions_, controls_, player)) {
                names.push_back(sessions_.roster().name(player));
            }
        }
        if (!names.empty()) {
            paragraph(gui, fmt::format("{}: plug in a gamepad, and press a button.", list_names(names)),
                      theme::accent);
        }
    }

    /// The height that the rest of the menu leaves for the build. It errs on the small side, because it has
    /// to be known before the panel is laid out.
    [[nodiscard]] int spare_height(const Gui& gui) const {
        constexpr int frame_and_headings = 107;
        // The text above and below a team's buttons, and the badges in the screen's corners.
        constexpr int team_extras = 40;
        constexpr int host_extras = 30;
        constexpr int vote_box = 70;
        const GameSession& game_session = *sessions_.session();
        const int wrapped = gui.is_narrow() ? 2 : 0;
        int spare = gui.bounds().h - frame_and_headings - (1 + wrapped) * gui.row_height();
        spare -= gui.is_narrow() ? Font::line_height : 0; // The run's facts may take a second line.
        spare -= controls_.device(player_) == InputDevice::touch ? 0 : (2 + wrapped) * prompt_pitch;
        spare -= game_session.role != NetRole::solo ? 3 * gui.row_height() + team_extras : 0;
        spare -= game_session.role == NetRole::host ? (1 + wrapped) * gui.row_height() + host_extras : 0;
        spare -=
            has_extra_players() ? player_tile_rows_height(gui, sessions_.roster()) + Font::line_height : 0;
        return spare - (game_session.client.lobby().vote ? vote_box : 0);
    }

    void solo_rows(Gui& gui, bool in_one_row, bool build_button) const {
        gap(gui);
        if (in_one_row) {
            const std::vector<Rect> row =
                button_row(gui, {{"RESUME", 5, true}, {"OPTIONS", 4}, {"JOURNAL", 4}, {leave_text(), 5}});
            resume_button(gui, row[0]);
            other_buttons(gui, {.options = row[1], .journal = row[2], .leave = row[3]});
            return;
        }
        resume_button(gui, gui.row(24));
        const Rect options = gui.row();
        const std::vector<Rect> pages = columns(gui.row(), {build_button ? 1 : 0, 1});
        other_buttons(gui,
                      {options, build_button ? std::optional(pages[0]) : std::nullopt, pages[1], gui.row()});
    }

    void team_rows(Gui& gui, bool build_button) {
        GameSession& game_session = *sessions_.session();
        const bool hosts = game_session.role == NetRole::host;
        const bool paused = game_session.client.lobby().paused;
        if (paused || game_session.client.can_pause()) {
            paragraph(gui, paused ? "The game is paused for everyone." : "The game waits for your choice.",
                      theme::accent);
        } else {
            paragraph(gui, "The game goes on!", theme::bad);
        }
        gap(gui);
        vote_rows(gui, game_session.client);
        resume_button(gui, gui.row(24), paused);
        if (hosts) {
            gui.begin_columns();
        }
        control_buttons(gui, game_session.client);
        team_buttons(gui);
        gui.next_column();
        const std::vector<Rect> row =
            button_row(gui, {{"OPTIONS"}, {"BUILD", build_button ? 1 : 0}, {"JOURNAL"}, {leave_text()}});
        other_buttons(gui, {row[0], build_button ? std::optional(row[1]) : std::nullopt, row[2], row[3]});
        if (hosts) {
            gap(gui);
            invite_rows_.show(stack_, game_session, gui, true);
        }
        gui.end_columns();
    }

    /// On a narrow screen the buttons take a second line, over the dialogue under the stall.
    void market_buttons(Gui& gui, Rect line, bool build_button) const {
        const std::array<ButtonSlot, 5> slots{
            {{"RESUME"}, {"OPTIONS"}, {"BUILD", build_button ? 1 : 0}, {"JOURNAL"}, {leave_text()}}};
        const std::vector<Rect> row = wrap_buttons(gui, line, slots);
        if (row.back().y > line.y) {
            const int top = line.bottom();
            gui.draw().fill({0, top, gui.bounds().w, gui.bounds().h - top}, market_colors::dark);
        }
        resume_button(gui, row[0]);
        other_buttons(gui, {row[1], build_button ? std::optional(row[2]) : std::nullopt, row[3], row[4]});
    }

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

    void other_buttons(Gui& gui, const PauseButtons& places) const {
        if (button(gui, places.options, {"options", "OPTIONS"})) {
            stack_.open(route::Options{});
        }
        if (places.build && button(gui, *places.build, {"build", "BUILD"})) {
            stack_.open(route::Build{sessions_.session()->client.self(player_)});
        }
        if (button(gui, places.journal, {"journal", "JOURNAL"})) {
            stack_.open(route::Journal{});
        }
        if (!button(gui, places.leave, {player_ > 0 ? "drop_out" : "leave", leave_text()})) {
            return;
        }
        if (player_ == 0) {
            ask_to_leave(stack_, sessions_);
            return;
        }
        // The one who stays may not be ready for the game to go on.
        const bool dropped_by_another = lacks_pad(sessions_, controls_, player_);
        sessions_.roster().remove(player_);
        if (dropped_by_another) {
            gui.state().focus.widget = "resume";
        } else {
            stack_.close();
        }
    }

    /// Shows the controls that the title screen does not list.
    void control_hints(Gui& gui) const {
        if (controls_.device(player_) == InputDevice::touch || sessions_.session()->client.spectating()) {
            return;
        }
        std::vector<Prompt> items{{controls_.prompt(Action::reload, player_), "reload early"}};
        if (sessions_.session()->role != NetRole::solo) {
            items.push_back({controls_.prompt(Action::chat, player_), "chat"});
            items.push_back({controls_.prompt(Action::map_ping, player_), "look here"});
        }
        gap(gui);
        prompt_rows(gui, items);
        const Abilities abilities = this->abilities();
        if (abilities.dodge) {
            const bool has_ghost = abilities.ghost || abilities.swap;
            prompt_rows(gui, {{{controls_.prompt(Action::dodge, player_), "dodge"},
                               {abilities.skill ? controls_.prompt(Action::skill, player_) : "", "skill"},
                               {has_ghost ? controls_.prompt(Action::ghost, player_) : "", "ghost"},
                               {has_ghost ? controls_.prompt(Action::swap, player_) : "", "swap"},
                               {abilities.choke ? controls_.spread_prompt(player_) : "", "spread"}}});
        }
    }

    /// Buttons for chat and the map ping, which have no touch controls during play. A spectator has no
    /// map ping, and is offered a free place instead.
    void team_buttons(Gui& gui) const {
        GameClient& client = sessions_.session()->client;
        const bool has_second = !client.spectating() || client.lobby().has_free_place();
        const std::vector<Rect> row = columns(gui.row(), {1, has_second ? 1 : 0});
        if (button(gui, row[0], {"chat", "CHAT"})) {
            stack_.close();
            stack_.open(route::Chat{.by_pointer = gui.pointing()});
        }
        if (client.spectating()) {
            if (has_second && take_place_button(gui, client, row[1])) {
                stack_.close();
            }
            return;
        }
        const PlayerView* self = client.view().find(client.self(player_));
        if (button(gui, row[1], {"look_here", "LOOK HERE"}) && self != nullptr) {
            client.send_map_ping(self->position, player_);
            stack_.close();
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const input::Controls& controls_;
    LocalIndex player_; ///< Whose build and controls it shows.
    Market market_{Instant{}};
    InviteRows invite_rows_;
};

} // namespace

ScreenPtr pause_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls,
                       LocalIndex opened_by) {
    return std::make_unique<PauseScreen>(stack, sessions, controls, opened_by);
}

} // namespace buckshot::app
