#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/core/run_widgets.hpp"
#include "client/screens/menu/form_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/base/error.hpp"
#include "common/cli/flags.hpp"

#include <fmt/format.h>

#include <limits>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr TextField port_field{{"port", "PORT"}, 5};

class HostScreen : public Screen {
public:
    HostScreen(ScreenStack& stack, SessionManager& sessions, std::optional<SavedRun> saved_run)
        : stack_(stack),
          sessions_(sessions),
          saved_run_(std::move(saved_run)),
          rules_(RunRules::of(sessions.options().match)),
          listen_(sessions.hosting_choices()),
          port_(std::to_string(listen_.port)),
          addresses_(sessions.in_page() ? std::vector<LocalAddress>{}
                                        : sessions.network().local_addresses(listen_.bind)) {
        state.focus.widget = "host";
        const bool has_site = !sessions.in_page() && (!listen_.web_root.empty() || find_web_root());
        // With --web and no site, hosting fails with a message that says how to build one.
        offers_web_ = has_site || sessions.options().listen.web;
        listen_.web = listen_.web && offers_web_;
        for (int count = 1; count <= tuning::max_players; ++count) {
            sizes_.push_back("UP TO " + std::to_string(count));
        }
    }

    void show(Gui& gui) override {
        gui.begin_panel("HOST A GAME", 400);
        if (saved_run_) {
            const Checkpoint& point = saved_run_->point();
            paragraph(gui,
                      fmt::format("The campaign goes on from {}.", describe({point.wave, point.in_lull})),
                      theme::accent);
            gap(gui);
        } else {
            rules_row(gui);
        }
        if (sessions_.in_page()) {
            page_rows(gui);
        } else {
            desktop_rows(gui);
        }
        error_.show(gui);
        if (go_or_back(stack_, gui, {"host", "HOST"})) {
            error_.attempt(gui, [this] { host(); });
        }
        if (saved_run_ && button(gui, gui.row(), {"alone", "PLAY IT ALONE INSTEAD"})) {
            sessions_.play_solo(sessions_.continued_match(), saved_run_);
        } else if (!saved_run_ && !sessions_.saved_runs().empty() &&
                   button(gui, gui.row(), {"continue", "CONTINUE A SAVED CAMPAIGN"})) {
            state.focus.widget = "host";
            stack_.open(route::Saves{[this](const SavedRun& run) { saved_run_ = run; }});
        }
    }

private:
    void players_row(Gui& gui) {
        auto size = static_cast<std::size_t>(listen_.max_players - 1);
        choice(gui, {"players", "PLAYERS"}, sizes_, size);
        listen_.max_players = static_cast<int>(size) + 1;
    }

    void rules_row(Gui& gui) {
        const std::string title = rules_title(rules_);
        const auto [response, value] = labelled_row(gui, {"rules", "FIRST RUN"}, HorizontalNav::moves, 136);
        gui.draw().text(value, title, {.color = theme::bright, .align = Align::centre});
        if (response.activated) {
            gui.play(UiSound::confirm);
            stack_.open(
                route::Rules{[this] { return rules_; }, [this](const RunRules& rules) { rules_ = rules; }});
        }
    }

    void page_rows(Gui& gui) {
        paragraph(gui, "The game runs in this page. You send each friend a link, and paste the reply that "
                       "they send back.");
        gap(gui);
        paragraph(gui, "The page asks a STUN server for your public address, which goes in the link.",
                  theme::dim);
        gap(gui);
        players_row(gui);
    }

    void desktop_rows(Gui& gui) {
        toggle(gui, {"internet", "OPEN TO THE INTERNET"}, listen_.internet);
        paragraph(gui,
                  listen_.internet ? "Finds a way in for those with the invite or the password."
                                   : "You get an invite for friends on your network or VPN.",
                  theme::dim);
        if (offers_web_) {
            toggle(gui, {"web", "BROWSERS CAN JOIN"}, listen_.web);
        } else {
            gap(gui);
        }
        players_row(gui);
        text_field(gui, password_field, listen_.password);
        const bool was_editing = state.text_edit.has_value();
        text_field(gui, port_field, port_);
        if (was_editing && !state.text_edit) {
            error_.attempt(gui, [this] { read_port(); });
        }
        gap(gui);
        address_rows(gui, addresses_, listen_.port, gui.is_tall() ? 5 : 3, address_page_);
    }

    void host() {
        read_port();
        listen_.invite_only = listen_.internet;
        sessions_.host(
            listen_, saved_run_ ? sessions_.continued_match() : rules_.applied_to(sessions_.options().match),
            saved_run_);
        sessions_.remember_hosting(listen_);
    }

    void read_port() {
        try {
            listen_.port = static_cast<std::uint16_t>(
                parse_number(trim(port_), 0, std::numeric_limits<std::uint16_t>::max()));
        } catch (const UsageError& error) {
            throw UsageError(std::string("Port: ") + error.what());
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    std::optional<SavedRun> saved_run_;
    RunRules rules_;
    ListenSettings listen_;
    std::string port_;
    std::vector<LocalAddress> addresses_;
    std::size_t address_page_ = 0;
    std::vector<std::string> sizes_;
    bool offers_web_ = false; ///< Whether BROWSERS CAN JOIN is shown.
    ErrorLine error_;
};

} // namespace

ScreenPtr host_screen(ScreenStack& stack, SessionManager& sessions,
                      const std::optional<SavedRun>& saved_run) {
    return std::make_unique<HostScreen>(stack, sessions, saved_run);
}

} // namespace buckshot::app
