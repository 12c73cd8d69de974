#include "client/screens/prepare/prepare_screens.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

std::string waiting_lobby_status(const Lobby& lobby) {
    if (lobby.starts_in > 0) {
        return fmt::format("The run starts in {}", lobby.starts_in);
    }
    return fmt::format("The lobby waits: {} of {} ready",
                       std::ranges::count(lobby.players, true, &LobbyPlayer::ready), lobby.players.size());
}

} // namespace

void draw_range_plate(Gui& gui, const SessionManager& sessions, const input::Controls& controls) {
    std::vector<std::pair<std::string, Color>> lines{
        {"THE RANGE", theme::accent},
        {(controls.device() == InputDevice::touch ? "Pause" : controls.prompt(input::Action::pause)) +
             " to change or leave",
         theme::text}};
    if (const GameSession* const waiting = sessions.real_session();
        waiting != nullptr && waiting->role != NetRole::solo) {
        const Lobby& lobby = waiting->client.lobby();
        lines.emplace_back(waiting_lobby_status(lobby), lobby.starts_in > 0 ? theme::bad : theme::bright);
    }
    int width = 0;
    for (const auto& line : lines) {
        width = std::max(width, gui.font().width(line.first) + 10);
    }
    Rect plate =
        middle({0, 3, gui.bounds().w, static_cast<int>(lines.size()) * Font::line_height + 4}, width);
    const std::size_t first = gui.draw().shapes().size();
    draw_panel(gui.draw(), plate);
    cut_top(plate, 2);
    for (const auto& [text, color] : lines) {
        gui.draw().text(cut_top(plate, Font::line_height), text, {.color = color, .align = Align::centre});
    }
    gui.draw().group_as_overlay(first, overlay::Kind::vote_plate);
}

} // namespace buckshot::app
