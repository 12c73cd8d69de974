#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/screens.hpp"
#include "common/base/error.hpp"
#include "common/cli/flags.hpp"
#include "common/protocol/lan_discovery.hpp"

#include <fmt/core.h>

#include <cctype>
#include <limits>
#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr TextField password_field{"PASSWORD", max_password_length, "none", true};
constexpr TextField port_field{"PORT", 5};
/// The longest host name, a colon and a port.
constexpr TextField address_field{"ADDRESS", 253 + 1 + 5, "such as 192.168.1.20"};

/// What went wrong with the last thing that the player tried.
class Trouble {
public:
    void attempt(Gui& gui, const std::function<void()>& action) {
        try {
            action();
            message_.clear();
        } catch (const UsageError& error) {
            note(gui, error);
        } catch (const Failure& error) {
            note(gui, error);
        }
    }

    void show(Gui& gui) const { paragraph(gui, message_, theme::bad); }

private:
    void note(Gui& gui, const std::exception& error) {
        message_ = gui.font().shortened(error.what(), 600);
        // Errors are worded to follow a program's name on a terminal.
        message_[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(message_[0])));
        gui.play(MenuSound::error);
    }

    std::string message_;
};

/// A row of BACK and the screen's main button. Returns true when that is pressed.
bool go_or_back(Shell& shell, Gui& gui, std::string_view label) {
    gap(gui);
    const Rect row = gui.row();
    const bool go = button(gui, column(row, 0, 2), label, {.primary = true});
    if (back_button(gui, column(row, 1, 2))) {
        shell.close();
    }
    return go;
}

class Coop : public Screen {
public:
    Coop() { page.focus.widget = "HOST A GAME"; }

    void show(Shell& shell, Gui& gui) override {
        gui.card("CO-OP", 260);
        paragraph(gui, fmt::format("Up to {} hunters, one score.", rules::max_players), theme::dim);
        gap(gui);
        name_row(shell, gui, name_);
        gap(gui);
        if (button(gui, gui.row(22), "HOST A GAME")) {
            shell.open(host_screen(shell.launch().listen));
        }
        if (button(gui, gui.row(22), "JOIN BY ADDRESS")) {
            shell.open(join_screen("", shell.launch().listen.password));
        }
        if (button(gui, gui.row(22), "SEARCH THE LAN")) {
            shell.open(search_screen());
        }
        back_row(shell, gui);
    }

private:
    std::string name_;
};

class Host : public Screen {
public:
    explicit Host(const ListenSettings& defaults)
        : listen_(defaults),
          port_(std::to_string(defaults.port)),
          addresses_(addresses_for_friends(defaults.bind, defaults.port)) {
        page.focus.widget = "HOST";
        for (int count = 1; count <= rules::max_players; ++count) {
            sizes_.push_back("UP TO " + std::to_string(count));
        }
    }

    void show(Shell& shell, Gui& gui) override {
        gui.card("HOST A GAME", 380);
        invitation(gui, addresses_);
        gap(gui);
        auto size = static_cast<std::size_t>(listen_.max_players - 1);
        choice(gui, "PLAYERS", sizes_, size);
        listen_.max_players = static_cast<int>(size) + 1;
        text_field(gui, password_field, listen_.password);
        const bool was_editing = page.entry.has_value();
        text_field(gui, port_field, port_);
        if (was_editing && !page.entry) {
            trouble_.attempt(gui, [this] { read_port(); });
        }
        trouble_.show(gui);
        const auto host = [&](const MatchSettings& match) {
            trouble_.attempt(gui, [&] {
                read_port();
                shell.host(listen_, match);
            });
        };
        if (go_or_back(shell, gui, "HOST")) {
            host(shell.new_match(shell.launch().match.mode));
        }
        if (const auto& point = shell.recovery_point();
            point && button(gui, gui.row(), "CONTINUE the campaign: " + resume_place(point->wave),
                            {.id = "CONTINUE"})) {
            host(shell.continued_match());
        }
    }

private:
    void read_port() {
        try {
            listen_.port = static_cast<std::uint16_t>(
                parse_number(trim(port_), 0, std::numeric_limits<std::uint16_t>::max()));
        } catch (const UsageError& error) {
            throw UsageError(std::string("Port: ") + error.what());
        }
        addresses_ = addresses_for_friends(listen_.bind, listen_.port);
    }

    ListenSettings listen_;
    std::string port_;
    std::vector<Endpoint> addresses_;
    std::vector<std::string> sizes_;
    Trouble trouble_;
};

class Join : public Screen {
public:
    Join(std::string address, std::string password)
        : address_(std::move(address)), password_(std::move(password)) {}

    void show(Shell& shell, Gui& gui) override {
        const std::vector<std::string>& recent = shell.profile().recent_servers();
        if (std::exchange(just_opened_, false)) {
            start_typing(gui);
        }
        gui.card("JOIN A GAME", 340);
        bool go = text_field(gui, address_field, address_);
        go = text_field(gui, password_field, password_) || go;
        trouble_.show(gui);
        go = go_or_back(shell, gui, "JOIN") || go;
        if (const std::optional<std::size_t> picked = recent_list(gui, recent)) {
            address_ = recent[*picked];
            go = true;
        }
        if (go) {
            trouble_.attempt(gui, [&] { shell.join(parse_endpoint(address_), password_); });
        }
    }

private:
    /// Whoever has a keyboard expects to type or paste at once, even if they came here by a click.
    void start_typing(Gui& gui) {
        if (!address_.empty()) {
            begin_entry(gui, password_field, password_);
        } else if (gui.input().device == Device::keyboard) {
            begin_entry(gui, address_field, address_);
            page.entry->keys_shown = false;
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

    std::string address_;
    std::string password_;
    std::size_t list_page_ = 0;
    bool just_opened_ = true;
    Trouble trouble_;
};

ListItem describe(const FoundServer& server) {
    const ServerStatus& status = server.status;
    ListItem item{.id = to_string(server.endpoint), .text = status.name};
    if (!server.compatible) {
        item.detail = "version " + status.version;
        item.color = theme::bad;
        return item;
    }
    const std::optional<Mode> mode = find_mode(status.mode);
    item.detail = fmt::format("{}{}  {}  {}/{}  {:.0f} ms", status.password ? "password  " : "",
                              mode ? traits(*mode).title : status.mode,
                              status.wave == 0 ? "lobby" : fmt::format("wave {}", status.wave),
                              status.players, status.max_players, server.ping.count());
    return item;
}

class Search : public Screen {
public:
    void show(Shell& shell, Gui& gui) override {
        if (std::exchange(just_opened_, false)) {
            const ListenSettings& network = shell.launch().listen;
            trouble_.attempt(gui, [&] { search_.emplace(network.bind, network.port); });
        }
        std::span<const FoundServer> servers;
        if (search_) {
            search_->update(gui.input().now);
            servers = search_->servers();
        }
        std::vector<ListItem> items;
        std::ranges::transform(servers, std::back_inserter(items), describe);
        if (!items.empty() && !std::exchange(found_any_, true)) {
            page.focus.widget = items.front().id;
        }

        gui.card("GAMES NEARBY", 440);
        paragraph(gui, items.empty() ? "Searching the local network…" : "Pick a game to join it.",
                  theme::dim);
        gap(gui);
        if (const std::optional<std::size_t> picked = list(gui, items, 7, list_page_)) {
            join(shell, gui, servers[*picked]);
        }
        trouble_.show(gui);
        back_row(shell, gui);
    }

private:
    void join(Shell& shell, Gui& gui, const FoundServer& server) {
        if (server.compatible && server.status.password) {
            shell.open(join_screen(to_string(server.endpoint), shell.launch().listen.password));
        } else {
            trouble_.attempt(gui, [&] { shell.join(server.endpoint, ""); });
        }
    }

    std::optional<ServerSearch> search_;
    std::size_t list_page_ = 0;
    bool just_opened_ = true;
    bool found_any_ = false;
    Trouble trouble_;
};

} // namespace

ScreenPtr coop_screen() {
    return std::make_unique<Coop>();
}

ScreenPtr host_screen(const ListenSettings& defaults) {
    return std::make_unique<Host>(defaults);
}

ScreenPtr join_screen(std::string address, std::string password) {
    return std::make_unique<Join>(std::move(address), std::move(password));
}

ScreenPtr search_screen() {
    return std::make_unique<Search>();
}

} // namespace buckshot::app
