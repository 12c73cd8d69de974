#include "client/gfx/player_colors.hpp"
#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/team/team_screens.hpp"
#include "client/view/hat_names.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

class HatScreen : public Screen {
public:
    HatScreen(ScreenStack& stack, GameClient& client) : stack_(stack), client_(client) {
        if (const LobbyPlayer* const self = client.lobby().find(client.self())) {
            state.focus.widget = hat_names.at(self->color_index);
        }
    }

    void show(Gui& gui) override {
        const int across = gui.is_narrow() ? 2 : 4;
        gui.begin_panel("YOUR HAT", gui.has_two_columns() ? 468 : 360);
        paragraph(gui, "Your name and your markers take its colour too.", theme::dim);
        gap(gui);
        Rect row;
        for (std::size_t index = 0; index < hat_names.size(); ++index) {
            const int place = static_cast<int>(index) % across;
            row = place == 0 ? gui.row(gui.at_least_target(gui.is_tall() ? 40 : 34) + 4) : row;
            hat_button(gui, column({row.x, row.y, row.w, row.h - 4}, place, across),
                       static_cast<std::uint8_t>(index));
        }
        back_row(stack_, gui);
    }

private:
    void hat_button(Gui& gui, Rect rect, std::uint8_t index) const {
        const Lobby& lobby = client_.lobby();
        const auto wearer = std::ranges::find(lobby.players, index, &LobbyPlayer::color_index);
        const bool free = is_color_free(lobby, client_.self(), index);
        const bool own = wearer != lobby.players.end() && wearer->id == client_.self();
        if (tile(gui, hat_names[index], rect, free).activated) {
            client_.choose_color(index);
        }
        rect = rect.expanded(-2);
        gui.draw().text(cut_bottom(rect, Font::line_height), free ? to_upper(hat_names[index]) : wearer->name,
                        {.color = free ? gfx::player_color(index) : theme::dim, .align = Align::centre});
        draw_hat(gui.draw(), rect.centre() + Point{0, 1}, index, free ? 1 : 0.3F, gui.is_tall() ? 3 : 2);
        gui.draw().text({rect.x, rect.y, rect.w - 3, Font::line_height}, own ? "✓" : "",
                        {.color = theme::good, .align = Align::right});
    }

    ScreenStack& stack_;
    GameClient& client_;
};

} // namespace

ScreenPtr hat_screen(ScreenStack& stack, GameSession& session) {
    return std::make_unique<HatScreen>(stack, session.client);
}

} // namespace buckshot::app
