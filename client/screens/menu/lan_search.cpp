#include "client/screens/menu/form_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/protocol/discovery/lan_discovery.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

ListItem describe_server(const FoundServer& server) {
    const ServerStatus& status = server.status;
    ListItem item{.id = to_string(server.endpoint), .text = status.name};
    if (!server.compatible) {
        item.detail = "version " + status.version;
        item.color = theme::bad;
        return item;
    }
    const std::optional<Mode> mode = find_mode(status.mode);
    const std::string_view lock =
        status.password ? "password  " : (server.invite_only ? "invite only  " : "");
    item.detail = fmt::format("{}{}  {}  {}/{}  {:.0f} ms", lock, mode ? def(*mode).title : status.mode,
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

ScreenPtr search_screen(ScreenStack& stack, SessionManager& sessions) {
    return std::make_unique<LanSearchScreen>(stack, sessions);
}

} // namespace buckshot::app
