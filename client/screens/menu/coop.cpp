#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/base/error.hpp"
#include "common/cli/flags.hpp"
#include "common/protocol/lan_discovery.hpp"

#include <fmt/format.h>

#include <iterator>
#include <limits>
#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr TextField password_field{{"password", "PASSWORD"}, max_password_length, "none", true};
constexpr TextField port_field{{"port", "PORT"}, 5};
/// The longest host name, a colon and a port.
constexpr TextField address_field{{"address", "ADDRESS"}, 253 + 1 + 5, "such as 192.168.1.20"};

/// Runs an action for the player, and shows its error message if it throws.
class ErrorLine {
public:
    void attempt(Gui& gui, const std::function<void()>& action) {
        try {
            action();
            message_.clear();
        } catch (const UsageError& error) {
            set_error(gui, error);
        } catch (const RuntimeError& error) {
            set_error(gui, error);
        }
    }

    void show(Gui& gui) const { paragraph(gui, message_, theme::bad); }

private:
    void set_error(Gui& gui, const std::exception& error) {
        std::u32string text = decode_utf8(gui.font().shortened(error.what(), 1200));
        // Error messages start in lower case, to follow the program's name on a terminal.
        text[0] = to_upper(text[0]);
        message_ = encode_utf8(text);
        gui.play(UiSound::error);
    }

    std::string message_;
};

/// A row of BACK and the screen's main button. Returns true when the main button is pressed.
bool go_or_back(ScreenStack& stack, Gui& gui, Label label) {
    gap(gui);
    const Rect row = gui.row();
    const bool go = button(gui, column(row, 0, 2), label, {.primary = true});
    if (back_button(gui, column(row, 1, 2))) {
        stack.close();
    }
    return go;
}

class CoopScreen : public Screen {
public:
    CoopScreen(ScreenStack& stack, SessionManager& sessions) : stack_(stack), sessions_(sessions) {
        state.focus.widget = "host_a_game";
    }

    void show(Gui& gui) override {
        gui.begin_panel("CO-OP", 260);
        paragraph(gui, fmt::format("Up to {} hunters, one score.", tuning::max_players), theme::dim);
        gap(gui);
        name_row(sessions_, gui, name_);
        gap(gui);
        if (button(gui, gui.row(22), {"host_a_game", "HOST A GAME"})) {
            stack_.open(route::Host{});
        }
        if (button(gui, gui.row(22), {"join_by_address", "JOIN BY ADDRESS"})) {
            stack_.open(route::Join{});
        }
        if (button(gui, gui.row(22), {"search_the_lan", "SEARCH THE LAN"})) {
            stack_.open(route::LanSearch{});
        }
        back_row(stack_, gui);
    }

private:
    ScreenStack& stack_;
    SessionManager& sessions_;
    std::string name_;
};

class HostScreen : public Screen {
public:
    HostScreen(ScreenStack& stack, SessionManager& sessions, std::optional<SavedRun> saved_run)
        : stack_(stack),
          sessions_(sessions),
          saved_run_(std::move(saved_run)),
          listen_(sessions.hosting_choices()),
          port_(std::to_string(listen_.port)),
          addresses_(addresses_for_friends(listen_.bind, listen_.port)) {
        state.focus.widget = "host";
        for (int count = 1; count <= tuning::max_players; ++count) {
            sizes_.push_back("UP TO " + std::to_string(count));
        }
    }

    void show(Gui& gui) override {
        gui.begin_panel("HOST A GAME", 380);
        if (saved_run_) {
            const Checkpoint& point = saved_run_->point();
            paragraph(gui,
                      fmt::format("The campaign goes on from {}.", describe({point.wave, point.in_lull})),
                      theme::accent);
            gap(gui);
        }
        show_join_address(gui, addresses_);
        gap(gui);
        auto size = static_cast<std::size_t>(listen_.max_players - 1);
        choice(gui, {"players", "PLAYERS"}, sizes_, size);
        listen_.max_players = static_cast<int>(size) + 1;
        text_field(gui, password_field, listen_.password);
        const bool was_editing = state.text_edit.has_value();
        text_field(gui, port_field, port_);
        if (was_editing && !state.text_edit) {
            error_.attempt(gui, [this] { read_port(); });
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
    void host() {
        read_port();
        sessions_.host(listen_, saved_run_ ? sessions_.continued_match() : sessions_.options().match,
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
        addresses_ = addresses_for_friends(listen_.bind, listen_.port);
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    std::optional<SavedRun> saved_run_;
    ListenSettings listen_;
    std::string port_;
    std::vector<Endpoint> addresses_;
    std::vector<std::string> sizes_;
    ErrorLine error_;
};

class JoinScreen : public Screen {
public:
    JoinScreen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile,
               std::string address)
        : stack_(stack),
          sessions_(sessions),
          profile_(profile),
          address_(std::move(address)),
          password_(sessions.options().listen.password) {}

    void show(Gui& gui) override {
        const std::vector<std::string>& recent = profile_.recent_servers();
        if (std::exchange(just_opened_, false)) {
            start_typing(gui);
        }
        gui.begin_panel("JOIN A GAME", 340);
        bool go = text_field(gui, address_field, address_);
        go = text_field(gui, password_field, password_) || go;
        error_.show(gui);
        go = go_or_back(stack_, gui, {"join", "JOIN"}) || go;
        if (const std::optional<std::size_t> picked = recent_list(gui, recent)) {
            address_ = recent[*picked];
            go = true;
        }
        if (go) {
            error_.attempt(gui, [&] { sessions_.join(parse_endpoint(address_), password_); });
        }
    }

private:
    /// Starts editing at once: a player with a keyboard expects to type or paste, even after a click.
    void start_typing(Gui& gui) {
        if (!address_.empty()) {
            begin_text_edit(gui, password_field, password_);
        } else if (gui.input().device == InputDevice::keyboard) {
            begin_text_edit(gui, address_field, address_);
            state.text_edit->keyboard_shown = false;
        }
    }

    std::optional<std::size_t> recent_list(Gui& gui, std::span<const std::string> recent) {
        if (recent.empty()) {
            return std::nullopt;
        }
        gap(gui);
        paragraph(gui, "RECENT", theme::dim);
        std::vector<ListItem> items;
        for (const std::string& address : recent) {
            items.push_back({.id = address, .text = address});
        }
        return list(gui, items, items.size(), list_page_);
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const profile::Profile& profile_;
    std::string address_;
    std::string password_;
    std::size_t list_page_ = 0;
    bool just_opened_ = true;
    ErrorLine error_;
};

ListItem describe_server(const FoundServer& server) {
    const ServerStatus& status = server.status;
    ListItem item{.id = to_string(server.endpoint), .text = status.name};
    if (!server.compatible) {
        item.detail = "version " + status.version;
        item.color = theme::bad;
        return item;
    }
    const std::optional<Mode> mode = find_mode(status.mode);
    item.detail = fmt::format("{}{}  {}  {}/{}  {:.0f} ms", status.password ? "password  " : "",
                              mode ? def(*mode).title : status.mode,
                              status.wave == 0 ? "lobby" : fmt::format("wave {}", status.wave),
                              status.players, status.max_players, server.ping.count());
    return item;
}

class LanSearchScreen : public Screen {
public:
    LanSearchScreen(ScreenStack& stack, SessionManager& sessions) : stack_(stack), sessions_(sessions) {}

    void show(Gui& gui) override {
        if (std::exchange(just_opened_, false)) {
            const ListenSettings& network = sessions_.options().listen;
            error_.attempt(gui, [&] { search_.emplace(sessions_.network(), network.bind, network.port); });
        }
        std::span<const FoundServer> servers;
        if (search_) {
            search_->update(gui.input().now);
            servers = search_->servers();
        }
        std::vector<ListItem> items;
        std::ranges::transform(servers, std::back_inserter(items), describe_server);
        if (!items.empty() && !std::exchange(found_any_, true)) {
            state.focus.widget = items.front().id;
        }

        gui.begin_panel("GAMES NEARBY", 440);
        paragraph(gui, items.empty() ? "Searching the local network…" : "Pick a game to join it.",
                  theme::dim);
        gap(gui);
        if (const std::optional<std::size_t> picked = list(gui, items, 7, list_page_)) {
            join(gui, servers[*picked]);
        }
        error_.show(gui);
        back_row(stack_, gui);
    }

private:
    void join(Gui& gui, const FoundServer& server) {
        if (server.compatible && server.status.password) {
            stack_.open(route::Join{to_string(server.endpoint)});
        } else {
            error_.attempt(gui, [&] { sessions_.join(server.endpoint, ""); });
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    std::optional<LanDiscovery> search_;
    std::size_t list_page_ = 0;
    bool just_opened_ = true;
    bool found_any_ = false;
    ErrorLine error_;
};

} // namespace

ScreenPtr coop_screen(ScreenStack& stack, SessionManager& sessions) {
    return std::make_unique<CoopScreen>(stack, sessions);
}

ScreenPtr host_screen(ScreenStack& stack, SessionManager& sessions,
                      const std::optional<SavedRun>& saved_run) {
    return std::make_unique<HostScreen>(stack, sessions, saved_run);
}

ScreenPtr join_screen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile,
                      const std::string& address) {
    return std::make_unique<JoinScreen>(stack, sessions, profile, address);
}

ScreenPtr search_screen(ScreenStack& stack, SessionManager& sessions) {
    return std::make_unique<LanSearchScreen>(stack, sessions);
}

} // namespace buckshot::app
